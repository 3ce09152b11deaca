"""The `scorepad` command."""

import sys
from io import TextIOWrapper
from typing import Any

import click

from scorepad.cli.data import backup, import_sheet
from scorepad.cli.groups import demo, groups
from scorepad.cli.score import score
from scorepad.cli.serve import serve
from scorepad.games.text import RefusedError
from scorepad.settings import StartError
from scorepad.words import in_its_deal, say


class Commands(click.Group):
    """Turns every expected failure into its message and exit status 1."""

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, TextIOWrapper):
            # A pipe on Windows can't hold ♠ or a QR code in its own code page.
            sys.stdout.reconfigure(encoding="utf-8")
        try:
            return super().invoke(ctx)
        except StartError as error:
            raise click.ClickException(str(error)) from error
        except RefusedError as error:
            messages = (say(in_its_deal(problem)) for problem in error.problems)
            raise click.ClickException("\n".join(messages)) from error


@click.group(cls=Commands, commands=[serve, score, demo, groups, import_sheet, backup])
@click.version_option(package_name="scorepad")
def main() -> None:
    """Keep the score of card games."""
