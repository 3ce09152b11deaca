"""The `scorepad` command."""

import gc
import sys
from io import TextIOWrapper
from pkgutil import resolve_name
from typing import Any

import click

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
    """Loads only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        found = _COMMANDS.get(cmd_name)
        return resolve_name(f"scorepad.cli.{found}") if found else None

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, TextIOWrapper):
            # A pipe on Windows can't hold ♠ or a QR code in its own code page.
            sys.stdout.reconfigure(encoding="utf-8")
        # Keep the garbage collector from scanning the loaded code again and again as more loads.
        gc.set_threshold(500_000)
        from scorepad.cli.options import explaining_failures

        with explaining_failures():
            return super().invoke(ctx)


@click.group(cls=Commands)
@click.version_option(package_name="scorepad")
def main() -> None:
    """Keep the score of card games."""
