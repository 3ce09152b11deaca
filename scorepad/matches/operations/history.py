"""Choosing among a group's matches, and listing them newest first."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from sqlalchemy import ColumnElement, Select, exists, extract, func, select, tuple_
from sqlalchemy.orm import aliased, joinedload, selectinload

from scorepad.core.values import fold_name
from scorepad.engine.game import Preset
from scorepad.engine.rules import Rules
from scorepad.engine.scoresheet import title_in
from scorepad.games.registry import ANY_GAME
from scorepad.known_games import (
    READY_MADE,
    KnownGame,
    is_won_low,
    known_game,
    ready_made_named,
    titles_of,
)
from scorepad.storage.database import db
from scorepad.storage.models import Group, Match, Seat, not_pending, utc_now

OLDEST_FIRST = (Match.played_on, Match.id)

_NIGHT_ENDS = time(5)
_RECENT_MATCHES = 50


@dataclass(frozen=True)
class Selection:
    """Some of a group's matches. Both ends of the period are included.

    `game` and `title` choose as `of_game` in standings/ranking/results.py does.
    """

    group_id: int
    game: str | None = None
    title: str | None = None
    since: date | None = None
    until: date | None = None
    player_id: int | None = None
    finished: bool | None = None
    discarded: bool | None = False
    days: frozenset[date] | None = None
    public_ids: frozenset[str] | None = None
    # With `player_id`: only the matches that count, and where the two were opponents or partners.
    opponent_id: int | None = None
    partner_id: int | None = None

    def conditions(self) -> list[ColumnElement[bool]]:
        conditions = [Match.group_id == self.group_id, not_pending(Match.import_id, self.group_id)]
        if self.discarded is not None:
            conditions.append(Match.discarded == self.discarded)
        conditions += self._of_its_game()
        if self.since:
            conditions.append(Match.played_on >= self.since)
        if self.until:
            conditions.append(Match.played_on <= self.until)
        if self.days is not None:
            conditions.append(Match.played_on.in_(self.days))
        if self.public_ids is not None:
            conditions.append(Match.public_id.in_(self.public_ids))
        if self.player_id:
            conditions.append(Match.id.in_(self._of_its_players()))
        if self.finished is not None:
            conditions.append(Match.finished == self.finished)
        return conditions

    def _of_its_players(self) -> Select[int]:
        seated = select(Seat.match_id).where(Seat.player_id == self.player_id)
        if not (other_id := self.opponent_id or self.partner_id):
            return seated
        other = aliased(Seat)
        return seated.join(other, other.match_id == Seat.match_id).where(
            # Adding 0 keeps SQLite from going through all of the other's seats for each match.
            other.player_id + 0 == other_id,
            other.side != Seat.side if self.opponent_id else other.side == Seat.side,
            Seat.place.is_not(None),
        )

    def _of_its_game(self) -> Iterator[ColumnElement[bool]]:
        if self.game in READY_MADE:
            yield _counts_in(READY_MADE[self.game])
            return
        if self.game:
            yield Match.game == self.game
        if self.title is not None:
            yield _is_called(fold_name(self.title))


def _started_as(*ready_made: str) -> ColumnElement[bool]:
    return (Match.game == ANY_GAME.key) & Match.preset.in_(ready_made) & (Match.folded_title == "")


def _counts_in(preset: Preset) -> ColumnElement[bool]:
    is_named = Match.folded_title.in_(titles_of(preset))
    return _started_as(preset.key) | (is_named & (Match.lowest_wins == is_won_low(preset)))


def _is_called(folded_title: str) -> ColumnElement[bool]:
    has_it = Match.folded_title == folded_title
    if not folded_title:
        return has_it & ~_started_as(*READY_MADE)
    named = ready_made_named(folded_title)
    return has_it | _started_as(named.key) if named else has_it


def newest_matches(selection: Selection, most: int, after: Match | None = None) -> list[Match]:
    """Up to `most` matches, newest first, beginning after the match `after`.

    Pages begin at a match and not at an offset, so that new matches don't shift them.
    """
    query = select(Match).where(*selection.conditions()).options(selectinload(Match.seats))
    if after:
        query = query.where(tuple_(*OLDEST_FIRST) < (after.played_on, after.id))
    newest_first = (column.desc() for column in OLDEST_FIRST)
    return list(db.session.scalars(query.order_by(*newest_first).limit(most)))


def page_of_matches(
    selection: Selection, size: int, after: Match | None
) -> tuple[list[Match], Match | None]:
    """One page of matches, and the `after` for the next page, or None if this is the last."""
    matches = newest_matches(selection, size + 1, after)
    return matches[:size], matches[size - 1] if len(matches) > size else None


def every_match(selection: Selection) -> Iterator[Match]:
    """The selected matches, oldest first. They are loaded in batches, to limit memory."""
    query = select(Match).where(*selection.conditions()).options(selectinload(Match.seats))
    return iter(db.session.scalars(query.order_by(*OLDEST_FIRST).execution_options(yield_per=400)))


def matches_by_id(ids: set[int]) -> dict[int, Match]:
    query = select(Match).where(Match.id.in_(ids)).options(joinedload(Match.seats))
    return {match.id: match for match in db.session.scalars(query).unique()}


def highest_serial(group_id: int) -> int:
    """The highest database id among the group's matches. Any new match gets a higher one."""
    return db.session.scalar(select(func.max(Match.id)).where(Match.group_id == group_id)) or 0


def games_played(group_id: int) -> list[tuple[str, str]]:
    """Each game that the group has played, the most played first: its key, and an own title."""
    facts = (Match.game, Match.preset, Match.folded_title, Match.lowest_wins)
    first_of_each = (
        select(func.min(Match.id).label("id"), func.count().label("matches"))
        .where(*Selection(group_id).conditions())
        .group_by(*facts)
        .subquery()
    )
    firsts = (
        select(Match.rules, first_of_each.c.matches, *facts)
        .join(first_of_each, Match.id == first_of_each.c.id)
        .order_by(Match.id)
    )
    counts: Counter[KnownGame] = Counter()
    titles: dict[KnownGame, str] = {}
    for rules, matches, *its_facts in db.session.execute(firsts):
        known = known_game(*its_facts)
        counts[known] += matches
        titles.setdefault(known, known.folded_title and title_in(rules))
    return [(known.key, titles[known]) for known, _ in counts.most_common()]


def recent_appearances(group_id: int) -> Counter[int | None]:
    """How many of the group's latest matches each player has sat in, by the player's id."""
    recent = (
        select(Match.id)
        .where(*Selection(group_id).conditions())
        .order_by(*(column.desc() for column in OLDEST_FIRST))
        .limit(_RECENT_MATCHES)
    )
    return Counter(db.session.scalars(select(Seat.player_id).where(Seat.match_id.in_(recent))))


def rules_by_title(group_id: int, game: str) -> dict[str, Rules]:
    """The rules of the latest match under each folded title, as they were before any Play on."""
    latest_of_each = (
        select(func.max(Match.id))
        .where(*Selection(group_id, game).conditions(), Match.folded_title != "")
        .group_by(Match.folded_title)
    )
    latest = select(Match.folded_title, Match.rules, Match.rules_set_aside).where(
        Match.id.in_(latest_of_each)
    )
    return {title: rules | (usual or {}) for title, rules, usual in db.session.execute(latest)}


def years_played(selection: Selection) -> list[int]:
    """The years that have such matches, latest first."""
    years = select(extract("year", Match.played_on)).where(*selection.conditions())
    return sorted(map(int, db.session.scalars(years.distinct())), reverse=True)


def tonight(group: Group, moment: datetime | None = None) -> date:
    """The date for a match that is started on a page, now or at `moment` in UTC.

    Before five in the morning it is yesterday's date, if the group played yesterday.
    """
    now = group.local_time(moment or utc_now())
    yesterday = now.date() - timedelta(days=1)
    if now.time() < _NIGHT_ENDS and has_played(group, yesterday):
        return yesterday
    return now.date()


def has_played(group: Group, day: date) -> bool:
    that_day = Selection(group.id, since=day, until=day)
    return bool(db.session.scalar(select(exists().where(*that_day.conditions()))))


def is_first_played_out(match: Match) -> bool:
    """Whether the group has no other match that was played to its end, not counting imports."""
    others = exists().where(
        *Selection(match.group_id, finished=True).conditions(),
        Match.id != match.id,
        Match.import_id.is_(None),
        Match.ended.is_distinct_from("abandoned"),
    )
    return not db.session.scalar(select(others))
