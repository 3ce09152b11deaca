"""A game's blocks while they are edited: what they are called, and adding to them."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from scorepad.core.schemas import with_defaults
from scorepad.games.pad.names import LAST_NAMES, NAMES
from scorepad.games.pad.rules import MAX_OPTIONS, MAX_ROWS, ROWS, TWISTS
from scorepad.i18n.words import say

Block = dict[str, Any]

_OUR_NAMES = NAMES | LAST_NAMES


def name_of(block: Block) -> str:
    """Return the name that the group gave it, or else ours in the reader's language."""
    return block["name"] or say(_OUR_NAMES.get(block["key"], ""))


class Draft:
    """Changes the blocks in place. Each `add…` returns the path of the blank to fill in next."""

    def __init__(self, blocks: dict[str, Any]) -> None:
        self.blocks = blocks
        self.rows: list[Block] = blocks["rows"]

    def keep_our_names(self) -> None:
        """Leave a name that nobody has changed to be translated for each reader."""
        options = [option for row in self.rows for option in row.get("options", ())]
        for block in filter(None, [*self.rows, *options, self.blocks["last_name"]]):
            if block["name"] == name_of(block | {"name": None}):
                block["name"] = None

    def add(self, kind: str) -> str:
        """Add a block, and any rows that it needs."""
        had = len(self.rows)
        blank = self._add(kind)
        return f"rows.{had}.name" if len(self.rows) > had else blank

    def _add(self, kind: str) -> str:
        match kind:
            case "number" | "mark" | "choice":
                self._new_row(kind)
            case "twists":
                twist = {"number": self._row("number"), "mark": self._row("mark"), "times": 2}
                self.blocks[kind] += with_defaults([twist], TWISTS.schema)
                return f"twists.{len(self.blocks[kind]) - 1}.mark"
            case "collecting":
                rows = {"mark": self._row("mark"), "number": self._row("number")}
                self.blocks[kind] = {**rows, "others_get": "zero"}
                return "collecting.mark"
            case "drops":
                self.blocks[kind].append({"at": "", "to": "", "once": False})
                return f"drops.{len(self.blocks[kind]) - 1}.at"
            case "mark_count":
                self.blocks[kind] = {"mark": self._row("mark", held_by="any"), "times": ""}
                return "mark_count.times"
            case "last_name":
                self.blocks[kind] = {"key": None, "name": None}
                return "last_name.name"
        return ""

    def add_option(self, path: str) -> str:
        options = self._lists().get(path)
        if options is None or len(options) >= MAX_OPTIONS or path in self.blocks:
            return ""
        key = _unused("option", {each["key"] for each in options})
        options.append({"key": key, "name": None, "points": 0})
        return f"{path}.{len(options) - 1}.name"

    def remove(self, path: str) -> None:
        """Remove an item of a list. A block that uses it stays, and is then refused."""
        within, _, place = path.rpartition(".")
        items = self._lists().get(within, [])
        items[:] = [item for index, item in enumerate(items) if str(index) != place]

    def _lists(self) -> dict[str, list[Block]]:
        lists = {key: value for key, value in self.blocks.items() if isinstance(value, list)}
        choices = ((index, row) for index, row in enumerate(self.rows) if "options" in row)
        return lists | {f"rows.{index}.options": row["options"] for index, row in choices}

    def _row(self, kind: str, held_by: str = "one") -> str:
        """Return the key of the last row of this kind, or else of a new one."""
        keys = [row["key"] for row in self.rows if row["kind"] == kind]
        return keys[-1] if keys else self._new_row(kind, held_by)

    def _new_row(self, kind: str, held_by: str = "one") -> str:
        key = _unused(kind, set(self._keys_in_use()))
        options = [{"key": "option_1"}, {"key": "option_2"}]
        row = {"key": key, "kind": kind, "held_by": held_by, "options": options}
        if len(self.rows) < MAX_ROWS:
            self.rows += with_defaults([row], ROWS.schema)  # It keeps the parts of its kind.
        return key

    def _keys_in_use(self) -> Iterator[str]:
        """A removed row's key counts while a block refers to it."""
        others = [*self.blocks["twists"], self.blocks["collecting"], self.blocks["mark_count"]]
        for block in filter(None, [*self.rows, *others]):
            yield from (block[part] for part in ("key", "mark", "number") if part in block)


def _unused(kind: str, taken: set[str]) -> str:
    return next(key for number in count(1) if (key := f"{kind}_{number}") not in taken)
