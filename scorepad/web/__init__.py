"""The pages."""

from flask import Flask

from scorepad.web import assets, headers, repeats, templating
from scorepad.web.pages import PAGES, deals, language


def init_app(app: Flask) -> None:
    assets.init_app(app)
    templating.init_app(app)
    app.after_request(headers.protect)
    for blueprint in PAGES:
        app.register_blueprint(blueprint)
    # A deal has its own token, which the match's log keeps for good. A language is only a cookie.
    unguarded = (deals.blueprint, language.blueprint)
    repeats.guard_forms(app, {each.name for each in PAGES if each not in unguarded})
