"""Whole addresses, for handing to other phones and programs."""

from flask import current_app, request, url_for

from scorepad.storage.models import Match

_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


def is_loopback(address: str) -> bool:
    host = address.split("/")[2]
    return any(host == name or host.startswith(f"{name}:") for name in _LOOPBACK)


def whole_url(path: str) -> str:
    """A link made while browsing localhost is useless on a phone, so it gets the LAN address."""
    asked_at = request.host_url.rstrip("/")
    return f"{current_app.config['PUBLIC_URL'] or _for_phones(asked_at)}{path}"


def _for_phones(asked_at: str) -> str:
    look_up = current_app.config.get("URLS_FOR_PHONES")
    on_lan: list[str] = look_up() if look_up and is_loopback(asked_at) else []
    return on_lan[0] if on_lan else asked_at


def match_link(key: str, match: Match) -> str:
    return whole_url(url_for("match.show", key=key, match_id=match.public_id))
