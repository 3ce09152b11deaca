"""What `decide` knows about a match: its score sheet, its deal and side ids, and its log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from scorepad.engine.deal import Deal, missing_in
from scorepad.engine.replay import Result, replay
from scorepad.engine.scoresheet import Scoresheet, round_the_table
from scorepad.engine.seating import Origin, Reseating


class Effect(StrEnum):
    """What an action did. The log stores these values, except for `REPEATED`."""

    REPEATED = "repeated"
    AGREED = "agreed"  # Another phone had done the same.
    ADDED = "added"
    INSERTED = "inserted"
    CORRECTED = "corrected"
    STEPPED = "stepped"
    FILLED_IN = "filled_in"  # Tallies that the deal lacked have come.
    REMOVED = "removed"
    UNSTEPPED = "unstepped"  # A step or a part was taken back.
    KEPT = "kept"  # The sender took it back, but it stays because another phone entered it too.
    WITHDRAWN = "withdrawn"  # One phone has taken back its entry of a deal or step.
    CANCELLED = "cancelled"  # The action was replaced before it arrived, and will be ignored.


_SAVING = (Effect.ADDED, Effect.INSERTED, Effect.STEPPED, Effect.FILLED_IN, Effect.CORRECTED)
_ENTERING = (*_SAVING, Effect.AGREED)
WITHDRAWING = (Effect.WITHDRAWN, Effect.UNSTEPPED)
CHANGING = (*_SAVING, Effect.REMOVED, Effect.UNSTEPPED)  # These change the score sheet.


class LogLine(NamedTuple):
    """One line of a match's log, which the database keeps as a `Change`."""

    token: str | None  # The action's id.
    kind: str  # An `Effect`.
    deal_id: str
    target: str | None = None  # The sender's own id for the deal, or the id that is withdrawn.
    after: str | None = None  # Only if the deal was taken out: the deal that it followed.
    before: Deal | None = None  # What a changed deal said, or what a step or a part entered.
    number: int = 1
    fingerprint: str | None = None  # Of the deal that came with the action.
    sender: str | None = None
    at: datetime | None = None


Log = Sequence[LogLine]


class StandingStep(NamedTuple):
    """A step that has not been undone, with the line of each phone that entered it."""

    deal_id: str
    step: Deal
    lines: list[LogLine]

    @property
    def ids(self) -> list[str]:
        return [line.token for line in self.lines if line.token]


def real_id(log: Log, deal_id: str) -> str:
    """The id that a deal is stored under. If two phones entered it, that is the first one's id."""
    for line in reversed(log):
        if line.target == deal_id and line.kind in _ENTERING:
            return line.deal_id
    return deal_id


def removals(log: Log) -> dict[str, str]:
    """Maps the id of each deal ever removed to the id of the deal that it last followed."""
    return {line.deal_id: line.after for line in log if line.after is not None}


def entered_as(log: Log, deal_id: str) -> list[str]:
    """The ids under which phones have entered a deal, except those that have been withdrawn.

    A deal that is taken back and entered again keeps its id. The new entries are therefore listed
    by their actions' ids, so that an older undo which arrives late doesn't remove them.
    """
    ids, was_taken_back = [deal_id], False
    for index, line in enumerate(line for line in log if line.deal_id == deal_id):
        # After a restored backup, a deal's first line can be a removal that found nothing.
        found_nothing = (
            not index and line.kind == Effect.AGREED and not (line.target or line.before)
        )
        if line.after is not None or found_nothing:
            ids, was_taken_back = [], True
        elif line.kind in WITHDRAWING:
            was_taken_back = was_taken_back or line.target in ids
            ids = [each for each in ids if each != line.target]
        elif line.kind in _ENTERING and line.target:
            name = line.token if was_taken_back and line.token else line.target
            ids += [name] if name not in ids else []
    return ids


def since_last_change(log: Log, deal_id: str) -> list[LogLine]:
    """The log line of a deal's last change, and the lines that have agreed with it since."""
    lines: list[LogLine] = []
    for line in log:
        if line.deal_id == deal_id and line.kind in CHANGING:
            lines = [line]
        elif line.deal_id == deal_id and line.kind == Effect.AGREED and line.target:
            lines.append(line)
    return lines


def standing_steps(log: Log) -> list[StandingStep]:
    """The steps that have not been undone, oldest first. A deal itself doesn't record its steps."""
    steps: list[StandingStep] = []
    for line in log:
        if line.after is not None:
            steps = [each for each in steps if each.deal_id != line.deal_id]
        elif line.kind == Effect.STEPPED and line.before:
            steps.append(StandingStep(line.deal_id, line.before, [line]))
        elif line.kind == Effect.AGREED and line.before:
            for each in steps:
                if each.deal_id == line.deal_id and _overlap(each.step, line.before):
                    each.lines.append(line)
        elif line.kind in WITHDRAWING:
            for each in steps:
                each.lines[:] = [other for other in each.lines if other.token != line.target]
    return [each for each in steps if each.lines]


def change_ids(log: Log, deal_id: str) -> list[list[str]]:
    """The ids of the actions that made each of a deal's standing steps, and its last correction."""
    ids = [each.ids for each in standing_steps(log) if each.deal_id == deal_id]
    lines = since_last_change(log, deal_id)
    if lines and lines[0].kind == Effect.CORRECTED:
        withdrawn = {line.target for line in log if line.kind in WITHDRAWING}
        ids.append([line.token for line in lines if line.token and line.token not in withdrawn])
    return ids


def _overlap(step: Deal, other: Deal) -> bool:
    pairs = zip(step["tallies"], other["tallies"], strict=False)
    return any(key in theirs for mine, theirs in pairs for key in mine)


def first_side_ids(scoresheet: Scoresheet) -> list[str]:
    """The side ids of a new match. The server and a phone make the same ones."""
    return [f"s{side + 1}" for side in range(len(scoresheet.sides))]


def first_deal_ids(scoresheet: Scoresheet) -> list[str]:
    """Ids for the deals that a match already has when it is created, as in an import."""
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
        return self.scoresheet.deal_at(number)

    def id_at(self, number: int) -> str:
        """The id of deal `number`, or an empty string if there is no such deal."""
        return self.deal_ids[number - 1] if 1 <= number < self.next_number else ""

    def number_of(self, deal_id: str) -> int | None:
        if deal_id not in self.deal_ids:
            deal_id = real_id(self.log, deal_id)
        return self.deal_ids.index(deal_id) + 1 if deal_id in self.deal_ids else None

    def number_after(self, deal_id: str) -> int | None:
        """The number of the deal after this one, even if it is removed. None for an unknown id."""
        removed = removals(self.log)
        while deal_id and not self.number_of(deal_id):
            deal_id = real_id(self.log, deal_id)
            if deal_id not in removed:
                return None
            deal_id = removed.pop(deal_id)
        return (self.number_of(deal_id) or 0) + 1

    def seated(self, deal: Deal, sides: Sequence[str]) -> Deal:
        """Reorders a deal that was entered for `sides` to fit the seats as they are now.

        A side that has joined since sits the deal out. If the deal is only partly in, it waits for
        that side's tally instead.
        """
        if list(sides) == list(self.side_ids):
            return deal
        tallies = dict(zip(sides, deal["tallies"], strict=True))
        unknown: Deal | None = None if missing_in(deal) else {}
        moved = deal | {"tallies": [tallies.get(side, unknown) for side in self.side_ids]}
        if moved.pop("dealer", None) is None:
            return moved
        chair = round_the_table(self._names_of(sides))[deal["dealer"]]
        for seat, (side, position, _) in enumerate(self.scoresheet.chairs):
            if (self.side_ids[side], position) == (sides[chair.side], chair.position):
                moved["dealer"] = seat
        return moved

    def seen_with(self, sides: Sequence[str]) -> "MatchState":
        """The match reseated as `sides`, for reading a form from before a change of seats."""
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
