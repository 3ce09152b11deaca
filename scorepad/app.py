"""The application factory."""

import weakref
from contextlib import nullcontext
from datetime import timedelta

from flask import Flask, request
from flask.typing import ResponseReturnValue
from sqlalchemy import Engine
from werkzeug.middleware.proxy_fix import ProxyFix

from scorepad import api
from scorepad.core import resources
from scorepad.core.limits import MAX_BODY
from scorepad.groups.operations import purge_deleted_groups
from scorepad.groups.routes import front, group, handover, sharing
from scorepad.hosting.backups.scheduler import BackupScheduler
from scorepad.hosting.privacy import hide_keys
from scorepad.hosting.settings import Settings
from scorepad.hosting.settings_file import make_settings_private
from scorepad.house_rules import routes as house_rules
from scorepad.matches.operations import matches
from scorepad.matches.routes import (
    deals,
    ending,
    history,
    live,
    match,
    new_match,
    old_forms,
    revising,
    seats,
)
from scorepad.nights import routes as nights
from scorepad.offline import routes as offline
from scorepad.players import routes as players
from scorepad.reviews import routes as reviews
from scorepad.seasons import routes as seasons
from scorepad.standings import routes as standings
from scorepad.storage import database, schema
from scorepad.storage.change_events import publish_commits
from scorepad.transfer import routes as transfer
from scorepad.web import assets, health, language, rate_limits, templating
from scorepad.web.addresses import SmallInteger, require_public_address
from scorepad.web.errors import EXPECTED_ERRORS, error_page
from scorepad.web.password_gate import require_password
from scorepad.web.repeated_forms import guard_forms
from scorepad.web.responses import compress, protect
from scorepad.web.sessions import Sessions, is_for_a_program
from scorepad.web.templating import Templates

_ROUTES = (
    *(front, group, sharing, handover, language, players, house_rules),
    *(new_match, match, deals, old_forms, ending, seats, revising, history, live),
    *(standings, seasons, reviews, nights, transfer, offline),
)
PAGES = (
    *(each.blueprint for each in _ROUTES),
    house_rules.public_blueprint,
    transfer.restore_blueprint,
    offline.files_blueprint,
)


def build_server(settings: Settings | None = None) -> Flask:
    """Build the app for serving, and start its backup scheduler if it has a SQLite file."""
    settings = settings or Settings.from_environment()
    make_settings_private(settings.data_dir)
    app = build_app(settings, is_server=True)
    if scheduler := backup_scheduler_of(app):
        scheduler.start()
    return app


def build_app(settings: Settings, *, is_server: bool = False) -> Flask:
    """Build the app and open its database. Commands use this too, so no backups are scheduled."""
    app = Flask("scorepad", static_folder=None, template_folder=resources.TEMPLATES)
    app.jinja_environment = Templates
    app.config.update(
        SECRET_KEY=settings.secret_key,
        PUBLIC_URL=settings.public_url,
        PASSWORD=settings.password,
        MAX_CONTENT_LENGTH=MAX_BODY,
        MAX_FORM_MEMORY_SIZE=None,
        # The session is how a browser remembers its groups, and phones lie locked for hours.
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
        WTF_CSRF_TIME_LIMIT=None,
        SESSION_COOKIE_NAME="scorepad",
        SESSION_COOKIE_SAMESITE="Lax",  # Strict would drop the cookie on a link from a chat.
        SESSION_COOKIE_SECURE=settings.https,
    )
    app.session_interface = Sessions()
    app.url_map.converters["int"] = SmallInteger
    app.json.sort_keys = False  # type: ignore[attr-defined]
    if hops := settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=hops)  # type: ignore[method-assign]

    hide_keys()
    app.after_request(compress)  # Registered first, so it runs last.
    language.init_app(app)
    rate_limits.init_app(app, settings)
    _open_database(app, settings, is_server=is_server)

    if settings.public_url:
        app.before_request(require_public_address)
    if settings.password:
        app.before_request(require_password)
    app.register_blueprint(health.blueprint)
    app.register_blueprint(api.blueprint)
    _add_pages(app)
    for kind in EXPECTED_ERRORS:
        app.register_error_handler(kind, _handle_error)
    return app


def _add_pages(app: Flask) -> None:
    assets.init_app(app)
    templating.init_app(app)
    app.after_request(protect)
    for blueprint in PAGES:
        app.register_blueprint(blueprint)
    # These need no guard against repeats: the match's log keeps each action's id, and choosing a
    # language only sets a cookie.
    unguarded = (deals.blueprint, language.blueprint)
    guard_forms(app, {each.name for each in PAGES if each not in unguarded})


def _open_database(app: Flask, settings: Settings, *, is_server: bool) -> None:
    """Migrate and connect to the database, and do the housekeeping that is due at start."""
    file = settings.database_file
    scheduler = app.extensions["backup_scheduler"] = (
        BackupScheduler(settings, file) if file else None
    )
    with scheduler.opening() if scheduler else nullcontext():
        if not is_server:
            schema.require_no_unseen_server(settings.database_url)
        schema.upgrade(settings.database_url, scheduler.prepare_upgrade if scheduler else None)
    database.init_app(app, settings.database_url)
    publish_commits()
    with app.app_context():
        engine = database.db.engine
        # `finalize` also runs when the process exits. A WSGI server gives no other notice.
        app.extensions["close"] = weakref.finalize(app, _close, engine, scheduler)
        if scheduler and (watch := database.file_watch()):
            scheduler.on_damage = watch.mark_damaged
        purge_deleted_groups()
        matches.rescore_outdated_matches()
        database.db.session.close()
        engine.dispose()  # Workers forked from here must not share connections.


def _close(engine: Engine, scheduler: BackupScheduler | None) -> None:
    engine.dispose()
    if scheduler:
        scheduler.close()


def close_app(app: Flask) -> None:
    """Close the database.

    If no other process has a SQLite file open, that file then holds all the data, with no
    write-ahead log beside it.
    """
    app.extensions["close"]()


def backup_scheduler_of(app: Flask) -> BackupScheduler | None:
    scheduler: BackupScheduler | None = app.extensions["backup_scheduler"]
    return scheduler


def _handle_error(error: Exception) -> ResponseReturnValue:
    return api.error_reply(error) if is_for_a_program(request) else error_page(error)
