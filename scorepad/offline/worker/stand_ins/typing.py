"""What is left of `typing` once annotations are gone. Brython's is slow to start."""

Any = ClassVar = Literal = object


def TypeVar(_name: str, **_options: object) -> type:  # noqa: N802 (the standard library's name)
    return object


def cast(_kind: object, value: object) -> object:
    return value


class _Record(tuple[object, ...]):
    _fields: tuple[str, ...]
    _field_defaults: dict[str, object]

    def __new__(cls, *given: object, **named: object) -> "_Record":
        if len(given) < len(cls._fields):
            named = cls._field_defaults | named
            given = (*given, *[named[name] for name in cls._fields[len(given) :]])
        return tuple.__new__(cls, given)

    def _replace(self, **changes: object) -> "_Record":
        values = [changes.get(name, self[index]) for index, name in enumerate(self._fields)]
        return tuple.__new__(type(self), values)


def _reader(index: int) -> property:
    return property(lambda record: record[index])


class _NamedTuples(type):
    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, object]) -> type:
        declared = super().__new__(cls, name, (), body)
        if not bases:
            return declared
        fields = tuple(declared.__annotations__)
        members = {key: each for key, each in body.items() if callable(each) or key[:2] != "__"}
        members["_fields"] = fields
        members["_field_defaults"] = {field: body[field] for field in fields if field in body}
        members |= {field: _reader(index) for index, field in enumerate(fields)}
        return type(name, (_Record,), members)


class NamedTuple(metaclass=_NamedTuples):
    pass


TypedDict = dict
