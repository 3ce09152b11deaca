"""Turns an expected failure of a command into a message and exit status 1."""

from collections.abc import Iterator
from contextlib import contextmanager

import click
from sqlalchemy.exc import OperationalError

from scorepad.club.file_watch import UnusableError
from scorepad.core.problems import Problem, RefusedError
from scorepad.hosting.errors import StartError
from scorepad.i18n.words import in_its_deal, say


@contextmanager
def explaining_failures() -> Iterator[None]:
    try:
        yield
    except OperationalError as error:
        raise click.ClickException(f"The database failed ({error.orig}).") from error
    except (StartError, UnusableError) as error:
        raise click.ClickException(str(error)) from error
    except RefusedError as error:
        raise click.ClickException("\n".join(map(_located, error.problems))) from error


def _located(problem: Problem) -> str:
    side = "" if problem.side is None else f" (side {problem.side + 1})"
    return say(in_its_deal(problem)) + side
