"""What a win changed in the standings, in words."""

from collections.abc import Sequence

from scorepad.core.text import Plural, Text
from scorepad.standings.operations.passing import Passing
from scorepad.storage.models import Player

_MOST_NAMES = 3


def who_passes(passing: Passing) -> Text:
    who, count = [player.name for player in passing.winners], len(passing.winners)
    if passing.passed:
        whom = _named(passing.passed)
        return Plural("%(who)s passes %(whom)s", "%(who)s pass %(whom)s", count, who=who, whom=whom)
    return Plural(
        "%(who)s draws level with %(whom)s",
        "%(who)s draw level with %(whom)s",
        count,
        who=who,
        whom=_named(passing.caught),
    )


def place_reached(passing: Passing) -> Text:
    season, year = passing.table
    table = season.name if season else str(year) if year else Text("All time")
    if passing.is_shared:
        return Text("Joint number %(place)s · %(table)s", place=passing.place, table=table)
    return Text("Number %(place)s · %(table)s", place=passing.place, table=table)


def _named(players: Sequence[Player]) -> list[str] | Text:
    if len(players) > _MOST_NAMES:
        return Text("%(number)s players", number=len(players))
    return [player.name for player in players]
