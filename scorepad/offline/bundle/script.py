"""Putting the worker's script together. It is built when a phone first asks for it."""

import ast
import hashlib
import json
import re
from collections.abc import Callable, Collection
from datetime import date
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from typing import Any, NamedTuple

from babel.messages.pofile import read_po
from babel.numbers import get_group_symbol
from flask import Flask

from scorepad.core.resources import PACKAGE, STATIC, TEMPLATES, TRANSLATIONS
from scorepad.i18n.languages import ENGLISH, LANGUAGES, Language
from scorepad.offline.bundle.python import for_brython, our_modules, path_of
from scorepad.offline.bundle.templates import compiled_templates, module_of

_BRYTHON = files("brython") / "data"
_BEFORE = STATIC / "worker" / "before.js"
_AFTER = (STATIC / "worker" / "compiled.js", STATIC / "worker" / "after.js")
# What our modules need of Brython's library. If one is missing, the worker's tests fail.
STANDARD_MODULES = ["__future__", "browser", "crypto_js.rollups.sha256", "hashlib", "sys"]

# Texts this short are bundled in every language, since a queued deal may hold one, such as the
# name of a hand, in the language that it was typed in.
_LONGEST_TYPED = 24


class _Code(NamedTuple):
    modules: dict[str, list[Any]]  # As Brython's virtual file system has them.
    texts: frozenset[str]
    templates: list[str]


@cache
def runtime_version() -> str:
    """A hash of the script's sources, so that its address is known without building it."""
    sources = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.po"), *TEMPLATES.rglob("*.html")]
    content = hashlib.sha256(" ".join(map(version, ("brython", "jinja2", "babel"))).encode())
    for path in sorted([*sources, _BEFORE, *_AFTER]):
        content.update(path.read_bytes())
    return content.hexdigest()[:10]


def worker_script(app: Flask, language: Language) -> str:
    code = _code(app)
    facts = {
        "language": language.code,
        "languages": [described(each) for each in LANGUAGES.values()],
        "addresses": _addresses(app),
        "templates": code.templates,
    }
    bundle = {
        "version": runtime_version(),
        "modules": code.modules,
        "facts": facts,
        "translations": translations(language, code.texts),
    }
    as_json = json.dumps(bundle, ensure_ascii=False, separators=(",", ":"))
    scripts = (each.read_text("utf-8") for each in (_BEFORE, _BRYTHON / "brython.js", *_AFTER))
    return "\n".join([f'"use strict";\nconst BUNDLE = {as_json};', *scripts])


@cache
def _code(app: Flask) -> _Code:
    templates = compiled_templates(app.jinja_env)
    trees = our_modules("scorepad.offline.worker.calls")
    trees |= {module_of(name): for_brython(tree) for name, tree in sorted(templates.items())}
    modules = _standard_modules()
    texts = set()
    for name, tree in trees.items():
        path = path_of(name)
        is_package = bool(path and path.name == "__init__.py")
        modules[name] = [".py", ast.unparse(tree), [], int(is_package)]
        constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
        texts |= {value for value in constants if isinstance(value, str)}
    return _Code(modules, frozenset(texts), sorted(templates))


def _standard_modules() -> dict[str, list[Any]]:
    script = (_BRYTHON / "brython_stdlib.js").read_text("utf-8")
    library = json.loads(script[script.index("{") : script.rindex("}") + 1])
    return {name: library[name] for name in STANDARD_MODULES}


def _addresses(app: Flask) -> dict[str, str]:
    """Each page's address, with `{name}` for its variable parts."""
    rules = (rule for rule in app.url_map.iter_rules() if not rule.rule.startswith("/api/"))
    return {rule.endpoint: re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", rule.rule) for rule in rules}


def described(language: Language) -> dict[str, object]:
    """What `stand_ins/languages.py` needs to write numbers, dates and lists without Babel."""

    def by_month(write: Callable[[date], str]) -> list[str]:
        days = (date(2222, month, 11) for month in range(1, 13))
        patterns = (write(day).replace(language.weekday(day), "{weekday}") for day in days)
        return [each.replace("2222", "{year}").replace("11", "{day}") for each in patterns]

    a_monday = 1  # Of January 2024.
    return {
        "code": language.code,
        "name": language.name,
        "decimal_mark": language.decimal_mark,
        "group_mark": get_group_symbol(language.locale),
        "day": by_month(language.day),
        "day_in_full": by_month(language.day_in_full),
        "weekday_and_day": by_month(language.weekday_and_day),
        "weekdays": [language.weekday(date(2024, 1, a_monday + day)) for day in range(7)],
        "percent": language.percent(0.11).replace("11", "{0}"),
        "after_z": {chr(letter): sorted_as for letter, sorted_as in language.after_z.items()},
        "last_two": language.listed(["{0}", "{1}"]),
    }


def translations(shown: Language, messages: Collection[str]) -> dict[str, dict[str, list[str]]]:
    """Each message's forms, by language."""
    short = {message for message in messages if len(message) <= _LONGEST_TYPED}
    return {
        code: _forms(language, messages if language is shown else short)
        for code, language in LANGUAGES.items()
    }


def _forms(language: Language, messages: Collection[str]) -> dict[str, list[str]]:
    if language is ENGLISH:
        return {}
    with (TRANSLATIONS / f"{language.code}.po").open("rb") as source:
        catalogue = read_po(source)
    forms = {}
    for entry in catalogue:
        singular = entry.id if isinstance(entry.id, str) else entry.id[0]
        if singular and singular in messages and entry.string and not entry.fuzzy:
            forms[singular] = [entry.string] if isinstance(entry.string, str) else [*entry.string]
    return forms
