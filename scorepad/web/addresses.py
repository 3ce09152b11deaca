"""The server's addresses: links for other phones, their QR codes, and the public address."""

from functools import lru_cache
from urllib.parse import urlsplit

import segno
from flask import current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadRequest
from werkzeug.routing import IntegerConverter
from werkzeug.urls import iri_to_uri

from scorepad.core.problems import Problem
from scorepad.core.text import Text
from scorepad.storage.models import Match
from scorepad.web.sessions import is_for_a_program

_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")

_OPEN_HOSTS = ("localhost", "127.0.0.1", "::1")  # Always allowed, for health checks.
_REDIRECTED_COOKIE = "led_to_https"


class SmallInteger(IntegerConverter):
    """A URL converter for at most nine digits.

    PostgreSQL raises on a larger id, even in a WHERE.
    """

    regex = "[0-9]{1,9}"


def is_loopback(address: str) -> bool:
    host = address.split("/")[2]
    return any(host == name or host.startswith(f"{name}:") for name in _LOOPBACK)


def whole_url(path: str) -> str:
    """Return an absolute link to `path` that works on other phones.

    A link to localhost would not, so it gets the server's LAN address instead.
    """
    asked_at = request.host_url.rstrip("/")
    return f"{current_app.config['PUBLIC_URL'] or _for_phones(asked_at)}{path}"


def _for_phones(asked_at: str) -> str:
    look_up = current_app.config.get("URLS_FOR_PHONES")
    on_lan: list[str] = look_up() if look_up and is_loopback(asked_at) else []
    return on_lan[0] if on_lan else asked_at


def match_link(key: str, match: Match) -> str:
    return whole_url(url_for("match.show", key=key, match_id=match.public_id))


@lru_cache(maxsize=256)  # A club night's page shows every table's code again after each deal.
def qr_code(link: str) -> str:
    return segno.make_qr(link).svg_inline(
        omitsize=True, light="#fff", svgclass=None, lineclass=None
    )


class WrongHostError(BadRequest):
    def __init__(self, address: str) -> None:
        super().__init__()
        text = Text("This Scorepad is at %(address)s.", address=address)
        self.problem = Problem("bad_request", text)


def require_public_address() -> ResponseReturnValue | None:
    """Refuse a request for any host but the public one.

    If the public address is HTTPS, redirect pages there from plain HTTP.
    """
    public_url, asked = current_app.config["PUBLIC_URL"], _host_name()
    if asked in _OPEN_HOSTS or request.blueprint == "assets":
        return None
    if asked != urlsplit(public_url).hostname:
        if is_for_a_program(request):
            raise WrongHostError(public_url)
        # No redirect: behind a proxy that sends a wrong host name, it would never end.
        page = render_template("web/elsewhere.html", address=public_url, link=_at_public_address())
        return page, 400
    is_page = not is_for_a_program(request) and request.blueprint != "health"
    if is_page and public_url.startswith("https:") and not _may_be_https():
        response = redirect(_at_public_address(), 307)
        if not _names_another_port(public_url):
            response.set_cookie(_REDIRECTED_COOKIE, "y", max_age=10, httponly=True, samesite="Lax")
        return response
    return None


def _host_name() -> str | None:
    try:
        return (urlsplit(f"//{request.host}").hostname or "").rstrip(".")
    except ValueError:
        return None


def _names_another_port(public_url: str) -> bool:
    """Whether the request names a port other than the public one, as when it bypasses the proxy."""
    return request.host.partition(":")[2] not in ("", str(urlsplit(public_url).port or 443))


def _may_be_https() -> bool:
    """Whether the browser may be using HTTPS already, so that a redirect could loop.

    If the proxy doesn't say, cookies are the evidence: the session's is sent only over HTTPS, and
    the other shows that the browser was redirected a moment ago.
    """
    if request.is_secure or "https" in request.headers.get("X-Forwarded-Proto", ""):
        return True
    return any(
        name in request.cookies
        for name in (_REDIRECTED_COOKIE, current_app.config["SESSION_COOKIE_NAME"])
    )


def _at_public_address() -> str:
    path = request.url.removeprefix(request.host_url)
    return iri_to_uri(f"{current_app.config['PUBLIC_URL']}/{path}")
