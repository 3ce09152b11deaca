"""Putting the worker's script together. It is built when a phone first asks for it."""

import ast
import hashlib
import json
import re
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from typing import Any, NamedTuple

from flask import Flask

from scorepad.core.resources import PACKAGE, STATIC, TEMPLATES
from scorepad.i18n.languages import LANGUAGES, Language
from scorepad.web.runtime.python import for_brython, our_modules, path_of
from scorepad.web.runtime.templates import compiled_templates, module_of
from scorepad.web.runtime.words import described, translations

_BRYTHON = files("brython") / "data"
_BEFORE = STATIC / "worker" / "before.js"
_AFTER = (STATIC / "worker" / "compiled.js", STATIC / "worker" / "after.js")
# What our modules need of Brython's library. If one is missing, the worker's tests fail.
STANDARD_MODULES = ["__future__", "browser", "crypto_js.rollups.sha256", "hashlib", "sys"]


class _Code(NamedTuple):
    modules: dict[str, list[Any]]  # As Brython's virtual file system has them.
    texts: frozenset[str]
    templates: list[str]


@cache
def runtime_version() -> str:
    """Changes with all that the script is made from, and is known without building it."""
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
    trees = our_modules("scorepad.phone.calls")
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
