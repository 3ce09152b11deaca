"""`scorepad demo`, `scorepad groups` and `scorepad restore-group`."""

from pathlib import Path

import click

from scorepad.cli.announcing import title_of
from scorepad.cli.options import USUAL_PORT, data_dir_option, opened, require_folder
from scorepad.demo.group import add_demo_group
from scorepad.groups.operations import all_groups, days_left
from scorepad.hosting.addresses import saved_address
from scorepad.hosting.settings import Settings
from scorepad.transfer.operations.export.reading import read_export_file
from scorepad.transfer.operations.export.restoring import restore_group

_port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"The port in the links. By default the running server's, or else {USUAL_PORT}.",
)


def _link(settings: Settings, port: int | None, key: str) -> str:
    return f"{settings.public_url or _server_url(settings, port)}/g/{key}/"


def _server_url(settings: Settings, port: int | None) -> str:
    """Return the address for phones if the server on that port has one, or else loopback."""
    running = saved_address(settings.data_dir)
    port = port or (running.port if running else USUAL_PORT)
    for_phones = running.urls_for_phones() if running and running.port == port else []
    return for_phones[0] if for_phones else f"http://127.0.0.1:{port}"


@click.command()
@data_dir_option
@_port_option
@click.option("--matches", default=120, show_default=True, type=click.IntRange(1, 100_000))
def demo(data_dir: str | None, port: int | None, matches: int) -> None:
    """Add a sample group with a history, and print its link."""
    with opened(data_dir) as settings:
        click.echo(_link(settings, port, add_demo_group(matches).edit_key))


@click.command()
@data_dir_option
@_port_option
def groups(data_dir: str | None, port: int | None) -> None:
    """List the groups and their links."""
    require_folder(data_dir)
    with opened(data_dir) as settings:
        everyone = all_groups()
        for group in everyone:
            state = f" [deleted; {days_left(group)} days left]" if group.deleted_at else ""
            click.echo(title_of(group) + state)
            click.echo(f"  keep score: {_link(settings, port, group.edit_key)}")
            click.echo(f"  watch:      {_link(settings, port, group.view_key)}")
        if not everyone:
            click.echo("There are no groups yet.")


@click.command("restore-group")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_dir_option
@_port_option
def restore_exported_group(file: Path, data_dir: str | None, port: int | None) -> None:
    """Make a new group from an export file of any size, and print its link."""
    export = read_export_file(file.read_bytes(), trusted=True)
    with opened(data_dir) as settings:
        click.echo(_link(settings, port, restore_group(export).edit_key))
