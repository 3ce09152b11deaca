"""Telling the team "Runa, Bo" from the person "Hansen, Runa"."""

import re

from scorepad.core.values import fold_name
from scorepad.transfer.old_results import LeftOut, OldResult, Reason, Side
from scorepad.transfer.spreadsheet.table import Column

_OVER_TEAMS = re.compile(r"(teams?|lag|pair|par|hold|joukkue)(\b|[\d_])", re.IGNORECASE)


def with_teams_parted(
    results: list[OldResult], columns: list[Column], left_out: LeftOut
) -> list[OldResult]:
    """Where nothing shows that they are teams, they stay names, and the user is told."""
    names = dict.fromkeys(name for each in results for side in each.sides for name in side if name)
    if not (with_commas := [name for name in names if _parts(name)[1:]]):
        return results
    is_said = any(_OVER_TEAMS.match(column.heading) for column in columns)
    if is_said or _change_partners(list(names)):
        return [each._replace(sides=tuple(map(_parted, each.sides))) for each in results]
    left_out[Reason.COMMA] = [f"“{name}”" for name in with_commas]
    return results


def _parted(side: Side) -> Side:
    return tuple(part for name in side for part in (_parts(name) if name else [name]))


def _parts(name: str) -> list[str]:
    return [part.strip() for part in name.split(",") if part.strip()] or [name]


def _change_partners(names: list[str]) -> bool:
    """A surname keeps to its side of the comma. A player stands on either, or alone."""
    split = [_parts(fold_name(name)) for name in names]
    alone = {parts[0] for parts in split if not parts[1:]}
    before = {parts[0] for parts in split if parts[1:]}
    after = {part for parts in split for part in parts[1:]}
    return len(before & (after | alone)) > 1 or any(alone >= set(p) for p in split if p[1:])
