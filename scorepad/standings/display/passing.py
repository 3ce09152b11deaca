"""What a win changed in the standings, in words."""

from scorepad.core.text import Plural, Text
from scorepad.standings.display.ranking_words import names_or_count
from scorepad.standings.operations.passing import Passing

_MOST_NAMES = 3


def who_passes(passing: Passing) -> Text:
    who, count = [player.name for player in passing.winners], len(passing.winners)
    if passing.passed:
        whom = names_or_count(passing.passed, _MOST_NAMES)
        return Plural("%(who)s passes %(whom)s", "%(who)s pass %(whom)s", count, who=who, whom=whom)
    return Plural(
        "%(who)s draws level with %(whom)s",
        "%(who)s draw level with %(whom)s",
        count,
        who=who,
        whom=names_or_count(passing.caught, _MOST_NAMES),
    )


def place_reached(passing: Passing) -> Text:
    season, year = passing.table
    table = season.name if season else str(year) if year else Text("All time")
    if passing.is_shared:
        return Text("Joint number %(place)s · %(table)s", place=passing.place, table=table)
    return Text("Number %(place)s · %(table)s", place=passing.place, table=table)
