"""What the options of `scorepad import-sheet` say about a table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from click import ClickException

from scorepad.core.values import fold_name
from scorepad.i18n.words import say
from scorepad.transfer.importing.memory import recall, to_remember, together
from scorepad.transfer.importing.plan import Order
from scorepad.transfer.old_results import History
from scorepad.transfer.spreadsheet.cells import Cells
from scorepad.transfer.spreadsheet.checking import read_checked
from scorepad.transfer.spreadsheet.description import (
    LOST_ROWS,
    ODD_WINNERS,
    Description,
    QuestionError,
    Role,
    Use,
    read_use,
)
from scorepad.transfer.spreadsheet.proposing import propose
from scorepad.transfer.spreadsheet.table import Column, Table, find_table

_ROLE = (
    f"--role HEADING=ROLE, with one of: {', '.join(Role)}. Give a side as in names:1 and scores:1"
)
_ROWS = "--rows matches, --rows players or --rows deals"
# By a question's code, or else by what it is about.
_ANSWERS = {
    "transposed": "--transposed, or --header ROW if it is not",
    "rows": f"{_ROWS}, and --header ROW if the headings are in another row",
    "no_dates": f"{_ROWS}, and --date YYYY-MM-DD",
    "columns": _ROLE,
    ODD_WINNERS: "--skip HEADING for that column, or keep it with --role HEADING=winner or place",
    "day": "--date YYYY-MM-DD",
    "deals": "--deals points or --deals totals",
    "figures": "--figures places or --figures totals",
}


@dataclass(frozen=True)
class TableOptions:
    said: Description  # All but the columns, which are found by their headings.
    roles: Sequence[str]
    skip: Sequence[str]

    def order_for(
        self, source: Cells | History, group_id: int | None = None, file_name: str = ""
    ) -> Order:
        said, one_game = self.said, bool(self.said.game)
        if isinstance(source, History):
            if self.roles or self.skip or said.rows or said.transposed or said.header is not None:
                raise ClickException(
                    f"A file from {source.app} has no rows or columns to describe."
                )
            return Order(source, file_name=file_name)
        if group_id:
            table, earlier = recall(group_id, source, said)
        else:
            table, earlier = find_table(source, said), Description()
        if one_game:
            kept = {at: use for at, use in earlier.columns.items() if use.role is not Role.GAME}
            earlier = replace(earlier, columns=kept)
        said = together(earlier, self._with_columns(table))
        proposal = propose(table, said, one_game=one_game)
        try:
            history = read_checked(table, said, proposal)
        except QuestionError as question:
            raise _with_the_option(question) from question
        memory = to_remember(table, said, proposal)
        return Order(history, file_name=file_name, headings=table.headings, memory=memory)

    def _with_columns(self, table: Table) -> Description:
        """An option that confirms what was proposed also accepts the doubts about that."""
        columns = {column.index: use for column, use in self._chosen(table)}
        accepted = {LOST_ROWS} if self.said.rows else set()
        if {Role.WINNER, Role.LOSER, Role.PLACE} & {use.role for use in columns.values()}:
            accepted.add(ODD_WINNERS)
        return replace(self.said, columns=columns, accepted=frozenset(accepted))

    def _chosen(self, table: Table) -> Iterator[tuple[Column, Use]]:
        for heading in self.skip:
            yield from ((each, Use(Role.IGNORED)) for each in _headed(table, heading, "--skip"))
        for heading, equals, role in (option.rpartition("=") for option in self.roles):
            if not (equals and (use := read_use(role.lower()))):
                raise ClickException(f"Write {_ROLE}.")
            yield from ((each, use) for each in _headed(table, heading, "--role"))


def _headed(table: Table, heading: str, option: str) -> list[Column]:
    """A column's letter will do for its heading."""
    headed = [each for each in table.columns if fold_name(each.heading) == fold_name(heading)]
    if found := headed or [each for each in table.columns if each.letter == heading]:
        return found
    raise ClickException(f"No column is headed “{heading}”. Check {option}, and --header.")


def _with_the_option(question: QuestionError) -> ClickException:
    use = " or ".join(f"--dates {order} ({day})" for order, day in question.days.items())
    use = use or _ANSWERS.get(question.code) or _ANSWERS[question.about]
    asked = "\n".join(say(problem.text) for problem in question.problems)
    return ClickException(f"{asked} Use {use}.")
