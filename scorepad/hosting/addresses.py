"""The socket that `scorepad serve` listens on, and the addresses at which phones can reach it."""

import re
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path
from typing import NamedTuple

import ifaddr

from scorepad.hosting.errors import StartError

EVERY_INTERFACE = "0.0.0.0"

_VIRTUALBOX, _TAILSCALE = IPv4Network("192.168.56.0/24"), IPv4Network("100.64.0.0/10")
_ROUTE_COMMANDS = {
    "darwin": ["/sbin/route", "-n", "get", "default"],
    "win32": ["route", "print", "-4", "0.0.0.0"],
}
# A default route, as each system lists it. It names its adapter, or the adapter's address.
_DEFAULT_ROUTE = {
    "linux": r"^(?P<by>\S+)\t0{8}\t\w+\t\w+\t\d+\t\d+\t(?P<metric>\d+)\t0{8}\t",
    "darwin": r"^ *interface: (?P<by>\S+)(?P<metric>)",
    "win32": r"^ *0\.0\.0\.0 +0\.0\.0\.0 +.+? +(?P<by>[\d.]+) +(?P<metric>\d+)\s*$",
}

_ADDRESS_FILE = ".listening"
_LAST_URL = ".last-address"


def lan_urls(port: int) -> list[str]:
    return [f"http://{address}:{port}" for address in lan_addresses()]


def lan_addresses() -> list[str]:
    """This machine's own addresses as they are now, the likeliest first. No packet is sent."""
    adapter_of = {
        str(ip.ip): adapter.name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    }
    return ranked(adapter_of, default_routes(_routing_table(), sys.platform))


def ranked(adapter_of: Mapping[str, str], routes: list[str]) -> list[str]:
    """Sort the usable addresses so that the one that phones most likely can reach is first.

    `adapter_of` gives each address's network adapter, and `routes` is from `default_routes`.
    """

    def unlikeliness(address: str) -> tuple[object, ...]:
        ip, names = IPv4Address(address), (address, adapter_of[address])
        route = next((rank for rank, by in enumerate(routes) if by in names), len(routes))
        # With no router: containers mostly take 172.x, and hotspots 192.168.x or 10.x.
        is_virtual = ip in _VIRTUALBOX or address.startswith("172.")
        return ip in _TAILSCALE, route, is_virtual, not address.startswith("192.168."), ip

    addresses = map(IPv4Address, adapter_of)
    usable = [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]
    return sorted(usable, key=unlikeliness)


def default_routes(table: str, platform: str) -> list[str]:
    """Return the adapter or address of each default route, the preferred one first.

    Most VPNs leave the default routes alone and add narrower ones, so these lead to the real LAN.
    """
    found = re.finditer(_DEFAULT_ROUTE.get(platform, _DEFAULT_ROUTE["linux"]), table, re.MULTILINE)
    return [route["by"] for route in sorted(found, key=lambda route: int(route["metric"] or 0))]


def _routing_table() -> str:
    try:
        if command := _ROUTE_COMMANDS.get(sys.platform):
            hidden = getattr(subprocess, "CREATE_NO_WINDOW", 0)
            done = subprocess.run(command, capture_output=True, timeout=3, creationflags=hidden)
            return done.stdout.decode("ascii", "replace")
        return Path("/proc/net/route").read_text()
    except (OSError, subprocess.TimeoutExpired):
        return ""


class Address(NamedTuple):
    host: str
    port: int

    @property
    def own_url(self) -> str:
        """The URL for a browser on this machine."""
        host = "127.0.0.1" if self.host == EVERY_INTERFACE else self.host
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    @property
    def is_loopback(self) -> bool:
        return self.host == "::1" or self.host.startswith("127.")

    def urls_for_phones(self) -> list[str]:
        """Look up the URLs afresh, since the network may come up after the server has started."""
        if self.host == EVERY_INTERFACE:
            return lan_urls(self.port)
        return [] if self.is_loopback else [self.own_url]


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise StartError(
            f"Can't listen on {host} port {port} ({cause}). "
            "Stop the program that uses it, or choose another with --port or --host."
        ) from error


@contextmanager
def saving_address(address: Address, data_dir: Path) -> Iterator[None]:
    """Keep the address in a file during the block, so that other commands can find the server."""
    with suppress(OSError):  # On PostgreSQL there may be no data folder.
        (data_dir / _ADDRESS_FILE).write_text(f"{address.host} {address.port}")
    try:
        yield
    finally:
        with suppress(OSError):
            (data_dir / _ADDRESS_FILE).unlink()


def saved_address(data_dir: Path) -> Address | None:
    """Return the running server's address. It may be stale: a killed server leaves its file."""
    try:
        host, port = (data_dir / _ADDRESS_FILE).read_text().split()
        return Address(host, int(port))
    except (OSError, ValueError):
        return None


def address_saved_at(data_dir: Path) -> float | None:
    """Return when the address file was written, which tells one start from the next."""
    try:
        return (data_dir / _ADDRESS_FILE).stat().st_mtime
    except OSError:
        return None


def save_url_for_phones(urls: list[str], data_dir: Path) -> str | None:
    """Save the first URL for the next start. Return the last start's URL if it is not in `urls`."""
    file, last = data_dir / _LAST_URL, None
    with suppress(OSError, UnicodeError):
        last = file.read_text("utf-8").strip()
    with suppress(OSError):
        file.write_text(urls[0], "utf-8")
    return last if last and last not in urls else None
