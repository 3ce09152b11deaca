"""Who led when, put into words."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from scorepad.core.text import Text
from scorepad.standings.operations.history import Reign, longest, reigns
from scorepad.standings.ranking.standings import Standings
from scorepad.storage.models import Player

_MOST_NAMED = 4


class Headline(NamedTuple):
    words: Text
    day: date  # The evening that it is about.


class ReignRow(NamedTuple):
    players: Sequence[Player]  # Empty if they are too many to name.
    who: list[str] | Text
    since: date
    last_day: date | None  # None if the period has no end, and nobody has taken over.
    days: int
    is_longest: bool


def is_a_race(standings: Standings) -> bool:
    """Whether there is a lead to tell of. It takes two players, and a win."""
    return len(standings.rows) > 1 and standings.has_leaders


def reigns_to_tell(standings: Standings) -> list[Reign]:
    return reigns(standings) if is_a_race(standings) else []


def headline(told: Sequence[Reign]) -> Headline | None:
    """Say how the present leaders came to be first."""
    if not told:
        return None
    players, day, _ = told[-1]
    before = told[-2].players if told[1:] else []
    who, others = _named(players), _named([each for each in before if each not in players])
    if len(players) > 1:
        words = Text("%(who)s share the lead from %(day)s.", who=who, day=day)
    elif not before:
        words = Text("%(who)s took the lead on %(day)s.", who=who, day=day)
    elif players[0] in before:
        words = Text(
            "%(who)s pulled ahead of %(others)s on %(day)s.", who=who, others=others, day=day
        )
    else:
        words = Text("%(who)s passed %(others)s on %(day)s.", who=who, others=others, day=day)
    return Headline(words, day)


def reign_rows(told: Sequence[Reign], until: date | None, today: date) -> list[ReignRow]:
    """Return the reigns of a period that ends on `until`, the latest first."""
    end = min(until or today, today)
    longest_began = {reign.since for reign in longest(told, end)}
    return [
        ReignRow(
            reign.players if len(reign.players) <= _MOST_NAMED else [],
            _named(reign.players),
            reign.since,
            reign.until - timedelta(days=1) if reign.until else until,
            reign.days(end),
            reign.since in longest_began,
        )
        for reign in reversed(told)
    ]


def _named(players: Sequence[Player]) -> list[str] | Text:
    if len(players) > _MOST_NAMED:
        return Text("%(count)s players", count=len(players))
    return [player.name for player in players]
