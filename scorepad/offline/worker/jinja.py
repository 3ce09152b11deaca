"""As much of Jinja's runtime as the phone's compiled templates need."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

Variables = dict[str, Any]
Renderer = Callable[["Context"], list[str]]


class Markup:
    """Safe HTML. Unlike MarkupSafe's, it is not a `str`: Brython mishandles `str` subclasses."""

    def __init__(self, html: object) -> None:
        self.html = str(html)

    def __str__(self) -> str:
        return self.html

    def __len__(self) -> int:
        return len(self.html)

    def __eq__(self, other: object) -> bool:
        return self.html == (other.html if isinstance(other, Markup) else other)

    def __hash__(self) -> int:
        return hash(self.html)

    def __add__(self, other: object) -> "Markup":
        return Markup(self.html + escape(other))

    def __radd__(self, other: object) -> "Markup":
        return Markup(escape(other) + self.html)

    def format(self, *values: object, **named: object) -> "Markup":
        escaped = {name: escape(value) for name, value in named.items()}
        return Markup(self.html.format(*map(escape, values), **escaped))


def escape(value: object) -> str:
    if type(value) is Markup:
        return value.html
    if type(value) is not str and hasattr(value, "__html__"):
        return str(value.__html__())
    text = str(value).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace("'", "&#39;").replace('"', "&#34;")


def markup_join(values: Iterable[object], between: str | Markup = "") -> str | Markup:
    """HTML if any of the parts is, and otherwise plain text."""
    parts = list(values)
    if Markup in [type(part) for part in (between, *parts)]:
        return Markup(escape(between).join([escape(part) for part in parts]))
    return str(between).join([str(part) for part in parts])


# What a compiled template calls. The names and signatures are those of `jinja2.runtime`.


class Undefined:
    def __bool__(self) -> bool:
        return False

    def __str__(self) -> str:
        return ""

    def __len__(self) -> int:
        return 0

    def __iter__(self) -> Iterator[Any]:
        return iter(())


UNDEFINED = Undefined()
missing = Undefined()  # A variable or an argument that was never given.


def attribute(owner: Any, name: str) -> Any:
    found = getattr(owner, name, UNDEFINED)
    if found is UNDEFINED and isinstance(owner, dict):
        return owner.get(name, UNDEFINED)
    return found


def item(owner: Any, key: Any) -> Any:
    try:
        return owner[key]
    except (TypeError, LookupError):
        return getattr(owner, key, UNDEFINED) if isinstance(key, str) else UNDEFINED


class Namespace:
    def __init__(self, **values: Any) -> None:
        for name, value in values.items():
            setattr(self, name, value)

    def __setitem__(self, name: str, value: Any) -> None:
        setattr(self, name, value)


class Context:
    def __init__(self, parent: Variables, blocks: dict[str, Renderer]) -> None:
        self.parent = parent
        self.vars: Variables = {}
        self.exported_vars: set[str] = set()
        self.blocks = {name: [block] for name, block in blocks.items()}

    def resolve_or_missing(self, name: str) -> Any:
        return self.vars[name] if name in self.vars else self.parent.get(name, missing)

    def get_all(self) -> Variables:
        return self.parent | self.vars

    def super(self, name: str, current: Renderer) -> Callable[[], Markup]:
        return lambda: self.render_block(name, self.blocks[name].index(current) + 1)

    def render_block(self, name: str, depth: int = 0) -> Markup:
        return Markup("".join(self.blocks[name][depth](self)))


class TemplateReference:
    """`self` in a template."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def __getattr__(self, name: str) -> Callable[[], Markup]:
        return lambda: self._context.render_block(name)


class Loop:
    def __init__(self, items: Sequence[Any], index0: int) -> None:
        self._items = items
        self.index0 = index0
        self.index = index0 + 1

    @property
    def length(self) -> int:
        return len(self._items)

    @property
    def first(self) -> bool:
        return self.index0 == 0

    @property
    def last(self) -> bool:
        return self.index == self.length

    @property
    def previtem(self) -> Any:
        return UNDEFINED if self.first else self._items[self.index0 - 1]


def looping(iterable: Iterable[Any]) -> list[tuple[Any, Loop]]:
    items = list(iterable)
    return [(each, Loop(items, index)) for index, each in enumerate(items)]


def make_macro(
    body: Callable[..., str], names: Sequence[str], kwargs: bool, varargs: bool, caller: bool
) -> Callable[..., Markup]:
    """The three flags tell whether the body uses those variables."""

    def call(*given: Any, **named: Any) -> Markup:
        arguments = list(given[: len(names)])
        for name in names[len(given) :]:
            arguments.append(named.pop(name, missing))
        if caller and "caller" not in names:
            arguments.append(named.pop("caller", UNDEFINED))
        if kwargs:
            arguments.append(named)
        if varargs:
            arguments.append(given[len(names) :])
        return Markup(body(*arguments))

    return call


def _join(items: Iterable[Any], between: str = "", attribute: str | None = None) -> object:
    return markup_join(_map(items, attribute=attribute) if attribute else items, between)


def _map(items: Iterable[Any], *how: Any, attribute: str | int | None = None) -> list[Any]:
    if attribute is not None:
        return [_reach(each, attribute) for each in items]
    name, *arguments = how
    return [FILTERS[name](each, *arguments) for each in items]


def _reach(owner: Any, path: str | int) -> Any:
    for step in str(path).split("."):
        owner = item(owner, int(step) if step.isdigit() else step)
    return owner


def _passes(value: Any, test: str | None = None, *arguments: Any) -> bool:
    return bool(TESTS[test](value, *arguments) if test else value)


def _trim(text: object) -> object:
    trimmed = str(text).strip()
    return Markup(trimmed) if isinstance(text, Markup) else trimmed


def _tojson(value: object) -> Markup:
    text = json.dumps(value, sort_keys=True)
    for unsafe in "<>&'":
        text = text.replace(unsafe, f"\\u{ord(unsafe):04x}")
    return Markup(text)


def _xmlattr(attributes: Mapping[str, object]) -> Markup:
    written = [
        f' {escape(name)}="{escape(value)}"'
        for name, value in attributes.items()
        if value is not None and not isinstance(value, Undefined)
    ]
    return Markup("".join(written))


def _default(value: Any, otherwise: Any = "", boolean: bool = False) -> Any:
    return otherwise if isinstance(value, Undefined) or (boolean and not value) else value


FILTERS: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "default": _default,
    "first": lambda items: next(iter(items), UNDEFINED),
    "forceescape": lambda value: Markup(escape(str(value))),
    "join": _join,
    "last": lambda items: next(reversed(items), UNDEFINED),
    "length": len,
    "list": list,
    "lower": lambda text: str(text).lower(),
    "map": _map,
    "max": max,
    "min": min,
    "reject": lambda items, *test: [each for each in items if not _passes(each, *test)],
    "rejectattr": lambda items, path, *test: [
        each for each in items if not _passes(_reach(each, path), *test)
    ],
    "reverse": lambda items: list(items)[::-1],
    "safe": Markup,
    "select": lambda items, *test: [each for each in items if _passes(each, *test)],
    "selectattr": lambda items, path, *test: [
        each for each in items if _passes(_reach(each, path), *test)
    ],
    "string": lambda value: value if isinstance(value, Markup) else str(value),
    "sum": sum,
    "tojson": _tojson,
    "trim": _trim,
    "xmlattr": _xmlattr,
}

TESTS: dict[str, Callable[..., Any]] = {
    "defined": lambda value: not isinstance(value, Undefined),
    "eq": lambda value, other: value == other,
    "in": lambda value, among: value in among,
    "ne": lambda value, other: value != other,
    "none": lambda value: value is None,
    "number": lambda value: isinstance(value, (int, float)),
    "sameas": lambda value, other: value is other,
    "string": lambda value: isinstance(value, (str, Markup)),
    "undefined": lambda value: isinstance(value, Undefined),
}


# Finding and rendering compiled templates. Each is a module of the bundle.


GLOBALS: Variables = {"range": range, "dict": dict, "namespace": Namespace}


def module_of(template: str) -> str:
    return "template_" + template.removesuffix(".html").replace("/", "__")


class Template:
    def __init__(self, name: str) -> None:
        __import__(module_of(name))
        compiled = sys.modules[module_of(name)]
        self.root_render_func: Renderer = compiled.root
        self.blocks: dict[str, Renderer] = compiled.blocks
        self._exports: Namespace | None = None

    def new_context(self, variables: Variables, _shared: bool, local: Variables) -> Context:
        given = {name: value for name, value in local.items() if value is not missing}
        return Context(variables | given, self.blocks)

    def make_module(self, variables: Variables, shared: bool, local: Variables) -> Namespace:
        context = self.new_context(variables, shared, local)
        self.root_render_func(context)
        return Namespace(**{name: context.vars[name] for name in context.exported_vars})

    def _get_default_module(self, _importer: Context | None = None) -> Namespace:
        if self._exports is None:
            self._exports = self.make_module(GLOBALS, True, {})
        return self._exports


_loaded: dict[str, Template] = {}


def get_template(name: str, _parent: str | None = None) -> Template:
    if name not in _loaded:
        _loaded[name] = Template(name)
    return _loaded[name]


def exports_of(name: str) -> Namespace:
    return get_template(name)._get_default_module()


def render(name: str, /, **variables: Any) -> Markup:
    template = get_template(name)
    return Markup(
        "".join(template.root_render_func(template.new_context(GLOBALS, True, variables)))
    )
