"""The addresses at which phones can reach this server."""

from ipaddress import IPv4Address

import ifaddr


def lan_addresses() -> list[str]:
    """This machine's own addresses, the likeliest home network first. No packet is sent."""
    found = {
        IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4
    }
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    # Containers and virtual machines mostly take 172.x; home routers hand out 192.168.x or 10.x.
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172."), ip))
