"""Refusing a table's key, in the same words on pages and in the API."""

from werkzeug.exceptions import Forbidden, NotFound

from scorepad.core.problems import Problem
from scorepad.core.text import Text


class BeyondTheTableError(Forbidden):
    problem = Problem(
        "table_only", Text("This link only keeps score in one match. Ask for the group’s link.")
    )


class TableClosedError(Forbidden):
    problem = Problem(
        "table_closed",
        Text(
            "A table’s link stops keeping score a day after its match last changed. "
            "Use the group’s link to keep score."
        ),
    )


class AnotherTableError(NotFound):
    """The same whether that match exists or not."""

    problem = Problem("not_found", Text("This link is for another match."))
