"""Records, drawn from the feats that are stored with matches. In a tie, the first keeps it."""

from collections import Counter
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from scorepad.engine.game import Span
from scorepad.games.registry import GAMES
from scorepad.known_games import KnownGame, known_game
from scorepad.matches.operations.feats import COMEBACK, Feat
from scorepad.matches.operations.history import OLDEST_FIRST, Selection
from scorepad.storage.database import db
from scorepad.storage.models import Match, Seat


def records(selection: Selection) -> list[tuple[Feat, Match]]:
    """Return the records game by game, each with the match in which it was set."""
    held = _holders(selection)
    query = select(Match).where(Match.id.in_({match_id for _, match_id in held}))
    matches = {m.id: m for m in db.session.scalars(query.options(selectinload(Match.seats)))}
    return [(feat, matches[match_id]) for feat, match_id in held if match_id in matches]


def _holders(selection: Selection) -> list[tuple[Feat, int]]:
    known = {
        key: {record.key: record for record in (*game.records, COMEBACK)}
        for key, game in GAMES.items()
    }
    players = _players_with_careers(selection)
    careers: Counter[tuple[str, str, int]] = Counter()
    best: dict[KnownGame, dict[str, tuple[Feat, int]]] = {}
    for match_id, feats, game, preset, title, lowest_wins in _stored_feats(selection):
        held = best.setdefault(known_game(game, preset, title, lowest_wins), {})
        for key, gain, side, came_from in feats:
            if not (record := known[game].get(key)):
                continue
            value = gain
            if record.span is Span.CAREER:
                if not (player_id := players.get((match_id, side))):
                    continue
                careers[game, key, player_id] += gain
                value = careers[game, key, player_id]
            if key not in held or value > held[key][0].value:
                held[key] = Feat(record, value, side, came_from and tuple(came_from)), match_id
    return [held[key] for each, held in best.items() for key in known[each.game.key] if key in held]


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
