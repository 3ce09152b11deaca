"""`scorepad check`."""

import sys

import click

from scorepad.cli.options import data_dir_option, port_option, require_folder, settings_for
from scorepad.hosting import checkup
from scorepad.hosting.checkup import Finding
from scorepad.hosting.errors import StartError
from scorepad.hosting.settings import Settings
from scorepad.storage import schema


@click.command()
@data_dir_option
@port_option
def check(data_dir: str | None, port: int) -> None:
    """Say whether all is well, and exit 1 if something needs doing."""
    require_folder(data_dir)
    settings = settings_for(data_dir)
    if settings.database_file:
        findings = checkup.of_sqlite(settings, settings.database_file, schema.require_known)
    else:
        findings = _of_postgresql(settings)
    findings += checkup.of_addresses(settings, port)
    for finding in findings:
        click.echo(f"To do: {finding.text}" if finding.needs_doing else finding.text)
    if any(finding.needs_doing for finding in findings):
        click.echo("Something needs doing: see “To do” above.")
        sys.exit(1)
    click.echo("All is well.")


def _of_postgresql(settings: Settings) -> list[Finding]:
    try:
        with schema.explaining_failures(settings.database_url):
            schema.require_known(schema.stored_revision(settings.database_url))
    except StartError as error:
        return [Finding(str(error), needs_doing=True)]
    return [
        Finding("The PostgreSQL database answers."),
        Finding("Scorepad can't see its backups or its free space. Back it up with pg_dump."),
    ]
