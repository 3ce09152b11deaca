"""Our modules, rewritten so that Brython reads them quickly and runs them as CPython does."""

import ast
import collections.abc
from collections.abc import Iterator
from pathlib import Path

import scorepad

_ROOT = Path(scorepad.__file__).parent.parent
_PHONE = "scorepad.phone"
_GENERIC_TYPES = {"dict", "frozenset", "list", "set", "tuple", "type", *collections.abc.__all__}
_STAND_INS = {
    "datetime": "datetime",
    "json": "json",
    "random": "random",
    "secrets": "secrets",
    "unicodedata": "unicodedata",
    "scorepad.i18n.languages": "languages",
}


class _ForBrython(ast.NodeTransformer):
    def visit_Dict(self, node: ast.Dict) -> ast.expr:
        """Brython's `{**a}` turns integer keys into strings, and says nothing."""
        self.generic_visit(node)
        if None not in node.keys:
            return node
        merged: ast.expr = ast.Dict([], [])
        for key, value in zip(node.keys, node.values, strict=True):
            part = ast.Dict([key], [value]) if key else ast.Call(ast.Name("dict"), [value], [])
            merged = ast.BinOp(merged, ast.BitOr(), part)
        return merged

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        """A dataclass needs to know its fields, and which are class variables, but no types."""
        if "ClassVar" in ast.unparse(node.annotation) or not node.simple:
            bare = ast.Assign([node.target], node.value, lineno=0) if node.value else ast.Pass()
            return self.generic_visit(bare)
        node.annotation = ast.Name("_")
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """Brython can't make a generic named tuple."""
        bases = [base.value if isinstance(base, ast.Subscript) else base for base in node.bases]
        node.bases = [base for base in bases if ast.unparse(base) not in ("Generic", "Protocol")]
        return self.generic_visit(node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        """Nor can it evaluate `frozenset[int]`."""
        is_a_type = isinstance(node.value, ast.Name) and node.value.id in _GENERIC_TYPES
        return node.value if is_a_type else self.generic_visit(node)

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
    tree.body.insert(0, ast.ImportFrom("__future__", [ast.alias("annotations")], 0))
    return tree


def path_of(module: str) -> Path | None:
    """Where the phone's version of a module is, if it is one of ours."""
    if module in _STAND_INS:
        module = f"{_PHONE}.stand_ins.{_STAND_INS[module]}"
    if module.partition(".")[0] != "scorepad":
        return None
    stem = _ROOT.joinpath(*module.split("."))
    return next((p for p in (stem.with_suffix(".py"), stem / "__init__.py") if p.exists()), None)


def our_modules(first: str) -> dict[str, ast.Module]:
    """`first`, and all of ours that it imports."""
    found: dict[str, ast.Module] = {"scorepad": ast.Module([], [])}  # Its own imports Flask.
    wanted = [first]
    while wanted:
        module = wanted.pop()
        if module not in found and (path := path_of(module)):
            found[module] = for_brython(ast.parse(path.read_bytes()))
            wanted += [module.rpartition(".")[0], *_imported_by(found[module])]
    return found


def _imported_by(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
