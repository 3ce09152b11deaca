"""The `scorepad` command."""

import gc
import sys
from io import TextIOWrapper
from pkgutil import resolve_name
from typing import Any

import click
from sqlalchemy.exc import OperationalError

from scorepad.club.file_watch import UnusableError
from scorepad.core.problems import Problem, RefusedError
from scorepad.hosting.errors import StartError
from scorepad.i18n.words import in_its_deal, say

_COMMANDS = {
    "backup": "backup:backup",
    "check": "check:check",
    "demo": "groups:demo",
    "groups": "groups:groups",
    "import-sheet": "import_sheet:import_sheet",
    "restore": "backup:restore",
    "restore-group": "groups:restore_exported_group",
    "score": "score:score",
    "serve": "serve:serve",
    "service": "service:service",
}


class Commands(click.Group):
    """Loads only the command that is run, and turns an expected failure into exit status 1."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        gc.set_threshold(20_000)  # Or the collector walks through the code again as more is loaded.
        found = _COMMANDS.get(cmd_name)
        return resolve_name(f"scorepad.cli.{found}") if found else None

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


@click.group(cls=Commands)
@click.version_option(package_name="scorepad")
def main() -> None:
    """Keep the score of card games."""
