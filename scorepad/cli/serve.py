"""`scorepad serve`: the app under waitress, for one machine."""

import socket

import click
import segno

from scorepad.app import build_app
from scorepad.cli.options import data_dir_option, port_option, settings_for
from scorepad.hosting.addresses import lan_addresses
from scorepad.hosting.server import run
from scorepad.hosting.settings import StartError

_EVERY_INTERFACE = "0.0.0.0"


@click.command()
@port_option
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--lan", is_flag=True, help="Let phones on the same network connect.")
@data_dir_option
def serve(port: int, host: str, lan: bool, data_dir: str | None) -> None:
    """Create or upgrade the database, and serve Scorepad."""
    settings = settings_for(data_dir)
    listener = _listen(_EVERY_INTERFACE if lan else host, port)
    app = build_app(settings)
    host, port = listener.getsockname()[:2]
    on_lan = lan_addresses() if host == _EVERY_INTERFACE else []
    app.config["LAN_URL"] = f"http://{on_lan[0]}:{port}" if on_lan else None
    _announce(host, port, on_lan, settings.public_url)
    run(app, listener)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise StartError(
            f"Can't listen on {host} port {port} ({cause}). "
            "Stop the program that uses it, or choose another with --port or --host."
        ) from error


def _announce(host: str, port: int, on_lan: list[str], public_url: str | None) -> None:
    here = _as_in_a_link(host)
    click.echo(f"Scorepad is running at http://{here}:{port}/ (Ctrl+C stops it)")
    for_phones = [public_url] if public_url else [f"http://{ip}:{port}" for ip in on_lan]
    if for_phones:
        click.echo(f"On a phone, open {'/ or '.join(for_phones)}/ or scan this:")
        segno.make_qr(for_phones[0]).terminal(compact=True, border=2)
    elif host == _EVERY_INTERFACE:
        click.echo("This machine is on no network, so phones can't reach it.")
    elif here in ("127.0.0.1", "[::1]"):
        click.echo("To let phones on the same Wi-Fi connect, start it with --lan.")
    click.echo(nl=False)  # Flushes the QR code when output goes to a pipe.


def _as_in_a_link(host: str) -> str:
    if host == _EVERY_INTERFACE:
        return "127.0.0.1"
    return f"[{host}]" if ":" in host else host
