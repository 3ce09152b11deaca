"""Records, drawn from the feats that are stored with matches."""

from collections import Counter, defaultdict
from itertools import zip_longest
from typing import Any, NamedTuple

from sqlalchemy import select

from scorepad.engine.game import Span
from scorepad.games.registry import GAMES
from scorepad.known_games import KnownGame, known_game
from scorepad.matches.operations.feats import COMEBACK, Feat
from scorepad.matches.operations.history import OLDEST_FIRST, Selection, matches_by_id
from scorepad.storage.database import db
from scorepad.storage.models import Match, Seat

_MOST_RECORDS = 5
_MOST_HOLDERS = 3

_Reached = list[
    tuple[Feat, int]
]  # Each time that a record was set or equalled, and the match's id.


class HeldRecord(NamedTuple):
    game: KnownGame
    holders: list[tuple[Feat, Match]]  # The first few times that the figure was reached.
    more_times: int


def records_of(selection: Selection) -> list[HeldRecord]:
    """Return a few records. For one game, these are all that it has."""
    chosen = _the_few(_records_by_game(selection))
    matches = matches_by_id({each for _, reached in chosen for _, each in reached[:_MOST_HOLDERS]})
    return [
        HeldRecord(
            game,
            [(feat, matches[match_id]) for feat, match_id in reached[:_MOST_HOLDERS]],
            len(reached[_MOST_HOLDERS:]),
        )
        for game, reached in chosen
    ]


def _the_few(by_game: dict[KnownGame, dict[str, _Reached]]) -> list[tuple[KnownGame, _Reached]]:
    """Take the games' own records in turn, and then the comeback of the first that has one."""
    own = [
        [(game, held[record.key]) for record in game.game.records if record.key in held]
        for game, held in by_game.items()
    ]
    in_turn = [each for turn in zip_longest(*own) for each in turn if each]
    comeback = [
        (game, held[COMEBACK.key]) for game, held in by_game.items() if COMEBACK.key in held
    ][:1]
    return in_turn[: _MOST_RECORDS - len(comeback)] + comeback


def _records_by_game(selection: Selection) -> dict[KnownGame, dict[str, _Reached]]:
    """Return each game's records by their keys, beginning with the game that has most feats."""
    known = {
        key: {record.key: record for record in (*game.records, COMEBACK)}
        for key, game in GAMES.items()
    }
    players = _players_with_careers(selection)
    careers: Counter[tuple[str, str, int]] = Counter()
    matches: Counter[KnownGame] = Counter()
    best: defaultdict[KnownGame, dict[str, _Reached]] = defaultdict(dict)
    for match_id, feats, game, preset, title, lowest_wins in _stored_feats(selection):
        its_game = known_game(game, preset, title, lowest_wins)
        matches[its_game] += 1
        held = best[its_game]
        for key, gain, side, came_from in feats:
            if not (record := known[game].get(key)):
                continue
            value = gain
            if record.span is Span.CAREER:
                if not (player_id := players.get((match_id, side))):
                    continue
                careers[game, key, player_id] += gain
                value = careers[game, key, player_id]
            if key not in held or value > held[key][0][0].value:
                held[key] = []
            elif value < held[key][0][0].value:
                continue
            held[key].append((Feat(record, value, side, came_from and tuple(came_from)), match_id))
    return {game: best[game] for game, _ in matches.most_common()}


def _stored_feats(selection: Selection) -> Any:
    facts = (Match.game, Match.preset, Match.folded_title, Match.lowest_wins)
    query = (
        select(Match.id, Match.feats, *facts)
        .where(*selection.conditions(), Match.feats.is_not(None))
        .order_by(*OLDEST_FIRST)
    )
    return db.session.connection().execute(query).all()


def _players_with_careers(selection: Selection) -> dict[tuple[int, int], int | None]:
    """Map each match and side to its first player, in the games that have a career record."""
    games = [key for key, game in GAMES.items() if any(r.span is Span.CAREER for r in game.records)]
    query = (
        select(Seat.match_id, Seat.side, Seat.player_id)
        .join(Match)
        .where(*selection.conditions(), Match.game.in_(games), Seat.position == 0)
    )
    rows = db.session.connection().execute(query).all()
    return {(match_id, side): player_id for match_id, side, player_id in rows}
