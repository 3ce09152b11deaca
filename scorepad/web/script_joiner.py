"""Joins main.js and the modules that it imports into one file.

Sent apart, they take two dozen requests and compress far worse. Each module becomes a function
that returns its exports, and the scripts that are fetched later import those from the joined file.

It understands the forms that our scripts use: `import { a, b } from "./module.js";`, and `export`
before a `const`, `function` or `class`. The joined modules may not import each other in a circle.
"""

import posixpath
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import (?P<names>\{[^}]*\}) from "(?P<path>[^"]+)";', re.MULTILINE)
_LATE_IMPORT = re.compile(r'\bimport\("(?P<path>[^"]+)"\)')
_EXPORT = re.compile(r"^export ((?:const|class|function|async function) (\w+))", re.MULTILINE)


def join_modules(sources: Mapping[str, str], main: str) -> dict[str, str]:
    """Return the scripts to send, by path: `main` with all that it imports, and each other one."""
    # A joined module's exports are kept in a variable, such as `$3`.
    variables = {name: f"${n}" for n, name in enumerate(_in_import_order(sources, main))}
    joined = "".join(
        f"export const {variable} = {_as_function_call(sources[name], name, main, variables)};\n"
        for name, variable in variables.items()
    )
    return {main: joined} | {
        name: _importing_from_main(source, name, main, variables)
        for name, source in sources.items()
        if name not in variables
    }


def _in_import_order(sources: Mapping[str, str], main: str) -> list[str]:
    imports: dict[str, list[str]] = {}
    unread = [main]
    while unread:
        name = unread.pop()
        imports[name] = [_imported(found, name) for found in _IMPORT.finditer(sources[name])]
        unread += [each for each in imports[name] if each not in imports]
    return list(TopologicalSorter(imports).static_order())


def _as_function_call(source: str, name: str, main: str, variables: Mapping[str, str]) -> str:
    exported = ", ".join(found[2] for found in _EXPORT.finditer(source))
    source = _EXPORT.sub(r"\1", source)
    source = _IMPORT.sub(
        lambda found: f"const {found['names']} = {variables[_imported(found, name)]};", source
    )
    source = _LATE_IMPORT.sub(
        lambda found: f'import("{_relative(_imported(found, name), main)}")', source
    )
    return f"(() => {{\n{source}\nreturn {{ {exported} }};\n}})()"


def _importing_from_main(source: str, name: str, main: str, variables: Mapping[str, str]) -> str:
    def rewritten(found: re.Match[str]) -> str:
        variable = variables.get(_imported(found, name))
        if not variable:
            return found[0]
        path = _relative(main, name)
        return f'import {{ {variable} }} from "{path}"; const {found["names"]} = {variable};'

    return _IMPORT.sub(rewritten, source)


def _imported(statement: re.Match[str], importer: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), statement["path"]))


def _relative(name: str, importer: str) -> str:
    return "./" + posixpath.relpath(name, posixpath.dirname(importer))
