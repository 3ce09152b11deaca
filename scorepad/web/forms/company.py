"""Who plays, on their way from a match or from one game's set-up form to another's."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from scorepad.engine.game import Lineup
from scorepad.engine.scoresheet import Scoresheet

_LINEUP = re.compile(r"([1-9][0-9]?)x([1-9])")


class Company(NamedTuple):
    """The line-up that they would like, whether or not the game has it. A guest has no name."""

    lineup: Lineup
    names: list[str]

    def as_inputs(self) -> dict[str, str]:
        named = {f"seat-{seat}": name for seat, name in enumerate(self.names) if name}
        return named | {"company": lineup_key(self.lineup)}

    def table_among(self, lineups: Iterable[Lineup]) -> Lineup:
        """Their own line-up; or else the nearest in size, with a seat for everyone if any has."""
        return min(
            lineups,
            key=lambda each: (
                each.seats < self.lineup.seats,
                abs(each.seats - self.lineup.seats),
                each.team_size != self.lineup.team_size,
            ),
        )


def lineup_key(lineup: Lineup) -> str:
    return f"{lineup.sides}x{lineup.team_size}"


def company_of(names: list[str], liked: Lineup) -> Company:
    """In the line-up that they like, or each on their own if they are too many or few for it."""
    return Company(liked if liked.seats == len(names) else Lineup(len(names)), names)


def company_at(scoresheet: Scoresheet) -> Company:
    names = [chair.name or "" for chair in scoresheet.chairs]
    return company_of(names, Lineup(len(scoresheet.sides), len(scoresheet.sides[0])))


def company_in(inputs: Mapping[str, str]) -> Company | None:
    if not (found := _LINEUP.fullmatch(inputs.get("company", ""))):
        return None
    lineup = Lineup(int(found[1]), int(found[2]))
    return Company(lineup, [inputs.get(f"seat-{seat}", "") for seat in range(lineup.seats)])
