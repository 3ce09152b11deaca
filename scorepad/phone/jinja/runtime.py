"""What a compiled template calls. The names and signatures are those of `jinja2.runtime`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from scorepad.phone.jinja.markup import Markup

Variables = dict[str, Any]
Renderer = Callable[["Context"], list[str]]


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

    @property
    def nextitem(self) -> Any:
        return UNDEFINED if self.last else self._items[self.index]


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
