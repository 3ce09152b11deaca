"""The templates that a phone draws: compiled by Jinja, and pointed at `offline/worker/jinja.py`."""

import ast
from collections.abc import Iterator

from jinja2 import Environment, meta

from scorepad.core.resources import TEMPLATES

# The templates that these extend, include or import are bundled too.
_DRAWN = (
    "matches/screen.html",
    "matches/options.html",
    "matches/whole_sheet.html",
    "matches/setup/page.html",
    "groups/help.html",
    "seasons/evening.html",
    "standings/standings.html",
    "seasons/season.html",
    "games/**/*.html",
    "offline/*.html",
)
_IMPORTS = ast.parse("""
from scorepad.offline.worker.jinja import get_template
from scorepad.offline.worker.jinja import FILTERS, TESTS
from scorepad.offline.worker.jinja import Markup, escape, markup_join
from scorepad.offline.worker.jinja import Namespace, TemplateReference, UNDEFINED
from scorepad.offline.worker.jinja import attribute, item, looping, make_macro, missing
concat = "".join
""").body
_RENAMED = {
    "environment.getattr": "attribute",
    "environment.getitem": "item",
    "environment.get_template": "get_template",
    "environment.get_or_select_template": "get_template",
    "environment.filters": "FILTERS",
    "environment.tests": "TESTS",
}
_FOR_CONTEXT_FUNCTIONS = ("_block_vars", "_loop_vars")
_BOOKKEEPING = {"undefined", "concat", "cond_expr_undefined", "debug_info"}


def _not_while_compiling(*_arguments: object, **_named: object) -> None:
    """Stops Jinja from applying a filter to a constant while compiling.

    A number must be written in the reader's language, which isn't known yet.
    """
    raise NotImplementedError


def module_of(template: str) -> str:
    """The name of a compiled template's module. `worker/jinja.py` finds it by the same rule."""
    return "template_" + template.removesuffix(".html").replace("/", "__")


def compiled_templates(jinja: Environment) -> dict[str, ast.Module]:
    compiler = jinja.overlay()
    compiler.filters = dict.fromkeys(jinja.filters, _not_while_compiling)
    compiler.tests = dict.fromkeys(jinja.tests, _not_while_compiling)
    wanted = [
        path.relative_to(TEMPLATES).as_posix()
        for pattern in _DRAWN
        for path in TEMPLATES.glob(pattern)
    ]
    compiled: dict[str, ast.Module] = {}
    while wanted:
        if (name := wanted.pop()) not in compiled:
            parsed = compiler.parse((TEMPLATES / name).read_text("utf-8"), name)
            wanted += filter(None, meta.find_referenced_templates(parsed))
            tree = _Simplified().visit(ast.parse(compiler.compile(parsed, name, raw=True)))
            compiled[name] = ast.Module([*_IMPORTS, *tree.body], [])
    return compiled


class _Simplified(ast.NodeTransformer):
    """Removes compiled code that the phone doesn't need, and that would halve its speed."""

    def visit_ImportFrom(self, _node: ast.ImportFrom) -> None:
        return None

    def visit_If(self, node: ast.If) -> ast.AST | None:
        is_never = isinstance(node.test, ast.Constant) and not node.test.value
        return None if is_never and not node.orelse else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        is_unused = ast.unparse(node.targets[0]) in _BOOKKEEPING
        return None if is_unused else self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.value, ast.Name):
            if renamed := _RENAMED.get(f"{node.value.id}.{node.attr}"):
                return ast.Name(renamed)
        elif node.attr == "autoescape":
            return ast.Constant(True)
        return self.generic_visit(node)

    def visit_Try(self, node: ast.Try) -> Iterator[ast.AST]:
        """Unwraps `try`, which Jinja uses only for a missing filter and to close an include."""
        return map(self.visit, node.body)

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        """Reduces `undefined() if name is missing else name` to `name`.

        On the phone, `missing` is itself undefined.
        """
        match node:
            case ast.IfExp(body=ast.Call(func=ast.Name("undefined")), orelse=ast.Name()):
                return node.orelse
        return self.generic_visit(node)

    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        """Drops Jinja's own keywords from a call. They come in a dict if one keyword is `class`."""
        for index, key in reversed(list(enumerate(node.keys))):
            if isinstance(key, ast.Constant) and key.value in _FOR_CONTEXT_FUNCTIONS:
                del node.keys[index], node.values[index]
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        node.keywords = [k for k in node.keywords if k.arg not in _FOR_CONTEXT_FUNCTIONS]
        match node.func:
            case ast.Name("undefined" | "cond_expr_undefined"):
                return ast.Name("UNDEFINED")
            case ast.Attribute(ast.Name("context"), "call"):
                call = ast.Call(node.args[0], node.args[1:], node.keywords)
                is_a_call_block = any(keyword.arg == "caller" for keyword in node.keywords)
                return ast.Call(ast.Name("escape"), [call], []) if is_a_call_block else call
            case ast.Name("LoopContext"):
                return ast.Call(ast.Name("looping"), node.args[:1], [])
            case ast.Name("Macro"):
                _, body, _, *signature, _ = node.args
                return ast.Call(ast.Name("make_macro"), [body, *signature], [])
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        """Makes templates and blocks fill a list, since Brython's generators are slow."""
        self.generic_visit(node)
        if node.name == "root" or node.name.startswith("block_"):
            node.args = ast.arguments([], [ast.arg("context")], None, [], [], None, [])
            body = [_Collecting().visit(statement) for statement in node.body]
            start = ast.parse("parts = []; emit = parts.append").body
            node.body = [*start, *body, ast.Return(ast.Name("parts"))]
        return node


class _Collecting(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        return ast.Call(ast.Name("emit"), [node.value or ast.Constant("")], [])

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.AST:
        return ast.Call(ast.Attribute(ast.Name("parts"), "extend"), [node.value], [])
