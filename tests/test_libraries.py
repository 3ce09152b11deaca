"""We use libraries by their public names only, and declare each one that we import."""

import ast
import re
import sys
import tomllib
from functools import cache
from importlib.metadata import packages_distributions
from pathlib import Path
from pkgutil import resolve_name

import pytest

ROOT = Path(__file__).parent.parent
PRODUCT = ("scorepad", "migrations")
TOOLS = ("benchmark", "scripts", "tests")
OURS = {*PRODUCT, *TOOLS, *(script.stem for script in ROOT.glob("scripts/*.py"))}
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
SERVERS = {"a2wsgi", "granian", "gunicorn", "h11", "httptools", "hypercorn", "uvicorn", "waitress"}

PRIVATE = re.compile(r"_[A-Za-z]\w*|__[A-Za-z]\w*(?<!__)")
# These begin with an underscore, but are documented: four of a named tuple, and os._exit.
DOCUMENTED = {"_asdict", "_field_defaults", "_make", "_replace", "_exit"}
# Keys and names that Flask, Alembic and Jinja use inside, and that can be reached as strings.
PRIVATE_KEYS = {"_flashes", "_permanent", "_alembic_tmp_", "_block_vars", "_loop_vars"}
EXCEPTIONS = {
    "scorepad/offline/worker/place.py": {"_fields"},  # A named tuple's, which is documented.
    "scorepad/offline/worker/stand_ins/dataclasses.py": {
        "_dataclass_fields"
    },  # Our own, on any class.
    # Phones run the code that Jinja compiles, in which these names stand. So Jinja is held to one
    # minor version, and tests/offline/worker compares the phone's pages with the server's.
    "scorepad/offline/bundle/templates.py": {"_block_vars", "_loop_vars"},
}


@cache
def modules_in(*folders):
    files = (file for folder in folders for file in (ROOT / folder).rglob("*.py"))
    return {file.relative_to(ROOT).as_posix(): ast.parse(file.read_bytes()) for file in files}


def imports_in(tree):
    """Pairs of the name that an import binds, and the dotted name that it stands for."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((each.asname or each.name, each.name) for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = "scorepad" if node.level else node.module
            yield from ((each.asname or each.name, f"{module}.{each.name}") for each in node.names)


def package_of(dotted):
    return dotted.partition(".")[0]


def full_name(node, imported):
    """`Server` as `uvicorn.Server`. It is empty for what was not imported."""
    first, dot, rest = ast.unparse(node).partition(".")
    if first in imported:
        return imported[first] + dot + rest
    return first + dot + rest if first in map(package_of, imported) else ""


def names_defined_in(tree):
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.Name(name, ast.Store()) | ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield name


def private_names_in(tree):
    """Private names that the module uses, but that neither it nor a module of ours defines."""
    imported, own = dict(imports_in(tree)), set(names_defined_in(tree))
    used = set()
    for _, dotted in imports_in(tree):
        if package_of(dotted) not in OURS:
            used.update(dotted.split("."))
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(owner, name) if PRIVATE.fullmatch(name):
                package = package_of(full_name(owner, imported))
                if package not in OURS and (package or name not in own):
                    used.add(name)
            case ast.Constant(str(name)) if name in PRIVATE_KEYS:
                used.add(name)
            case ast.Subscript(_, ast.Constant(str(name))) | ast.Call(
                ast.Name("getattr" | "hasattr" | "setattr"), [_, ast.Constant(name), *_]
            ) if name not in own:
                used.add(name)
            case ast.keyword(str(name)):
                used.add(name)
            case ast.ClassDef():
                used.update(overridden_in(node, imported))
    return {name for name in used if PRIVATE.fullmatch(name)} - DOCUMENTED


def overridden_in(definition, imported):
    """The private names that a class defines, and that its base from a library has too."""
    private = set(filter(PRIVATE.fullmatch, names_defined_in(definition)))
    private.discard("_value")  # WTForms' manual has a custom field define this.
    for base in definition.bases:
        dotted = full_name(base, imported).partition("[")[0]
        if private and dotted and package_of(dotted) not in OURS:
            yield from private.intersection(dir(resolve_name(dotted)))


def server_classes_extended_in(tree):
    imported = dict(imports_in(tree))
    classes = (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    bases = (full_name(base, imported) for each in classes for base in each.bases)
    return {base for base in bases if package_of(base) in SERVERS}


@cache
def distributions():
    return packages_distributions() | {"browser": ["brython"]}  # It exists only on phones.


def project_name(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def undeclared_in(tree, requirements):
    declared = set(map(project_name, requirements))
    packages = {package_of(dotted) for _, dotted in imports_in(tree)}
    return {
        package
        for package in packages - OURS - sys.stdlib_module_names
        if declared.isdisjoint(map(project_name, distributions().get(package, [package])))
    }


def findings(check, *folders):
    modules = {path: tree for folder in folders for path, tree in modules_in(folder).items()}
    return {(path, found) for path, tree in modules.items() for found in check(tree)}


def test_no_module_uses_a_private_name_of_a_library():
    excepted = {(path, name) for path, names in EXCEPTIONS.items() for name in names}
    excepted |= {("tests/test_libraries.py", key) for key in PRIVATE_KEYS}
    assert findings(private_names_in, *PRODUCT, *TOOLS) == excepted


def test_no_template_uses_a_private_name():
    templates = (file.read_text("utf-8") for file in ROOT.glob("templates/**/*.html"))
    used = {name for text in templates for name in re.findall(r"\.(_[A-Za-z]\w*)", text)}
    assert used <= DOCUMENTED


def test_no_class_extends_a_class_of_a_server():
    assert findings(server_classes_extended_in, *PRODUCT, *TOOLS) == set()


def test_all_that_the_product_imports_is_a_dependency():
    assert findings(lambda tree: undeclared_in(tree, PROJECT["dependencies"]), *PRODUCT) == set()


def test_all_that_the_tests_and_tools_import_is_a_dependency_or_an_extra():
    extras = [each for extra in PROJECT["optional-dependencies"].values() for each in extra]
    everything = PROJECT["dependencies"] + extras
    assert findings(lambda tree: undeclared_in(tree, everything), *TOOLS) == set()


def test_every_dependency_has_a_range():
    unbounded = [each for each in PROJECT["dependencies"] if not re.search(">=.+,<", each)]
    assert list(map(project_name, unbounded)) == ["tzdata"]  # It is data, and the newest is best.


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("from werkzeug._internal import anything", "_internal"),
        ("import werkzeug._internal", "_internal"),
        ("from flask.app import _make_timedelta as delta", "_make_timedelta"),
        ("from flask import current_app; current_app._get_current_object()", "_get_current_object"),
        ("def merged(sheet): return sheet._get_source()", "_get_source"),
        ("class Form(Base):\n def find(self): return self._fields", "_fields"),
        ("import flask\nclass App(flask.Flask):\n def _find_error_handler(self): ...", "_find"),
        ("KEY = '_flashes'", "_flashes"),
        ("session['_user_id']", "_user_id"),
        ("getattr(row, '_sa_instance_state')", "_sa_instance_state"),
    ],
)
def test_a_private_name_is_noticed(source, name):
    [found] = private_names_in(ast.parse(source))
    assert found.startswith(name)


@pytest.mark.parametrize(
    "source",
    [
        "import uvicorn\nclass Ours(uvicorn.Server): ...",
        "import uvicorn.server\nclass Ours(uvicorn.server.Server): ...",
        "from uvicorn.protocols.http.h11_impl import H11Protocol as Base\nclass Ours(Base): ...",
    ],
)
def test_a_subclass_of_a_server_is_noticed(source):
    assert server_classes_extended_in(ast.parse(source))


def test_an_import_that_only_comes_along_with_a_dependency_is_noticed():
    tree = ast.parse("import json, flask, dateutil\ndef later(): from werkzeug import Response")
    assert undeclared_in(tree, ["flask>=3", "python-dateutil>=2"]) == {"werkzeug"}
