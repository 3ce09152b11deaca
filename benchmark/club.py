"""A large club, written straight into the database: `python -m benchmark.club MATCHES`.

It has a player for every 20 matches and a season for every 250. Whatever its size it has met
weekly for four years, so a larger club has more tables and not more evenings.
"""

import json
import sys
from datetime import date, timedelta
from itertools import cycle
from random import Random
from typing import Any

from sqlalchemy import insert, select

from scorepad import create_app
from scorepad.demo.group import add_demo_group
from scorepad.games.registry import GAMES
from scorepad.house_rules.operations import rule_sets
from scorepad.matches.operations import history
from scorepad.matches.operations.history import Selection
from scorepad.players.operations.roster import Roster
from scorepad.seasons.operations import add_season, delete_season, seasons_of
from scorepad.storage.database import db, transaction
from scorepad.storage.models import Group, Match, Seat

MATCHES_PER_PLAYER, MATCHES_PER_SEASON = 20, 250
_SIMULATED = 50  # The rest are copies of these, on other days and with other players.
_WEEKS = 208
_UNIQUE = ("id", "public_id", "table_key")
_GAME = next(iter(GAMES))
_RANKINGS: tuple[dict[str, Any], ...] = (
    {"rank_by": "placings", "best_days": 8},
    {"rank_by": "wins"},
    {"rank_by": "points", "game": _GAME},
    {"rank_by": "wins", "min_played": 5},
)


def add_club(matches: int, players: int | None = None) -> Group:
    group = add_demo_group(_SIMULATED)
    with transaction():
        roster = Roster(group.id)
        for number in range(len(roster.players), players or matches // MATCHES_PER_PLAYER):
            roster.add(f"Member {number}")
        _copy_matches(group, matches - _SIMULATED, [player.id for player in roster.players])
        _replace_seasons(group, matches // MATCHES_PER_SEASON)
    return group


def _copy_matches(group: Group, copies: int, player_ids: list[int]) -> None:
    chance = Random(1)
    originals = cycle(list(history.every_match(Selection(group.id, finished=True))))
    copied = [next(originals) for _ in range(copies)]
    rows = [
        _columns(match, *_UNIQUE) | {"played_on": _evening(group, _WEEKS * number // copies)}
        for number, match in enumerate(copied)
    ]
    db.session.execute(insert(Match), rows)
    newest = select(Match.id).where(Match.group_id == group.id).order_by(Match.id.desc())
    ids = sorted(db.session.scalars(newest.limit(copies)))
    seats = [
        _columns(seat) | {"match_id": match_id, "player_id": player_id}
        for match_id, match in zip(ids, copied, strict=True)
        for seat, player_id in zip(
            match.seats, chance.sample(player_ids, len(match.seats)), strict=True
        )
    ]
    db.session.execute(insert(Seat), seats)


def _columns(row: Match | Seat, *but: str) -> dict[str, Any]:
    return {key: getattr(row, key) for key in row.__table__.columns.keys() if key not in but}  # noqa: SIM118


def _evening(group: Group, week: int) -> date:
    return group.today() - timedelta(weeks=_WEEKS - week)


def _replace_seasons(group: Group, count: int) -> None:
    """Give the group the costliest kind of season: finished, and holding most of the matches."""
    for season in seasons_of(group.id):
        delete_season(season)
    for number, ranking in zip(range(count), cycle(_RANKINGS)):
        period = {"from": _evening(group, number), "to": _evening(group, _WEEKS - 1)}
        add_season(group, {"name": f"Season {number + 1}", **period, **ranking})


def _values_for_routes(group: Group) -> dict[str, Any]:
    """Return a value for each variable in the URL rules."""
    finished = Selection(group.id, game=_GAME, finished=True)
    match = history.newest_matches(finished, 1)[0]
    return {
        "key": group.edit_key,
        "match_id": match.public_id,
        "id": match.public_id,
        "number": 1,
        "day": str(match.played_on),
        "player_id": match.seats[0].player_id,
        "other_id": match.seats[-1].player_id,
        "season_id": seasons_of(group.id)[0].id,
        "rule_set_id": rule_sets(group.id)[0].id,
        "game": match.game,
        "preset": match.preset,
        "table": "standings",
    }


def main() -> None:
    """Fill the database, and print the club's key and each GET route's address in it."""
    app = create_app()
    with app.app_context():
        values = _values_for_routes(add_club(int(sys.argv[1])))
        if db.engine.name == "postgresql":  # As autovacuum would have, over four years.
            with transaction():
                db.session.connection().exec_driver_sql("ANALYZE")
    routes = app.url_map.bind("")
    paths = {
        rule.endpoint: routes.build(rule.endpoint, {name: values[name] for name in rule.arguments})
        for rule in app.url_map.iter_rules()
        if "GET" in (rule.methods or ()) and rule.rule.startswith(("/g/", "/api/"))
    }
    json.dump({"key": values["key"], "paths": paths}, sys.stdout)


if __name__ == "__main__":
    main()
