"""`scorepad service`."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

import click

from scorepad.cli.options import data_dir_option, environment_for, port_option
from scorepad.hosting import settings_file
from scorepad.hosting.addresses import address_saved_at
from scorepad.hosting.errors import cause_of, command_line, for_a_terminal
from scorepad.hosting.health import new_server_answers
from scorepad.hosting.service import Service, service_for
from scorepad.hosting.settings import Settings
from scorepad.hosting.settings_file import PREFIX, SETTINGS_FILE, data_dir_in

_SECRETS = ("DATABASE_URL", "PASSWORD", "RATE_LIMIT_STORE", "SECRET_KEY")


@click.group()
def service() -> None:
    """Have Scorepad start by itself."""


@service.command()
@port_option
@click.option("--host", help="Listen only here, as behind a tunnel.")
@click.option("--lan", is_flag=True, help="Let phones on the same network connect. The default.")
@data_dir_option
@click.option("--print", "only_print", is_flag=True, help="Show it, and change nothing.")
def install(port: int, host: str | None, lan: bool, data_dir: str | None, only_print: bool) -> None:
    """Start Scorepad now, and from now on by itself."""
    environment = environment_for(data_dir)
    folder = data_dir_in(environment)
    where = ["--host", host] if host and not lan else ["--lan"]
    planned = service_for([*where, "--port", str(port)], folder)
    unsaved = settings_file.unsaved_settings(environment)
    if only_print:
        _show(planned, folder / SETTINGS_FILE, unsaved)
        return
    if "SUDO_USER" in os.environ and Path.home().stat().st_uid == 0:
        raise click.ClickException(
            "Run it without sudo, or it would use root's data and not yours."
        )
    Settings.from_environment(environment)  # Report a wrong setting now, and not in a log.
    last_saved = address_saved_at(folder)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        settings_file.save_settings(folder / SETTINGS_FILE, unsaved)
        planned.install()
    except OSError as error:
        raise click.ClickException(f"Can't write {error.filename} ({cause_of(error)}).") from error
    click.echo("Waiting for Scorepad to answer ...")
    if not new_server_answers(folder, last_saved):
        advice = planned.likely_obstacle or "If Scorepad is running in a window, stop it there."
        raise click.ClickException(
            f"The service is installed, but doesn't answer yet. {advice}\nIts log: {planned.log}"
        )
    click.echo(f"Scorepad is running, and starts by itself {planned.starts}.")
    click.echo(f"Its data is in {folder}")
    check = command_line("check", *(["--data-dir", folder] if data_dir else []))
    click.echo(f"For the address that phones should open, run: {check}")


def _show(planned: Service, file: Path, unsaved: Mapping[str, str]) -> None:
    click.echo(f"# It would write {planned.file}:\n{planned.text}")
    if unsaved:
        click.echo(f"# It would add to {file}:")
        for name, value in unsaved.items():
            click.echo(f"# {name}={'(hidden)' if name.removeprefix(PREFIX) in _SECRETS else value}")
    click.echo("# Then it would run:")
    for step in planned.installing:
        click.echo(f"# {for_a_terminal(step.command)}")


@service.command()
@data_dir_option
def status(data_dir: str | None) -> None:
    """Say whether it is installed and running, and exit 1 if not."""
    installed = service_for([], data_dir_in(environment_for(data_dir)))
    if not installed.is_installed:
        click.echo(f"The service is not installed. Run: {command_line('service', 'install')}")
        sys.exit(1)
    if not installed.is_running():
        click.echo(f"The service is installed, but not running. Its log says why: {installed.log}")
        sys.exit(1)
    click.echo(f"Scorepad is running, and starts by itself {installed.starts}.")
    click.echo(f"Its log: {installed.log}")


@service.command()
@data_dir_option
def remove(data_dir: str | None) -> None:
    """Stop Scorepad, and no longer start it. The data and the settings stay."""
    installed = service_for([], data_dir_in(environment_for(data_dir)))
    if not installed.is_installed:
        click.echo("The service is not installed.")
        return
    installed.remove()
    click.echo("Scorepad is stopped, and no longer starts by itself. The data is untouched.")
