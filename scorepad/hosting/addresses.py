"""The addresses at which phones can reach this server."""

import re
import subprocess
import sys
from collections.abc import Mapping
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import ifaddr

EVERY_INTERFACE = "0.0.0.0"

_VIRTUALBOX, _TAILSCALE = IPv4Network("192.168.56.0/24"), IPv4Network("100.64.0.0/10")
_ASKS_FOR_ROUTE = {
    "darwin": ["/sbin/route", "-n", "get", "default"],
    "win32": ["route", "print", "-4", "0.0.0.0"],
}
# A default route, as each system lists it. It names its adapter, or the adapter's address.
_DEFAULT_ROUTE = {
    "linux": r"^(?P<by>\S+)\t0{8}\t\w+\t\w+\t\d+\t\d+\t(?P<metric>\d+)\t0{8}\t",
    "darwin": r"^ *interface: (?P<by>\S+)(?P<metric>)",
    "win32": r"^ *0\.0\.0\.0 +0\.0\.0\.0 +.+? +(?P<by>[\d.]+) +(?P<metric>\d+)\s*$",
}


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
    """The preferred first. Most VPNs leave these alone, and put narrower routes over them."""
    found = re.finditer(_DEFAULT_ROUTE.get(platform, _DEFAULT_ROUTE["linux"]), table, re.MULTILINE)
    return [route["by"] for route in sorted(found, key=lambda route: int(route["metric"] or 0))]


def _routing_table() -> str:
    try:
        if command := _ASKS_FOR_ROUTE.get(sys.platform):
            hidden = getattr(subprocess, "CREATE_NO_WINDOW", 0)
            done = subprocess.run(command, capture_output=True, timeout=3, creationflags=hidden)
            return done.stdout.decode("ascii", "replace")
        return Path("/proc/net/route").read_text()
    except (OSError, subprocess.TimeoutExpired):
        return ""
