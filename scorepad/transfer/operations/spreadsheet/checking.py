"""Reads a sheet as proposed, and asks the user a question wherever that reading is in doubt."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from statistics import median

from scorepad.core.text import Text
from scorepad.core.values import fold_name
from scorepad.transfer.operations.old_results import History, OldResult, Reason
from scorepad.transfer.operations.spreadsheet.description import (
    LOST_ROWS,
    ODD_WINNERS,
    Description,
    QuestionError,
    Role,
    RowIs,
)
from scorepad.transfer.operations.spreadsheet.headings import Kind, name_in, words_of
from scorepad.transfer.operations.spreadsheet.numbers import is_absent, is_numeric
from scorepad.transfer.operations.spreadsheet.phrases import mark_in, names_in
from scorepad.transfer.operations.spreadsheet.proposing import keepscore_roles, own_roles, role_of
from scorepad.transfer.operations.spreadsheet.reading import Reader
from scorepad.transfer.operations.spreadsheet.table import Column, Holds, Table

_FEW = 3  # Rows.
_MOST_ASKED = 10
# Figures that rise more than this many times for each fall are probably running totals.
_RISES_BY_CHANCE = 7
_NO_RESULTS = Text("The table has no row with a result.")

Doubts = Iterator[tuple[Column, Text]]

_UNCLEAR = Text("It is unclear what this column holds.")
_BY_CHANCE = 2  # So many rows can add up, or count upwards, by chance.
_ROWS_TRIED = 300
_LONGEST_NAME = 3  # Words.


def read_checked(table: Table, said: Description, proposal: Description) -> History:
    """Return the results as proposed, or raise QuestionError if something is unclear.

    What the user has `said` is never questioned.
    """
    is_known = bool(keepscore_roles(table) or own_roles(table))
    _check_the_rows(table, said, proposal)
    if not is_known:
        _check_the_columns(table, said, proposal)
    _check_the_roles(table, proposal)
    history = Reader(table, proposal).history()
    if not history.results:
        raise QuestionError("columns", _NO_RESULTS)
    if not is_known:
        _check_the_figures(table, proposal, history.results)
        _check_the_results(table, proposal, history)
    for column in () if table.having(proposal, Role.GAME) else table.columns:
        if role_of(column) is Role.GAME and len({*map(fold_name, column.values)}) > 1:
            history.left_out.setdefault(Reason.TITLES, []).extend(column.values.elements())
    return history


def _check_the_rows(table: Table, said: Description, proposal: Description) -> None:
    if not table.rows:
        raise QuestionError("rows", _NO_RESULTS)
    if table.transposed and not said.transposed:
        text = Text("The dates run along a row, so the sheet seems to be transposed.")
        raise QuestionError("transposed", text)
    numbered = table.having(proposal, Role.DATE, Role.MATCH, Role.DEAL)
    # So few rows are hardly the deals of a whole match.
    is_answered = said.rows or (said.day and len(table.rows) <= _FEW)
    if not (is_answered or any(column.values for column in numbered)):
        text = Text("The table has no dates or match numbers, so it is unclear what a row is.")
        raise QuestionError("rows", text, code="no_dates")
    if proposal.rows is None:
        raise QuestionError(
            "rows", Text("It is unclear whether each row is a deal or a whole match.")
        )


def _check_the_columns(table: Table, said: Description, proposal: Description) -> None:
    doubts = {c: why for c, why in doubtful_columns(table, proposal) if c.index not in said.columns}
    if doubts:
        texts = (
            Text(
                "Choose a role for column %(column)s: %(why)s",
                column=column.letter_and_label,
                why=doubts[column],
            )
            for column in table.columns
            if column in doubts
        )
        question = QuestionError("columns", *islice(texts, _MOST_ASKED))
        question.columns = {column.index: why for column, why in doubts.items()}
        raise question


def _check_the_roles(table: Table, proposal: Description) -> None:
    def count(*roles: Role) -> int:
        return len(table.having(proposal, *roles))

    if count(Role.DEAL) > 1 or count(Role.GAME) > 1 or count(Role.DATE) not in (0, 1, 3):
        text = Text("Only one column can hold the game, the deal or the whole date.")
    elif not (count(Role.PLAYER, Role.NAMES) or (count(Role.WINNER) and count(Role.LOSER))):
        text = Text("No column says who played. It needs names, or whole numbers under a name.")
    elif count(Role.PLAYER) and count(Role.NAMES, Role.SCORES, Role.PLACE):
        text = Text("Use either a column for each player, or columns of names, scores and places.")
    elif proposal.rows is RowIs.PLAYER and not count(Role.NAMES):
        text = Text("If a row is one player’s result, a column must hold the names.")
    else:
        return
    raise QuestionError("columns", text)


def _check_the_figures(table: Table, proposal: Description, results: list[OldResult]) -> None:
    """Ask if points might be running totals, or if totals might be places."""
    steps = [
        after - before
        for result in results
        for earlier, later in pairwise(result.deals)
        for before, after in zip(earlier, later, strict=True)
        if before is not None and after is not None
    ]
    rises, falls = sum(step > 0 for step in steps), sum(step < 0 for step in steps)
    is_unnumbered = steps and not table.having(proposal, Role.MATCH, Role.DEAL)
    if not proposal.deals and (is_unnumbered or rises > _RISES_BY_CHANCE * (falls + 1)):
        text = Text("Say whether the figures are each deal’s points, or the totals so far.")
        raise QuestionError("deals", text)
    if proposal.figures or not table.having(proposal, Role.PLAYER):
        return
    rows = [sorted(result.totals) for result in results if result.totals and not result.winners]
    are_rankings = all(1 <= figure <= at for row in rows for at, figure in enumerate(row, 1))
    if are_rankings and sum(len(set(row)) - 1 for row in rows) > _FEW:
        text = Text("Every row counts 1, 2 and so on. Say whether these are places or totals.")
        raise QuestionError("figures", text)


def _check_the_results(table: Table, proposal: Description, history: History) -> None:
    def about(result: OldResult, why: Text) -> Text:
        row = next(row for row in table.rows if row.number == result.number)
        return table.refusal(row, None, why).problems[0].text

    results = history.results
    alone = [result for result in results if len(result.sides) == 1]
    is_numbered = proposal.rows is RowIs.PLAYER and table.having(proposal, Role.MATCH)
    # Unless one person keeps only their own scores, the rows have been joined wrongly.
    has_company = len({side for result in results for side in result.sides}) > 1
    if alone and has_company and not (is_numbered or table.having(proposal, Role.PLAYER)):
        why = Text(
            "Nobody else is in this match. "
            "Check what a row is, or add a column with each match’s number."
        )
        raise QuestionError("rows", about(alone[0], why))
    lost = [str(row.number) for row in table.above if row.where(is_numeric)]
    for reason in (Reason.NO_RESULT, Reason.NO_PLACE):
        lost += history.left_out.get(reason, ())
    if len(lost) > _FEW and LOST_ROWS not in proposal.accepted:
        text = Text(
            "Rows that would be left out: %(number)s, such as row %(row)s. "
            "If they hold no results, go on.",
            number=len(lost),
            row=lost[0],
        )
        raise QuestionError("rows", text, code=LOST_ROWS)
    if ODD_WINNERS not in proposal.accepted and (odd := next(_odd_winners(results), None)):
        why = Text("The winners or places disagree with the totals. If kept, they overrule them.")
        raise QuestionError("columns", about(odd, why), code=ODD_WINNERS)


def _odd_winners(results: Sequence[OldResult]) -> Iterator[OldResult]:
    """Yield the results that break their game's pattern of the highest or the lowest winning."""
    ways: dict[str, set[object]] = {}
    for result in results:
        if result.totals and result.winners:
            won = {result.totals[side] for side in result.winners}
            possible = ways.setdefault(fold_name(result.title), {max, min})
            possible &= {best for best in (max, min) if won == {best(result.totals)}}
            if not possible:
                yield result


def doubtful_columns(table: Table, proposal: Description) -> Doubts:
    """Yield each column whose proposed role may be wrong, with the reason."""
    yield from ((c, _UNCLEAR) for c in table.columns if c.index not in proposal.columns)
    players = table.having(proposal, Role.PLAYER)
    yield from ((column, _UNCLEAR) for column in _unlikely_players(table, players))
    if table.header:
        nameless = Text("This column has totals, but no name above them.")
        yield from ((column, nameless) for column in players if column.lacks_a_name)
    seated = players or table.having(proposal, Role.NAMES, Role.WINNER, Role.LOSER)
    cells = [c.heading for c in players] or [cell for c in seated for cell in c.values]
    names = {words_of(name) for cell in cells for name in names_in(cell)} - {""}
    first_names = {name.split()[0] for name in names}
    ignored = table.having(proposal, Role.IGNORED)
    # One word all the way down is a remark, unless other columns have names too.
    has_names = not players or any(_could_hold_names(c, names, least=2) for c in ignored)
    for column in ignored:
        if _could_hold_names(column, names, least=1 if has_names else 2):
            yield column, Text("It may hold names, and would be left out.")
        elif column.values and not players and first_names & {*words_of(column.heading).split()}:
            yield column, Text("It stands under a player’s name, and would be left out.")


def _could_hold_names(column: Column, names: set[str], least: int) -> bool:
    """Whether a column that would be left out may hold players' names.

    Under an unknown heading, it needs `least` different values, or else mostly known names.
    """

    def is_short(cell: str) -> bool:
        return all(len(name.split()) <= _LONGEST_NAME for name in names_in(cell))

    if column.holds is Holds.MARKS:  # Or initials.
        return column.kind is None and column.mostly(mark_in)
    if column.holds is not Holds.WORDS or role_of(column) is Role.GAME:
        return False
    if column.kind is not None:
        return role_of(column) is Role.NAMES
    is_full = 2 * column.values.total() > len(column.cells) and len(column.values) >= least
    return (is_full and column.mostly(is_short)) or column.mostly(lambda x: words_of(x) in names)


def _unlikely_players(table: Table, players: list[Column]) -> Iterator[Column]:
    """Yield the columns that were taken for players' totals, but probably are something else."""
    names = [words_of(name_in(column.heading) or column.heading) for column in players]
    has_months = any(column.kind is Kind.MONTH for column in table.columns)
    for at, (column, name) in enumerate(zip(players, names, strict=True)):
        words = name.split() if len(names_in(column.heading)) == 1 else []
        rests = (" ".join(words[1:]), " ".join(words[:-1]))
        repeats_a_name = (name and name in names[:at]) or (words[1:] and {*rests} & {*names})
        is_a_day = has_months and column.kind is Kind.DAG
        is_a_limit = name == "max" and column.kind is Kind.SCORE
        if repeats_a_name or is_a_day or is_a_limit or len(players) == 1 or _is_a_counter(column):
            yield column
    yield from _unlike_the_others(players)
    for left, column in pairwise(table.columns):  # A second table beside the first.
        begins_anew = column.index > left.index + 1 and column.holds is Holds.WORDS
        is_dated_anew = column.holds is Holds.DATES and table.columns[0].holds is Holds.DATES
        if (begins_anew or is_dated_anew) and players[1:] and column.index > players[1].index:
            yield from (player for player in players if player.index > column.index)
    if len(players) > 2 and _is_computed(players):
        yield players[-1]


def _is_a_counter(column: Column) -> bool:
    """Whether the column counts upwards like match or deal numbers, as totals hardly would."""
    figures = [_plain_number(cell) for cell in column.cells if not is_absent(cell)]
    in_step = all(figure in (1, last, last + 1) for last, figure in pairwise(figures))
    least = _BY_CHANCE if column.heading else 1
    return figures[:1] in ([0], [1]) and in_step and len(set(figures)) > least


def _unlike_the_others(players: list[Column]) -> Iterator[Column]:
    """Yield a column whose figures, like minutes or money, are of another size or all round."""
    figures = {c: [n for cell in c.values if (n := abs(_plain_number(cell)))] for c in players}
    filled = [c for c in players if figures[c] and c.values.total() > _FEW]
    for column in filled if len(filled) > 2 else ():
        own, rest = figures[column], [figures[other] for other in filled if other is not column]
        is_larger = median(own) > 2 * max(map(max, rest)) and min(own) > max(map(max, rest))
        if is_larger or 2 * max(own) < min(map(min, rest)):
            yield column
    round_ones = [c for c in filled if not any(figure % 5 for figure in figures[c])]
    if len(round_ones) == 1 and len(filled) > 2 and len(figures[round_ones[0]]) > _FEW:
        rows = zip(round_ones[0].cells, *(column.cells for column in filled), strict=True)
        # A guest may have come only for a game in which everyone's totals are round.
        if any(_plain_number(cell) % 5 for mine, *row in rows if mine for cell in row):
            yield round_ones[0]


def _is_computed(players: list[Column]) -> bool:
    """Whether the last column is the sum of the others, or the gap between the top two."""
    rows = islice(zip(*(column.cells for column in players), strict=True), _ROWS_TRIED)
    figures = {tuple(map(_plain_number, row)) for row in rows}
    telling = [(rest, last) for *rest, last in figures if last and sum(map(bool, rest)) > 1]
    return len(telling) > _BY_CHANCE and (
        all(last == sum(rest) for rest, last in telling)
        or all(abs(last) == max(rest) - sorted(rest)[-2] for rest, last in telling)
    )


def _plain_number(cell: str) -> int:
    return int(cell) if cell.removeprefix("-").isdecimal() and len(cell) < 10 else 0
