"""Text that is HTML already, and escaping all other text."""

from collections.abc import Iterable


class Markup:
    """Unlike MarkupSafe's it is no `str`, since Brython mishandles that class's subclasses."""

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
