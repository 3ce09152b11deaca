"""Code that is sent to phones uses only what the phone's stand-ins have."""

import ast
import importlib
import inspect
import sys
from types import SimpleNamespace

import pytest

from scorepad.core.resources import PACKAGE
from scorepad.offline.bundle.python import for_brython, our_modules, path_of
from scorepad.offline.bundle.script import STANDARD_MODULES

STAND_INS = PACKAGE / "offline" / "worker" / "stand_ins"


@pytest.fixture(autouse=True)
def browser(monkeypatch):
    """Brython's module, with just enough for the stand-ins to be imported."""
    worker = SimpleNamespace(facts=lambda _name: "{}")
    monkeypatch.setitem(sys.modules, "browser", SimpleNamespace(self=worker))


def stand_in_for(module):
    path = path_of(module)
    if path and path.parent == STAND_INS and path.stem not in ("__init__", "languages"):
        return importlib.import_module(f"scorepad.offline.worker.stand_ins.{path.stem}")
    return None


def lacking_in(tree):
    """What the module imports, reads or calls that would fail on a phone."""
    known = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from _lacking_imports(node, known)
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(made)) if inspect.isclass(_of(made, known)):
                known[name] = _Instance(_of(made, known))
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and _is_missing(node, known):
            yield ast.unparse(node)
        if isinstance(node, ast.Call) and not _can_be_called(node, _of(node.func, known)):
            yield ast.unparse(node)


class _Instance:
    """Stands for a value that one of the stand-ins' classes has made, such as a pattern."""

    def __init__(self, kind):
        self.kind = kind


def _lacking_imports(node, known):
    for alias in node.names:
        module = getattr(node, "module", alias.name)
        if stand_in := stand_in_for(module):
            found = stand_in if isinstance(node, ast.Import) else getattr(stand_in, alias.name, ...)
            known[alias.asname or alias.name] = found
            if found is ...:
                yield f"{module}.{alias.name}"
        elif not path_of(module) and module not in STANDARD_MODULES:
            yield module


def _of(node, known):
    match node:
        case ast.Name(name):
            return known.get(name)
        case ast.Attribute(ast.Name(name), attribute) if inspect.ismodule(known.get(name)):
            return getattr(known[name], attribute, None)
    return None


def _is_missing(attribute, known):
    owner = _of(attribute.value, known)
    if isinstance(owner, _Instance) and owner.kind.__name__ in ("Pattern", "Counter"):
        return not hasattr(owner.kind, attribute.attr)
    return inspect.ismodule(owner) and not hasattr(owner, attribute.attr)


def _can_be_called(call, function):
    is_spread = any(isinstance(each, ast.Starred) for each in call.args)
    if not inspect.isfunction(function) or is_spread:
        return True
    try:
        named = {each.arg: each for each in call.keywords if each.arg}
        inspect.signature(function).bind_partial(*call.args, **named)
    except TypeError:
        return False
    return True


def test_no_module_on_the_phone_uses_what_the_stand_ins_lack():
    modules = our_modules("scorepad.offline.worker.calls")
    assert "scorepad.screen.labels" in modules
    lacking = {name: list(lacking_in(tree)) for name, tree in modules.items()}
    assert {name: found for name, found in lacking.items() if found} == {}


@pytest.mark.parametrize(
    ("source", "lacking"),
    [
        ("import re\nre.split(' ', 'a b')", "re.split"),
        ("import re\nSPACE = re.compile(' ')\nSPACE.split('a b')", "SPACE.split"),
        (
            "from itertools import groupby\ngroupby([])",
            "scorepad.offline.worker.stand_ins.small.groupby",
        ),
        ("import json\njson.dumps(1, indent=2)", "json.dumps(1, indent=2)"),
        ("import decimal\ndecimal.Decimal(1)", "decimal"),
    ],
)
def test_the_guard_finds_what_is_lacking(source, lacking):
    assert list(lacking_in(for_brython(ast.parse(source)))) == [lacking]
