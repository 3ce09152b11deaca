"""The session cookie, in which a browser remembers its groups.

This is Flask's signed cookie, with its own `SessionInterface` for two reasons. Flask checks expiry
by the server's clock, so a host with the wrong date would make every browser forget its groups. And
Flask knows only one name for the cookie, which two servers on a host would share.
"""

from datetime import UTC, datetime, timedelta

from flask import Flask, Request, Response, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from flask_wtf.csrf import generate_csrf
from itsdangerous import BadData

from scorepad.core.json_values import digest
from scorepad.i18n.languages import LANGUAGES
from scorepad.web import language

_RENEWED_AFTER = timedelta(days=1)


def is_for_a_program(asked: Request) -> bool:
    """Whether this is a request to the API, a poll or a stream.

    The path decides, since an unknown address has no blueprint.
    """
    return asked.path.startswith("/api/") or asked.path.endswith(("/version", "/events"))


class _Session(SecureCookieSession):
    is_due_for_renewal = False
    cookie_name: str | None = None


class Sessions(SecureCookieSessionInterface):
    session_class = _Session

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        # Checking the cookie's signature would be a quarter of the work of a poll.
        if is_for_a_program(request) or not (serializer := self.get_signing_serializer(app)):
            return None
        # All servers on a host share a browser's cookies. If a Scorepad with another secret key
        # has the usual name, this one takes a name of its own, and leaves that cookie alone.
        usual = self.get_cookie_name(app)
        own = f"{usual}-{digest(['cookie name', app.secret_key])[:8]}"
        name = own if own in request.cookies else usual
        try:
            # No max_age is given, since it would also refuse a cookie that seems to come from the
            # future.
            cookie = request.cookies.get(name, "")
            content, signed_at = serializer.loads(cookie, return_timestamp=True)
        except BadData:
            session = _Session()
            session.cookie_name = own if cookie else usual
            return session
        session = _Session(content)
        session.cookie_name = name
        session.is_due_for_renewal = abs(datetime.now(UTC) - signed_at) > _RENEWED_AFTER
        return session

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        # Renew only with a page, since static files are cached for everyone.
        renews = getattr(session, "is_due_for_renewal", False) and response.mimetype == "text/html"
        if session.accessed or session.modified or renews:
            response.vary.add("Cookie")
        if (session.modified or renews) and (serializer := self.get_signing_serializer(app)):
            name = getattr(session, "cookie_name", None) or self.get_cookie_name(app)
            self._set(app, response, name, serializer.dumps(dict(session)))
        chosen = request.cookies.get(language.LANGUAGE_COOKIE)
        if renews and chosen in LANGUAGES and request.method == "GET":
            self._set(app, response, language.LANGUAGE_COOKIE, str(chosen))

    def _set(self, app: Flask, response: Response, name: str, value: str) -> None:
        """Set a cookie with Max-Age, which the browser counts on its own clock."""
        response.set_cookie(
            name,
            value,
            max_age=app.permanent_session_lifetime,
            path=self.get_cookie_path(app),
            secure=self.get_cookie_secure(app),
            httponly=True,
            samesite=self.get_cookie_samesite(app),
        )


def lasting_csrf_token() -> str:
    """Return a CSRF token that survives a restart of the browser, as a half-filled form can."""
    if not session.permanent:
        session.permanent = True
    return str(generate_csrf())


def this_browser() -> str:
    """Tell browsers apart, by the CSRF secret that each gets before its first post."""
    return digest(["browser", session.get("csrf_token")])
