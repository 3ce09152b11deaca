"""Messages that are made untranslated, and translated when they are shown."""


class Text:
    """An English message with its parameters. `i18n.words` translates and fills it in."""

    __slots__ = ("message", "params")

    def __init__(self, message: str, /, **params: object) -> None:
        self.message = message
        self.params = params


class Plural(Text):
    """A message whose form depends on the parameter `num`."""

    __slots__ = ("num", "plural")

    def __init__(self, singular: str, plural: str, num: int, /, **params: object) -> None:
        super().__init__(singular, num=num, **params)
        self.plural = plural
        self.num = num


class Who:
    """A message parameter that is shown as the names of some sides.

    Don't use it in an error, since an error may be shown with no match to take the names from.
    """

    __slots__ = ("sides",)

    def __init__(self, *sides: int) -> None:
        self.sides = sides
