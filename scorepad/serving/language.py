"""Which language a request gets."""

from flask import Flask, request

from scorepad.i18n.languages import ENGLISH, LANGUAGES, Language, use_language

COOKIE = "language"


def init_app(app: Flask) -> None:
    app.before_request(_choose)
    app.teardown_request(lambda _error: use_language(ENGLISH))


def _choose() -> None:
    chosen = LANGUAGES.get(request.cookies.get(COOKIE, ""))
    use_language(chosen or _best_accepted())


def _best_accepted() -> Language:
    # Werkzeug's best_match prefers an exact "en" to "sv-SE", and doesn't know "no" as "nb".
    for tag, weight in request.accept_languages:
        code = tag.lower().split("-")[0]
        if weight and (language := LANGUAGES.get("nb" if code in ("no", "nn") else code)):
            return language
    return ENGLISH
