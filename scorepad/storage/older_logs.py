"""Giving ids to a log from a release that knew deals only by their numbers.

Migration 0008 and the restoring of older exports both call this, so its results must not change.
"""

from collections.abc import Sequence
from typing import Any, TypedDict


class LineIds(TypedDict):
    deal_id: str
    target: str | None
    after: str | None


def ids_for_log(log: Sequence[Any], deal_ids: Sequence[str]) -> list[LineIds]:
    """The ids for each line of `log`, whose lines have `kind`, `number` and `token`.

    `deal_ids` are the ids of the match's present deals. The log is undone from its end, to find
    which deal had each line's number at the time.
    """
    ids, steps = list(deal_ids), _steps_by_undo_token(log)
    put_back: dict[str | None, str] = {}
    found = []
    for ordinal, line in reversed(list(enumerate(log))):
        index, is_removal = line.number - 1, line.kind == "removed"
        # Undoing its only step removed a deal, and no line says so.
        ids += [f"gone{ordinal}-{n}" for n in range(len(ids), line.number - is_removal)]
        if is_removal:
            ids.insert(index, put_back.get(f"put-back-{ordinal}", f"gone{ordinal}"))
        named = LineIds(deal_id=ids[index], target=None, after=None)
        if is_removal:
            named["after"] = ids[index - 1] if index else ""
        elif line.kind == "unstepped":
            named["target"] = steps.get(line.token)
        elif line.kind in ("added", "inserted"):
            put_back[line.token] = ids.pop(index)
        found.append(named)
    return found[::-1]


def _steps_by_undo_token(log: Sequence[Any]) -> dict[str | None, str]:
    """Map each token that an undo could have had to the token of the step that it undid.

    An undo's token was made from its step's token, or else from the step's place in the log.
    """
    steps: dict[str | None, str] = {}
    for ordinal, line in enumerate(log):
        if line.kind == "stepped":
            step = line.token or f"step{ordinal}"
            steps[f"undo{step[:60]}"] = steps[f"undostep{ordinal}"] = step
    return steps
