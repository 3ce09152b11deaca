"""A match as the templates want it: replayed, with its names and colours."""

from functools import cached_property

from flask import url_for

from scorepad.club.models import COLOURS, Match
from scorepad.core.text import Plural, Text, Who
from scorepad.engine.deal import Deal
from scorepad.engine.fields.points import POINTS
from scorepad.engine.fingerprints import fingerprint_at, seating_of
from scorepad.engine.latecomers import with_latecomers
from scorepad.engine.replay import ScoredDeal, replay, score_in_place
from scorepad.i18n.languages import current_language
from scorepad.i18n.words import game_name, say, seat_names, side_names
from scorepad.web.charts import Chart, Series, line_chart


class MatchView:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.id = match.public_id
        self.scoresheet = match.scoresheet()
        self.scoring = self.scoresheet.scoring
        self.result = replay(self.scoresheet)
        self.names = side_names(self.scoresheet.sides)
        self.title = game_name(self.scoresheet)
        self.next_number = len(self.scoresheet.deals) + 1

    @cached_property
    def url(self) -> str:
        return url_for("match.show", match_id=self.id)

    @cached_property
    def seat_names(self) -> list[str]:
        return seat_names(self.scoresheet.sides)

    @cached_property
    def seating(self) -> str:
        return seating_of(self.scoresheet)

    @cached_property
    def colours(self) -> list[int]:
        """Each side has its first player's colour, unless another side has it already."""
        chosen: dict[int, int] = {}
        for side, (first, *_) in enumerate(self.match.players_by_side()):
            if first and first.colour not in chosen.values():
                chosen[side] = first.colour
        spare = [colour for colour in range(COLOURS) if colour not in chosen.values()]
        spare += range(COLOURS)
        return [chosen[side] if side in chosen else spare.pop(0) for side in self.scoring.sides]

    @cached_property
    def leader(self) -> int | None:
        first = [side for side, place in enumerate(self.result.places) if place == 1]
        return first[0] if len(first) == 1 and len(self.names) > 1 else None

    @property
    def verdict(self) -> Text:
        winners = self.result.winners
        players = sum(len(self.scoresheet.sides[side]) for side in winners)
        return Plural("%(who)s wins!", "%(who)s win!", players, who=Who(*winners))

    @property
    def spoken(self) -> str:
        """What a screen reader says when the totals change."""
        number = current_language().number
        totals = zip(self.names, self.result.totals, strict=True)
        sentences = [", ".join(f"{name} {number(total)}" for name, total in totals) + "."]
        sentences += [self.say(self.verdict)] if self.result.winners else []
        sentences += [self.say(self.result.reason)] if self.result.reason else []
        return " ".join(sentences)

    @cached_property
    def dealt_by(self) -> list[str]:
        return [say(Text("Dealt by %(name)s", name=name)) for name in self.seat_names]

    def say(self, text: Text | str) -> str:
        return say(text, self.names)

    def fingerprint(self, number: int) -> str | None:
        return fingerprint_at(self.scoresheet, number)

    def trial(self, deal: Deal, number: int) -> ScoredDeal:
        """How `deal` would score as deal `number`."""
        return score_in_place(self.scoresheet, with_latecomers(deal, self.scoresheet), number)

    def gains(self, deal: ScoredDeal) -> str:
        """A deal's points in one line: `Kari +8 · Ola +4`."""
        # Among many sides, naming only those it touched keeps the line short.
        touched = self.touched_by(deal) if len(self.names) > 2 else self.scoring.sides
        named = [f"{self.names[side]} {self.gain(deal, side)}" for side in touched]
        unbroken = (each.replace(" ", "\N{NO-BREAK SPACE}") for each in named)
        return " · ".join(unbroken) or say(Text("No change"))

    def gain(self, deal: ScoredDeal, side: int) -> str:
        """A side that goes out with nothing left to pay would otherwise show a bare 0."""
        if not deal.points[side] and side in deal.put_out:
            return say(Text("out"))
        return current_language().signed(deal.points[side])

    def touched_by(self, deal: ScoredDeal) -> list[int]:
        tallies = deal.entered["tallies"]
        return [s for s in self.scoring.sides if deal.lines[s] or POINTS.key in tallies[s]]

    def race(self) -> Chart:
        totals = [self.scoring.opening_board().totals]
        totals += [deal.totals for deal in self.result.deals if deal.counted]
        lines = zip(self.names, self.colours, zip(*totals, strict=True), strict=True)
        steps = {step: str(step) for step in range(len(totals))}
        return line_chart([Series(*line) for line in lines], steps, self.scoring.target)
