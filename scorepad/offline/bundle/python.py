"""Our modules, rewritten so that Brython reads them quickly and runs them as CPython does."""

import ast
import collections.abc
from collections.abc import Iterator
from copy import copy
from fnmatch import fnmatchcase
from pathlib import Path

from scorepad.core.resources import PACKAGE

_STAND_INS_AT = "scorepad.offline.worker.stand_ins"
# Imports from these packages and modules are pointed at the stand-in that is named.
_REDIRECTED = {
    ("wtforms.",): "wtforms",
    ("flask.", "flask_wtf.", "werkzeug.", "urllib."): "server",
    ("scorepad.storage.", "scorepad.*.operations.", "scorepad.web.errors."): "server",
    ("abc.", "collections.", "copy.", "itertools.", "types."): "small",
}
_GENERIC_TYPES = {
    "dict",
    "frozenset",
    "list",
    "set",
    "tuple",
    "type",
    "Literal",
    *collections.abc.__all__,
}
_APPENDED = {
    "scorepad.engine.replay": b"from scorepad.offline.worker.resuming import resuming\n"
    b"replay = resuming(replay)"
}
_LAZY_ANNOTATIONS = ast.parse("from __future__ import annotations").body[0]
_STANDARD = (
    "bisect",
    "contextlib",
    "dataclasses",
    "datetime",
    "enum",
    "fractions",
    "functools",
    "json",
    "math",
    "random",
    "re",
    "secrets",
    "typing",
    "unicodedata",
)
_STAND_INS = {name: name for name in _STANDARD} | {"scorepad.i18n.languages": "languages"}


class _ForBrython(ast.NodeTransformer):
    def visit_Dict(self, node: ast.Dict) -> ast.expr:
        """Rewrites `{**a}`, in which Brython silently turns integer keys into strings."""
        self.generic_visit(node)
        if None not in node.keys:
            return node
        merged: ast.expr = ast.Dict([], [])
        for key, value in zip(node.keys, node.values, strict=True):
            part = ast.Dict([key], [value]) if key else ast.Call(ast.Name("dict"), [value], [])
            merged = ast.BinOp(merged, ast.BitOr(), part)
        return merged

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        """Drops the type. A dataclass needs only to know its fields from its class variables."""
        if "ClassVar" in ast.unparse(node.annotation) or not node.simple:
            bare = ast.Assign([node.target], node.value, lineno=0) if node.value else ast.Pass()
            return self.generic_visit(bare)
        node.annotation = ast.Name("_")
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """Drops type parameters from the bases, since Brython can't make a generic named tuple."""
        bases = [base.value if isinstance(base, ast.Subscript) else base for base in node.bases]
        node.bases = [base for base in bases if ast.unparse(base) not in ("Generic", "Protocol")]
        return self.generic_visit(node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        """Turns `frozenset[int]` into `frozenset`, since Brython can't evaluate the former."""
        is_a_type = isinstance(node.value, ast.Name) and node.value.id in _GENERIC_TYPES
        return node.value if is_a_type else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        for packages, stand_in in _REDIRECTED.items():
            if any(fnmatchcase(f"{node.module}.", f"{each}*") for each in packages):
                node.module = f"{_STAND_INS_AT}.{stand_in}"
        return node

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_docstring = isinstance(node.value, ast.Constant)
        return ast.Pass() if is_docstring else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST:
        is_for_mypy = isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"
        return ast.Pass() if is_for_mypy else self.generic_visit(node)


def for_brython(tree: ast.Module) -> ast.Module:
    tree = _ForBrython().visit(tree)
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    body = [_needed_part(node, used) for node in tree.body]
    return ast.Module([_LAZY_ANNOTATIONS, *filter(None, body)], [])


def _needed_part(node: ast.stmt, used: set[str]) -> ast.stmt | None:
    """Returns the statement without unused imports, of which removing annotations leaves many."""
    if not isinstance(node, ast.Import | ast.ImportFrom):
        return None if isinstance(node, ast.Pass) else node
    needed = copy(node)
    needed.names = [each for each in node.names if (each.asname or each.name).split(".")[0] in used]
    return needed if needed.names else None


def path_of(module: str) -> Path | None:
    """Where the phone's version of a module is, if it is one of ours."""
    if module in _STAND_INS:
        module = f"{_STAND_INS_AT}.{_STAND_INS[module]}"
    if module.partition(".")[0] != "scorepad":
        return None
    stem = PACKAGE.parent.joinpath(*module.split("."))
    return next((p for p in (stem.with_suffix(".py"), stem / "__init__.py") if p.exists()), None)


def our_modules(first: str) -> dict[str, ast.Module]:
    """Returns `first` and every module of ours that it imports.

    The top package sets up Flask, so it is emptied.
    """
    found: dict[str, ast.Module] = {}
    wanted = [first]
    while wanted:
        module = wanted.pop()
        if module not in found and (path := path_of(module)):
            source = b"" if module == "scorepad" else path.read_bytes()
            found[module] = for_brython(ast.parse(source + _APPENDED.get(module, b"")))
            wanted += [module.rpartition(".")[0], *_imported_by(found[module])]
    return found


def _imported_by(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
