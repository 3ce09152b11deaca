"""The results that every reader returns, whichever layout or app the file is from."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from scorepad.core.limits import MAX_NAME
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import excerpt, tidy_name

Side = tuple[str | None, ...]  # None is a guest.

_MOST_NAMED = 12


class OldResult(NamedTuple):
    number: int  # Its first row in a table, or its place among an app's plays.
    played_on: date
    sides: tuple[Side, ...]
    totals: tuple[int, ...] | None
    winners: tuple[int, ...] | None = None  # If the file says. Otherwise the totals decide.
    title: str = ""
    deals: tuple[tuple[int | None, ...], ...] = ()  # None where a side has no points.
    uuid: str | None = None


class Reason(StrEnum):
    """Why something in the file is left out, or not heeded."""

    WORKSHEET = auto()
    HIDDEN_WORKSHEET = auto()
    COLUMN = auto()
    TITLES = auto()
    COMMA = auto()
    ABOVE_THE_TABLE = auto()
    SUMMARY = auto()
    NO_RESULT = auto()
    NO_PLACE = auto()
    IGNORED = auto()
    INCOMPLETE = auto()
    NO_PLAYERS = auto()
    NO_DATE = auto()
    REPEATED = auto()
    SCORES = auto()
    UNFIT = auto()
    NOT_CHOSEN = auto()
    OTHER_PAGES = auto()


_WHY = {
    Reason.WORKSHEET: Text("If they hold results, paste them in afterwards."),
    Reason.HIDDEN_WORKSHEET: Text("They are hidden in the workbook."),
    Reason.COLUMN: Text("They are not read as names or results."),
    Reason.TITLES: Text("To keep them apart, give their column the role “Game”."),
    Reason.COMMA: Text("If it is a team, write & between the names."),
    Reason.ABOVE_THE_TABLE: Text("They stand above the table."),
    Reason.SUMMARY: Text("They sum up other rows."),
    Reason.NO_RESULT: Text("They hold no result."),
    Reason.NO_PLACE: Text("Nobody has a place in them."),
    Reason.IGNORED: Text("The app is told to ignore them."),
    Reason.INCOMPLETE: Text("They are marked as incomplete."),
    Reason.NO_PLAYERS: Text("They have no players."),
    Reason.NO_DATE: Text("They have no date from 1900 up to today."),
    Reason.REPEATED: Text("They repeat another play, with no result of their own."),
    Reason.SCORES: Text("Not all are whole numbers, so only who won is kept."),
    Reason.UNFIT: Text("The game can’t seat those players, or a name won’t do."),
    Reason.NOT_CHOSEN: Text("Their game is not chosen."),
    Reason.OTHER_PAGES: Text("BoardGameGeek gives 100 plays a page. Import each page in turn."),
}

LeftOut = dict[Reason, list[str]]  # A name for each thing, such as a heading or a row's number.


class Origin(NamedTuple):
    """How a table lay in its file, so that a message can name a row as its owner sees it."""

    transposed: bool = False  # Then a row's number is that of a column.
    worksheets: tuple[tuple[int, str], ...] = ()  # If several: where each ends, and its name.

    def find(self, number: int) -> tuple[str, int]:
        """Return the row's worksheet, and its number there."""
        at = bisect_left(self.worksheets, (number,))
        if at == len(self.worksheets):
            return "", number
        return self.worksheets[at][1], number - (self.worksheets[at - 1][0] if at else 0)

    def row(self, number: int) -> str:
        worksheet, number = self.find(number)
        return f"{number} ({worksheet})" if worksheet else str(number)

    def refusal(self, number: int, why: Text, code: str = "unfit_row") -> RefusedError:
        text = Text("Row %(row)s: %(why)s", row=self.row(number), why=why)
        if self.transposed:
            text = Text("Column %(column)s: %(why)s", column=column_letter(number), why=why)
        return RefusedError(Problem(code, text))


@dataclass(frozen=True)
class History:
    """All the results in one file, and what was left out of it."""

    results: list[OldResult]
    left_out: LeftOut = field(default_factory=dict)
    app: str | None = None  # The app that wrote the file.
    lowest_wins: dict[str, bool] = field(default_factory=dict)  # By title, where the file says.
    origin: Origin = field(default_factory=Origin)


class Omission(NamedTuple):
    what: Text
    why: Text
    amount: int
    is_worksheets: bool


def omissions(left_out: LeftOut) -> Iterator[Omission]:
    for reason in Reason:
        if things := left_out.get(reason):
            names = list(dict.fromkeys(map(excerpt, things)))
            named = ", ".join(names[:_MOST_NAMED]) + (", …" if names[_MOST_NAMED:] else "")
            what = _what(reason, named)
            yield Omission(what, _WHY[reason], len(things), reason is Reason.WORKSHEET)


def _what(reason: Reason, names: str) -> Text:
    match reason:
        case Reason.WORKSHEET | Reason.HIDDEN_WORKSHEET:
            return Text("Worksheets left out: %(names)s.", names=names)
        case Reason.COLUMN:
            return Text("Columns left out: %(names)s.", names=names)
        case Reason.ABOVE_THE_TABLE | Reason.SUMMARY | Reason.NO_RESULT | Reason.NO_PLACE:
            return Text("Rows left out: %(names)s.", names=names)
        case Reason.TITLES:
            return Text("Rows of all these count as the chosen game: %(names)s.", names=names)
        case Reason.COMMA:
            return Text("Read as one person’s name: %(names)s.", names=names)
        case Reason.OTHER_PAGES:
            return Text("Plays in this file: %(names)s.", names=names)
        case Reason.SCORES:
            return Text("Scores left out: %(names)s.", names=names)
        case _:
            return Text("Matches left out: %(names)s.", names=names)


def column_letter(number: int) -> str:
    from openpyxl.utils import get_column_letter  # Slow to load, so not at every start.

    return get_column_letter(min(number, 18_278))  # The last is ZZZ.


def read_title(typed: str) -> str:
    """A title that is too long loses its middle, since its end tells a game from its sequel."""
    title = tidy_name(typed)
    if len(title) > MAX_NAME:
        half = MAX_NAME // 2
        title = f"{title[:half]}…{title[1 - half :]}"
    return excerpt(title)
