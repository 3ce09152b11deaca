"""The application factory."""

from datetime import timedelta

from flask import Flask, Request, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException
from werkzeug.middleware.proxy_fix import ProxyFix

from scorepad import api, web
from scorepad.club import database, groups, matches, schema
from scorepad.core import resources
from scorepad.core.limits import MAX_BODY
from scorepad.core.problems import RefusedError
from scorepad.hosting import logs
from scorepad.hosting.settings import Settings
from scorepad.serving import failures, health, language, rate_limits
from scorepad.serving.converters import SmallInteger
from scorepad.web.errors import error_page


def build_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment()
    app = Flask("scorepad", static_folder=None, template_folder=resources.TEMPLATES)
    app.config.update(
        SECRET_KEY=settings.secret_key,
        PUBLIC_URL=settings.public_url,
        TRUSTED_HOSTS=settings.trusted_hosts,
        MAX_CONTENT_LENGTH=MAX_BODY,
        MAX_FORM_MEMORY_SIZE=None,
        # The session is how a browser remembers its groups, and phones lie locked for hours.
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
        SESSION_REFRESH_EACH_REQUEST=False,
        WTF_CSRF_TIME_LIMIT=None,
        SESSION_COOKIE_NAME="scorepad",
        SESSION_COOKIE_SAMESITE="Lax",  # Strict would drop the cookie on a link from a chat.
        SESSION_COOKIE_SECURE=settings.https,
    )
    app.session_interface = _SessionsForPages()
    app.url_map.converters["int"] = SmallInteger
    app.json.sort_keys = False  # type: ignore[attr-defined]
    if hops := settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=hops)  # type: ignore[method-assign]

    logs.hide_keys()
    language.init_app(app)
    rate_limits.init_app(app, settings)
    schema.upgrade(settings.database_url)
    database.init_app(app, settings.database_url)
    with app.app_context():
        groups.purge_deleted_groups()
        matches.rescore_outdated_matches()
        database.db.session.close()
        database.db.engine.dispose()  # Workers forked from here must not share connections.

    app.register_blueprint(health.blueprint)
    app.register_blueprint(api.blueprint)
    web.init_app(app)
    for kind in (RefusedError, HTTPException, *failures.DATABASE_TROUBLE):
        app.register_error_handler(kind, _answer_failure)
    return app


def _is_for_a_program(asked: Request) -> bool:
    """The API or the poll. By the address, because an unknown one belongs to no blueprint."""
    return asked.path.startswith("/api/") or asked.path.endswith("/version")


class _SessionsForPages(SecureCookieSessionInterface):
    """Checking the cookie's signature would be a quarter of the work of a poll."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        return None if _is_for_a_program(request) else super().open_session(app, request)


def _answer_failure(error: Exception) -> ResponseReturnValue:
    return api.error_reply(error) if _is_for_a_program(request) else error_page(error)
