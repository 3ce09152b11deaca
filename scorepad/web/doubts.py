"""What a page asks about before it saves a legal deal. The API asks nothing."""

from dataclasses import dataclass
from datetime import timedelta

from scorepad.club import deals
from scorepad.club.models import Match, utc_now
from scorepad.core.problems import ConflictError, Problem, RefusedError
from scorepad.core.text import Text
from scorepad.engine.fingerprints import fingerprint, fingerprint_at, seating_of
from scorepad.engine.outcomes import fresh_warnings
from scorepad.engine.replay import ScoredDeal
from scorepad.engine.saving import SaveRequest
from scorepad.engine.scoresheet import Scoresheet

# So soon after another phone, the same entries are more likely the same deal than a new one.
_SAME_DEAL_WITHIN = timedelta(minutes=2)


class QueriedError(RefusedError):
    """The deal is legal but odd, and the player is to be asked before it is saved."""


@dataclass(frozen=True)
class Doubts:
    """What the player knew when they saved, and what they have been asked already."""

    match: Match
    request: SaveRequest
    sender: str
    seating: str | None
    confirmed: str | None  # The fingerprint of a deal whose warnings have been shown.
    may_be_a_twin: bool  # It is a new deal, and they haven't said that it is another one.
    deals_seen: int | None
    waited: timedelta
    only_to_look: bool

    def raise_any(self, scoresheet: Scoresheet, scored: ScoredDeal | None) -> None:
        """`scoresheet` has the deal in it. With no `scored`, another phone has saved the same."""
        warnings = self._about_the_deal(scoresheet, scored) if scored else []
        if self.seating and self.seating != seating_of(scoresheet):
            text = Text("The players have changed. Check that everything is under the right name.")
            warnings.append(Problem("seats_changed", text))
        if scored and self.only_to_look and not warnings:
            text = Text("The match has changed. Look this deal over, and save it if it is right.")
            warnings = [*scored.warnings] or [Problem("look_again", text)]
        if warnings:
            raise QueriedError(*warnings)

    def _about_the_deal(self, scoresheet: Scoresheet, scored: ScoredDeal) -> list[Problem]:
        mine = fingerprint(self.request.deal, scoresheet.scoring)
        if self.may_be_a_twin and (twin := self._twin(scoresheet, scored.number, mine)):
            text = Text(
                "Another phone has just saved the same as deal %(number)s. "
                "Drop yours, unless it really is another deal.",
                number=twin,
            )
            raise ConflictError(Problem("deal_doubled", text, deal=twin))
        if self.confirmed == mine:
            return []
        return fresh_warnings(self.match.scoresheet(), self.request, scored)

    def _twin(self, scoresheet: Scoresheet, number: int, mine: str) -> int | None:
        """The deal before, or one that this phone hadn't seen, if it is the same from elsewhere."""
        first = number - 1 if self.deals_seen is None else min(number - 1, self.deals_seen + 1)
        twins = [n for n in range(first, number) if fingerprint_at(scoresheet, n) == mine]
        since = utc_now() - self.waited - _SAME_DEAL_WITHIN
        if twins and deals.came_from_another(self.match, mine, self.sender, since):
            return twins[-1]
        return None
