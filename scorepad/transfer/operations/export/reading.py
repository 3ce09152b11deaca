"""Reading an export file. Each match is kept as bytes until it is needed, to limit memory."""

import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from scorepad.core.json_values import (
    MAX_CONTAINERS,
    MAX_VALUES,
    NotJsonError,
    parse_json,
    too_many_values,
)
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import excerpt, is_whole
from scorepad.i18n.words import in_its_deal
from scorepad.transfer.operations.export.format import FORMAT, Export, ExportedMatch, Part

SomePart = TypeVar("SomePart", bound=Part)

_EMOJI = re.compile(rb"\xf0[\x90-\xbf][\x80-\xbf]{2}")  # In UTF-8.
_MOST_ESCAPED = 100_000


class ExportFile(NamedTuple):
    head: Export  # All but the matches.
    packed_matches: list[Any]

    def match(self, index: int) -> ExportedMatch:
        packed = self.packed_matches[index]
        given = json.loads(packed) if isinstance(packed, bytes) else packed
        return _checked(ExportedMatch, given, "matches", index)


class _Packer:
    """A JSON object hook that turns each match back into bytes as soon as it is parsed.

    It raises `OverflowError` if more than `most_held` objects are in memory at once.
    """

    def __init__(self, most_held: float) -> None:
        self.held, self.most_held = 0, most_held

    def __call__(self, parsed: dict[str, Any]) -> object:
        self.held += 1
        if self.held > self.most_held:
            raise OverflowError
        if "document" not in parsed or "changes" not in parsed:
            return parsed
        # A match inside another is damage, which is found when the outer one is read.
        packed = compact_json(parsed)
        self.held -= packed.count(b'{"')
        return packed


def read_export_file(content: bytes, *, trusted: bool = False) -> ExportFile:
    """Parse the file, and check all but its matches. A `trusted` file may be of any size."""
    is_dense = content.count(b"[") > MAX_CONTAINERS or content.count(b",") > MAX_VALUES
    if not trusted and (is_dense or content.count(b"{") > MAX_VALUES):
        raise too_many_values()
    try:
        given = parse_json(
            _with_emoji_escaped(content), _Packer(math.inf if trusted else MAX_CONTAINERS)
        )
    except NotJsonError:
        parse_json(content, lambda _: None)  # This names the column as it is in the file.
        raise
    except OverflowError:
        raise too_many_values() from None
    number = given.get("format") if isinstance(given, dict) else None
    if not is_whole(number) or number < 1:
        text = Text("This is not a group exported from Scorepad.")
        raise RefusedError(Problem("not_an_export", text))
    if number > FORMAT:
        text = Text("This file is from a newer Scorepad. Upgrade this server, and try again.")
        raise RefusedError(Problem("newer_format", text))
    if not isinstance(given.get("matches"), list):
        raise damaged("matches")
    head = json.loads(compact_json(given | {"matches": []}))
    return ExportFile(_checked(Export, head), given["matches"])


def _with_emoji_escaped(content: bytes) -> bytes:
    """Replace emoji with JSON escapes, to save memory.

    One emoji makes Python store a whole string in four bytes for each character.
    """
    if b"\0" in content:  # It is not UTF-8.
        return content
    return _EMOJI.sub(lambda it: json.dumps(it[0].decode())[1:-1].encode(), content, _MOST_ESCAPED)


def _checked(shape: type[SomePart], given: object, *path: object) -> SomePart:
    try:
        return shape.model_validate(given)
    except ValidationError as error:
        where = ".".join(map(str, (*path, *error.errors()[0]["loc"])))
        raise damaged(excerpt(where)) from error


def damaged(where: str, why: Text | None = None) -> RefusedError:
    why = why or Text("Something is missing there, or is of the wrong kind.")
    text = Text("The file is damaged at “%(where)s”. %(why)s", where=where, why=why)
    return RefusedError(Problem("damaged_export", text))


@contextmanager
def reading(where: str) -> Iterator[None]:
    """Report a refusal in the block as damage at the place `where` in the file."""
    try:
        yield
    except RefusedError as refusal:
        raise damaged(where, in_its_deal(refusal.problems[0])) from refusal


def compact_json(value: object) -> bytes:
    """Write `value` as JSON without spaces, with any bytes in it as an empty string.

    Raises `NotJsonError` for what Python parses but can't be stored, such as NaN.
    """
    try:
        return json.dumps(
            value, ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=lambda _: ""
        ).encode()
    except UnicodeEncodeError as error:
        before = error.object[max(0, error.start - 30) : error.start]
        text = Text("This JSON has half of a character after “%(before)s”.", before=before)
    except (ValueError, RecursionError):
        text = Text("This JSON has a value that can’t be stored, such as NaN.")
    raise NotJsonError(Problem("not_json", text))
