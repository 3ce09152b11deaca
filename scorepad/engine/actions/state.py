"""A match as actions meet it: its score sheet, the ids of its deals and sides, and its log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scorepad.engine.actions.log import Log, real_id, removals
from scorepad.engine.deal import Deal
from scorepad.engine.replay import Result, replay
from scorepad.engine.scoresheet import Scoresheet, round_the_table
from scorepad.engine.seating import Origin, Reseating


def first_side_ids(scoresheet: Scoresheet) -> list[str]:
    """A match begins with these, wherever it is begun."""
    return [f"s{side + 1}" for side in range(len(scoresheet.sides))]


def first_deal_ids(scoresheet: Scoresheet) -> list[str]:
    """For the deals that a match is stored with, as from a file."""
    return [f"d{index + 1}" for index in range(len(scoresheet.deals))]


@dataclass(frozen=True, eq=False)
class MatchState:
    scoresheet: Scoresheet
    result: Result
    side_ids: Sequence[str]
    deal_ids: Sequence[str]
    log: Log = ()
    version: int = 0

    def with_scoresheet(self, scoresheet: Scoresheet) -> "MatchState":
        return replace(self, scoresheet=scoresheet, result=replay(scoresheet))

    @property
    def next_number(self) -> int:
        return len(self.deal_ids) + 1

    def deal_at(self, number: int) -> Deal | None:
        return self.scoresheet.deals[number - 1] if 1 <= number < self.next_number else None

    def id_at(self, number: int) -> str:
        """It is empty where there is no deal."""
        return self.deal_ids[number - 1] if 1 <= number < self.next_number else ""

    def number_of(self, deal_id: str) -> int | None:
        if deal_id not in self.deal_ids:
            deal_id = real_id(self.log, deal_id)
        return self.deal_ids.index(deal_id) + 1 if deal_id in self.deal_ids else None

    def number_after(self, deal_id: str) -> int | None:
        """The place after a deal, even one that is removed. None if it has never been here."""
        removed = removals(self.log)
        while deal_id and not self.number_of(deal_id):
            deal_id = real_id(self.log, deal_id)
            if deal_id not in removed:
                return None
            deal_id = removed.pop(deal_id)
        return (self.number_of(deal_id) or 0) + 1

    def seated(self, deal: Deal, sides: Sequence[str]) -> Deal:
        """A deal whose tallies are those of `sides`, for the seats as they are now."""
        if list(sides) == list(self.side_ids):
            return deal
        tallies = dict(zip(sides, deal["tallies"], strict=True))
        moved = deal | {"tallies": [tallies.get(side, {}) for side in self.side_ids]}
        if moved.pop("dealer", None) is None:
            return moved
        chair = round_the_table(self._names_of(sides))[deal["dealer"]]
        for seat, (side, position, _) in enumerate(self.scoresheet.chairs):
            if (self.side_ids[side], position) == (sides[chair.side], chair.position):
                moved["dealer"] = seat
        return moved

    def seen_with(self, sides: Sequence[str]) -> "MatchState":
        """The match with these sides in this order, as a form from before a change of seats has."""
        if list(sides) == list(self.side_ids):
            return self
        names = self._names_of(sides)
        origins = [
            Origin(self.side_index(side), range(len(team)))
            for side, team in zip(sides, names, strict=True)
        ]
        reseated = Reseating(self.scoresheet, names, origins).scoresheet()
        return replace(self.with_scoresheet(reseated), side_ids=sides)

    def side_index(self, side_id: str) -> int | None:
        return self.side_ids.index(side_id) if side_id in self.side_ids else None

    def _names_of(self, sides: Sequence[str]) -> list[Sequence[str | None]]:
        names = dict(zip(self.side_ids, self.scoresheet.sides, strict=True))
        return [names.get(side, [None]) for side in sides]
