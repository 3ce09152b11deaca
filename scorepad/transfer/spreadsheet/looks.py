"""What one column looks like by itself, before the others are taken into account."""

from collections.abc import Iterable
from enum import Enum, auto

from scorepad.core.names import fold_name
from scorepad.transfer.game_names import game_named
from scorepad.transfer.spreadsheet.columns import Column
from scorepad.transfer.spreadsheet.headings import Kind
from scorepad.transfer.spreadsheet.numbering import counts_the_rows
from scorepad.transfer.spreadsheet.numbers import is_measure, is_numeric, serial_number
from scorepad.transfer.spreadsheet.phrases import (
    flag_in,
    is_pairing,
    mark_in,
    named_scores,
    names_in,
    scores_in,
)
from scorepad.transfer.spreadsheet.table import Table


class Look(Enum):
    NOTHING = auto()
    DATES = auto()
    NUMBERING = auto()  # Of matches, tables, rounds or deals.
    TITLES = auto()
    FIGURES = auto()  # Whole numbers, under a heading that could be a name.
    DECIMALS = auto()
    SCORES = auto()
    TOTALS = auto()
    SCORE_LISTS = auto()  # "16–9"
    NAMED_SCORES = auto()  # "Runa 16, Eskil 12"
    NAMES = auto()
    WORDS = auto()  # Under a heading that says nothing.
    WINNER = auto()  # By name.
    FLAGS = auto()  # Whether the row's player won.
    MARKS = auto()  # W and L, under a heading that could be a name.
    PLACES = auto()


_NUMBERING = (Kind.MATCH, Kind.TABLE, Kind.DEAL, Kind.ROUND)
_SCORED = (Kind.SCORE, Kind.RESULT)
_OVER_NUMBERS = {
    Kind.GAME: Look.NUMBERING,
    Kind.PLACE: Look.PLACES,
    Kind.SCORE: Look.SCORES,
    Kind.RESULT: Look.SCORES,
    Kind.TOTAL: Look.TOTALS,
}
_OVER_WORDS = {
    Kind.GAME: Look.TITLES,
    Kind.PERSON: Look.NAMES,
    Kind.TEAM: Look.NAMES,
    Kind.LOSER: Look.NAMES,
    Kind.WINNER: Look.WINNER,
}
_LOWEST_GAME_NAME = 21
_PLURALS = ("players", "spillere", "spelare", "teams", "sides", "participants", "deltakere")


def look_of(column: Column, table: Table) -> Look:
    if column is table.date_column:
        return Look.DATES
    if column.kind is Kind.PLACE and not column.filled:
        return Look.PLACES
    if not column.filled or column.kind is Kind.NOBODY:
        return Look.NOTHING
    if column.kind in (Kind.WINNER, Kind.RESULT) and column.share(flag_in) == 1:
        return Look.FLAGS
    if column.kind is Kind.GAME and _are_numbers_for_names(column):
        return Look.TITLES
    if column.kind in _SCORED and column.mostly(_is_score_list):
        return Look.SCORE_LISTS
    if column.kind is Kind.MATCH and column.mostly(is_pairing) and _has_score_lists(table):
        return Look.NAMES
    return _look_of_numbers(column) if column.holds_numbers else _look_of_words(column)


def naming(column: Column, players: Iterable[str]) -> float:
    """The share of the column's cells that name only those players, or a tie."""
    known = {fold_name(name) for player in players for name in names_in(player)}

    def is_known(cell: str) -> bool:
        return bool(mark_in(cell)) or known.issuperset(map(fold_name, names_in(cell)))

    return column.share(is_known) if known else 0


def _look_of_numbers(column: Column) -> Look:
    if column.kind in _NUMBERING:
        return Look.NUMBERING
    if column.kind is Kind.GAME and not column.mostly(is_numeric):
        return Look.TITLES
    if column.kind in _OVER_NUMBERS:
        return _OVER_NUMBERS[column.kind]
    could_be_a_side = column.kind in (None, Kind.PERSON, Kind.TEAM)
    if not could_be_a_side or fold_name(column.heading) in _PLURALS or counts_the_rows(column):
        return Look.NOTHING
    return Look.DECIMALS if column.mostly(is_measure) else Look.FIGURES


def _look_of_words(column: Column) -> Look:
    if column.kind is Kind.GAME and column.share(_is_game_number) == 1:
        return Look.NUMBERING
    if column.kind in _OVER_WORDS:
        return _OVER_WORDS[column.kind]
    if column.mostly(lambda cell: named_scores(cell)[1:]):
        return Look.NAMED_SCORES
    if column.kind in _NUMBERING:
        return Look.NUMBERING
    if column.kind is Kind.PLACE and column.share(lambda cell: cell[0].isdigit()) == 1:
        return Look.PLACES
    if column.kind or column.mostly(is_measure):
        return Look.NOTHING
    if column.mostly(mark_in):
        return Look.MARKS
    return Look.TITLES if column.mostly(game_named) else Look.WORDS


def _are_numbers_for_names(column: Column) -> bool:
    """Games are called 31 and 500. The numbers of matches start lower, or follow each other."""
    numbers = {int(cell) for cell in column.values if cell.isdecimal() and len(cell) < 4}
    are_apart = not any(number + 1 in numbers for number in numbers)
    return len(numbers) == len(column.values) and min(numbers) >= _LOWEST_GAME_NAME and are_apart


def _is_game_number(cell: str) -> bool:
    is_worded = cell.casefold().startswith(("game", "match", "spill", "spel", "parti", "#"))
    return is_worded and serial_number(cell) is not None


def _has_score_lists(table: Table) -> bool:
    return any(column.mostly(_is_score_list) for column in table.columns if column.kind in _SCORED)


def _is_score_list(cell: str) -> bool:
    scores = scores_in(cell)
    is_one_number = is_numeric(cell) and ", " not in cell
    return len(scores) > 1 and all(map(is_numeric, scores)) and not is_one_number
