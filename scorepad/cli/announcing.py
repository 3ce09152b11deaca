"""What `scorepad serve` prints when it starts."""

import io
import sys

import click
import segno

from scorepad.groups.operations import all_groups
from scorepad.hosting.addresses import Address, save_url_for_phones
from scorepad.hosting.errors import command_line
from scorepad.hosting.settings import Settings
from scorepad.players.operations.roster import players_of
from scorepad.storage.models import Group

_WHITE, _BLACK = 231, 16  # Unlike the first sixteen colours, no theme changes these.


def announce(address: Address, settings: Settings) -> None:
    """Print the server's addresses, with a QR code for phones. Needs an app context."""
    click.echo(f"Scorepad is running at {address.own_url}/ (Ctrl+C stops it)")
    if for_phones := [settings.public_url] if settings.public_url else address.urls_for_phones():
        click.echo(f"On a phone, open {'/ or '.join(for_phones)}/ or scan this:")
        click.echo(qr_code(for_phones[0]))
        if lost := save_url_for_phones(for_phones, settings.data_dir):
            listing = command_line("groups", "--data-dir", settings.data_dir)
            _tell_of_new_address(lost, for_phones[0], listing)
    elif address.is_loopback:
        click.echo("To let phones on the same Wi-Fi connect, start it with --lan.")
    else:
        click.echo("This machine is on no network yet. Once it is, Share shows the link.")


def _tell_of_new_address(old: str, new: str, listing: str) -> None:
    groups = [group for group in all_groups() if not group.deleted_at]
    if not groups:
        return
    click.echo(f"\nThe address has changed from {old}/ to {new}/ since the last start.")
    click.echo("The groups are all here, but each phone must open its group's new link once.")
    if not sys.stdout.isatty():  # The output goes to a log, which must not hold the groups' keys.
        click.echo(f"To list the links, run: {listing}")
        return
    for group in groups:
        link = f"{new}/g/{group.edit_key}/"
        click.echo(f"\n{title_of(group)}\n  keep score: {link}\n{qr_code(link)}")


def title_of(group: Group) -> str:
    """Return the group's name with some of its players, since many groups have no name."""
    players = ", ".join(player.name for player in players_of(group.id)[:6])
    return f"{group.name or 'No name'} ({players or 'no players'})"


def qr_code(link: str) -> str:
    """Draw a QR code as text, in fixed colours so that it scans in a light or a dark terminal."""
    drawn = io.StringIO()
    segno.make_qr(link).terminal(drawn, compact=True, border=2)
    lines = drawn.getvalue().splitlines()
    return "\n".join(click.style(line, fg=_WHITE, bg=_BLACK) for line in lines)
