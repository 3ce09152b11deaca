"""`scorepad serve`: the app on a server of its own, for one machine."""

import signal
import sys
from contextlib import suppress
from pathlib import Path

import click

from scorepad.app import backup_scheduler_of, build_server, close_app
from scorepad.cli.announcing import announce
from scorepad.cli.options import data_dir_option, port_option, settings_for
from scorepad.hosting.addresses import EVERY_INTERFACE, Address, listen, saving_address
from scorepad.hosting.server.running import run
from scorepad.web.streams import site_of

_STOPS = ("SIGTERM", "SIGBREAK")  # The system shuts down, or a window closes on Windows.


@click.command()
@port_option
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--lan", is_flag=True, help="Let phones on the same network connect.")
@data_dir_option
@click.option(
    "--log",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Add messages to this file, in place of printing them.",
)
def serve(port: int, host: str, lan: bool, data_dir: str | None, log: Path | None) -> None:
    """Create or upgrade the database, and serve Scorepad."""
    if log:
        _print_to(log)
    settings = settings_for(data_dir)
    listener = listen(EVERY_INTERFACE if lan else host, port)
    address = Address(*listener.getsockname()[:2])
    app = build_server(settings)
    app.config["URLS_FOR_PHONES"] = address.urls_for_phones
    _stop_as_at_ctrl_c()
    with saving_address(address, settings.data_dir), suppress(KeyboardInterrupt):
        with app.app_context():
            announce(address, settings)
        run(site_of(app), listener, settings.max_streams)
    if scheduler := backup_scheduler_of(app):
        scheduler.back_up_briefly()  # Back up tonight's deals before a laptop is shut.
    close_app(app)


def _print_to(log: Path) -> None:
    try:
        sys.stdout = sys.stderr = log.open("a", buffering=1, encoding="utf-8")
    except OSError as error:
        raise click.FileError(str(log), error.strerror) from error


def _stop_as_at_ctrl_c() -> None:
    """Make a shutdown or a closed terminal stop the server as cleanly as Ctrl+C does."""
    for name in _STOPS:
        if stop := getattr(signal, name, None):
            signal.signal(stop, signal.default_int_handler)
    hang_up = getattr(signal, "SIGHUP", None)  # The terminal closes.
    if hang_up and signal.getsignal(hang_up) is not signal.SIG_IGN:  # nohup ignores it.
        signal.signal(hang_up, lambda *_: signal.raise_signal(signal.SIGTERM))
