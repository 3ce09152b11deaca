"""Who led when, put into words."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from scorepad.core.text import Text
from scorepad.standings.display.ranking_words import names_or_count
from scorepad.standings.operations.history import Reign, history_of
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
    """Whether a lead means anything, which takes two players and a win."""
    return len(standings.rows) > 1 and bool(standings.crowned)


def reigns_to_tell(standings: Standings) -> list[Reign]:
    return history_of(standings).reigns if is_a_race(standings) else []


def headline(reigns: Sequence[Reign]) -> Headline | None:
    """Say how the present leaders came to be first."""
    if not reigns:
        return None
    players, day, _ = reigns[-1]
    before = reigns[-2].players if reigns[1:] else []
    who = names_or_count(players, _MOST_NAMED)
    others = names_or_count([each for each in before if each not in players], _MOST_NAMED)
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


def reign_rows(reigns: Sequence[Reign], until: date | None, today: date) -> list[ReignRow]:
    """Return the reigns of a period that ends on `until`, the latest first."""
    end = min(until or today, today)
    longest = max((reign.days(end) for reign in reigns), default=0)
    return [
        ReignRow(
            reign.players if len(reign.players) <= _MOST_NAMED else [],
            names_or_count(reign.players, _MOST_NAMED),
            reign.since,
            reign.until - timedelta(days=1) if reign.until else until,
            reign.days(end),
            reign.days(end) == longest,
        )
        for reign in reversed(reigns)
    ]
