"""The `scorepad` command."""

import sys
from io import TextIOWrapper
from typing import Any

import click
from sqlalchemy.exc import OperationalError

from scorepad.cli.backup import backup, restore
from scorepad.cli.check import check
from scorepad.cli.groups import demo, groups, restore_exported_group
from scorepad.cli.import_sheet import import_sheet
from scorepad.cli.score import score
from scorepad.cli.serve import serve
from scorepad.cli.service import service
from scorepad.club.file_watch import UnusableError
from scorepad.core.problems import Problem, RefusedError
from scorepad.hosting.errors import StartError
from scorepad.i18n.words import in_its_deal, say


class Commands(click.Group):
    """Turns every expected failure into its message and exit status 1."""

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, TextIOWrapper):
            # A pipe on Windows can't hold ♠ or a QR code in its own code page.
            sys.stdout.reconfigure(encoding="utf-8")
        try:
            return super().invoke(ctx)
        except OperationalError as error:
            raise click.ClickException(f"The database failed ({error.orig}).") from error
        except (StartError, UnusableError) as error:
            raise click.ClickException(str(error)) from error
        except RefusedError as error:
            raise click.ClickException("\n".join(map(_located, error.problems))) from error


def _located(problem: Problem) -> str:
    side = "" if problem.side is None else f" (side {problem.side + 1})"
    return say(in_its_deal(problem)) + side


@click.group(
    cls=Commands,
    commands=[
        serve,
        service,
        check,
        backup,
        restore,
        groups,
        restore_exported_group,
        demo,
        score,
        import_sheet,
    ],
)
@click.version_option(package_name="scorepad")
def main() -> None:
    """Keep the score of card games."""
