"""Finds the imported results that a group has already.

Each stored match is paired with at most one row, so two equal results on one day both count.
"""

import secrets
from collections import Counter, deque
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from datetime import date
from functools import lru_cache
from itertools import groupby, islice
from typing import NamedTuple

from sqlalchemy import select

from scorepad.core.json_values import digest
from scorepad.core.values import fold_name
from scorepad.known_games import known_game, ready_made_named
from scorepad.matches.operations.history import Selection
from scorepad.players.operations.roster import Roster
from scorepad.storage.database import db
from scorepad.storage.models import Match, Seat
from scorepad.transfer.operations.game_names import game_named
from scorepad.transfer.operations.importing.scoresheets import Placed
from scorepad.transfer.operations.old_results import Side

Team = tuple[str, ...]  # Folded names, sorted. A guest's name is empty.

_ORIGINS = ("sheet", "play")
_ALIKE_TRIED = 50


class Facts(NamedTuple):
    """The facts by which two matches are compared."""

    game: tuple[str, str]
    played_on: date
    teams: Sequence[Team]
    totals: Sequence[int] | None

    def with_each(self, values: Sequence[int], without: Collection[str] = ()) -> Hashable:
        """Return a key that pairs each team with its value, whatever the order of the sides."""
        pairs = zip(self.teams, values, strict=True)
        kept = sorted(pair for pair in pairs if not any(name in without for name in pair[0]))
        return self.game, self.played_on, tuple(kept)

    def scores(self) -> set[tuple[Team, int]]:
        return set(zip(self.teams, self.totals or (), strict=True))


class Stored(NamedTuple):
    id: int
    facts: Facts
    won: list[bool]
    origin: str | None  # If it was imported.
    discarded: bool
    import_id: int | None  # Imports by the first release have none.


class Duplicates(NamedTuple):
    found: dict[int, Stored]  # By index among the rows.
    # How many new rows are stored under another game, by that game's key and title.
    other_games: Counter[tuple[str, str]]
    # Earlier imports that seem to be this sheet, read in another way.
    alike_imports: list[int | None]


def new_token(placed: Placed) -> str:
    """Return a token for an imported match.

    It begins with the origin, which a later import finds.
    """
    return f"{_origin(placed)}-{secrets.token_hex(6)}"


def find_duplicates(
    roster: Roster,
    rows: Sequence[Placed],
    skipped_names: Collection[str],
    same_file: Collection[int],
) -> Duplicates:
    """Pair rows with stored matches: by origin, then by totals, and then by who won.

    `skipped_names` are the headings of columns that any import has left out. A row still pairs with
    a match that differs only by those players. `same_file` has the ids of the imports with this
    file's name or headings.
    """
    stored = sorted(_stored(roster), key=lambda match: match.discarded)
    if not stored:
        return Duplicates({}, Counter(), [])
    facts = [_facts(row) for row in rows]
    pairing = _Pairing(len(rows), stored)
    # The origin still pairs a match that has been corrected since it was imported.
    pairing.pair(lambda match: match.origin, lambda row: _origin(rows[row]))
    pairing.pair(lambda match: _by_totals(match.facts), lambda row: _by_totals(facts[row]))

    def by_winners(row: int) -> Hashable:
        winners = rows[row].winners()
        return facts[row].with_each([side in winners for side in range(len(facts[row].teams))])

    pairing.pair(lambda match: None if match.facts.totals else _as_won(match), by_winners)
    pairing.pair(_as_won, lambda row: None if facts[row].totals else by_winners(row))
    skipped = {_folded(roster, name) for name in skipped_names}
    if skipped:
        pairing.pair(
            lambda match: _by_totals(match.facts, skipped) if match.origin else None,
            lambda row: _by_totals(facts[row], skipped),
            fits=lambda match, row: _is_same_but_for_skipped(match.facts, facts[row], skipped),
        )
    found = pairing.found
    taken = {match.id for match in found.values()}
    others = [match for match in stored if match.id not in taken and not match.discarded]
    new = [each for row, each in enumerate(facts) if row not in found]
    return Duplicates(
        found, _other_games(others, new), _alike_imports(stored, others, new, same_file)
    )


def _other_games(others: list[Stored], new: list[Facts]) -> Counter[tuple[str, str]]:
    def in_any_game(facts: Facts) -> Hashable:
        return facts.played_on, tuple(sorted(facts.scores())) if facts.totals else None

    scored = [match.facts for match in others if match.facts.totals]
    games = {in_any_game(facts): facts.game for facts in scored}
    return Counter(game for facts in new if (game := games.get(in_any_game(facts))))


def _alike_imports(
    stored: list[Stored], others: list[Stored], new: list[Facts], same_file: Collection[int]
) -> list[int | None]:
    """Return the imports in which most matches look like a new row, yet were paired with none.

    A match looks like a row if it has the same day or the same scores. For an import in
    `same_file`, it is enough that most of its unpaired matches do.
    """
    days = {facts.played_on for facts in new}
    scores = {frozenset(facts.scores()) for facts in new if facts.totals}
    sizes = Counter(match.import_id for match in stored if match.origin)
    unpaired: dict[int | None, list[bool]] = {}
    for match in (match for match in others if match.origin):
        facts = match.facts
        is_alike = facts.played_on in days or (facts.totals and frozenset(facts.scores()) in scores)
        unpaired.setdefault(match.import_id, []).append(bool(is_alike))
    return [
        key
        for key, alike in unpaired.items()
        if 2 * sum(alike) > (len(alike) if key in same_file else sizes[key])
    ]


class _Pairing:
    def __init__(self, rows: int, stored: list[Stored]) -> None:
        self.found: dict[int, Stored] = {}
        self._rows, self._stored = rows, stored

    def pair(
        self,
        of_match: Callable[[Stored], Hashable],
        of_row: Callable[[int], Hashable],
        fits: Callable[[Stored, int], bool] = lambda _match, _row: True,
    ) -> None:
        """Pair the remaining rows and matches that have equal keys. None pairs with nothing."""
        taken = {match.id for match in self.found.values()}
        waiting: dict[Hashable, deque[Stored]] = {}
        for match in self._stored:
            if match.id not in taken and (key := of_match(match)) is not None:
                waiting.setdefault(key, deque()).append(match)
        for row in range(self._rows if waiting else 0):
            if row not in self.found and (alike := waiting.get(of_row(row))):
                fitting = (match for match in islice(alike, _ALIKE_TRIED) if fits(match, row))
                if found := next(fitting, None):
                    alike.remove(found)
                    self.found[row] = found


def _by_totals(facts: Facts, without: Collection[str] = ()) -> Hashable:
    return facts.with_each(facts.totals, without) if facts.totals else None


def _as_won(match: Stored) -> Hashable:
    return match.facts.with_each(match.won)


def _is_same_but_for_skipped(one: Facts, other: Facts, skipped: set[str]) -> bool:
    fewer, more = sorted((one.scores(), other.scores()), key=len)
    return fewer <= more and any(skipped.isdisjoint(team) for team, _ in fewer)


def _folded(roster: Roster, name: str) -> str:
    return player.folded_name if (player := roster.find(name)) else fold_name(name)


def _origin(placed: Placed) -> str:
    """Return a digest that identifies a result in its file.

    Stored tokens begin with it, so the way it is computed must never change.
    """
    result, blank = placed
    if result.uuid:
        return f"play-{digest(result.uuid)}"
    outcomes = result.totals or [side in placed.winners() for side in range(len(result.sides))]
    scores = sorted(zip(map(_team, result.sides), outcomes, strict=True))
    return (
        f"sheet-{digest([blank.game.key, fold_name(blank.title), str(result.played_on), scores])}"
    )


@lru_cache(maxsize=4096)
def _team(side: Side) -> Team:
    return tuple(sorted(fold_name(name or "") for name in side))


@lru_cache(maxsize=1024)
def _game(key: str, preset: str, title: str) -> tuple[str, str]:
    """Return a game's key and title, going by its name alone.

    So "Hearts" on the pad equals the game of Hearts, and "Gurka" equals "Agurk".
    """
    if named := game_named(title) or ready_made_named(fold_name(title)):
        return named.key, ""
    return known_game(key, preset, fold_name(title), False)


def _facts(placed: Placed) -> Facts:
    result, blank = placed
    teams = [_team(tuple(side)) for side in blank.sides]
    game = _game(blank.game.key, blank.preset.key, blank.title)
    return Facts(game, result.played_on, teams, result.totals)


def _stored(roster: Roster) -> Iterator[Stored]:
    names = {player.id: player.folded_name for player in roster.players}
    about = (Match.id, Match.game, Match.preset, Match.folded_title, Match.played_on, Match.totals)
    query = (
        select(*about, Match.token, Match.discarded, Match.import_id)
        .add_columns(Seat.side, Seat.player_id, Seat.place)
        .join(Seat)
        .where(*Selection(roster.group_id, discarded=None).conditions())
        .order_by(Match.id, Seat.side)
    )
    rows = db.session.connection().execute(query)
    for _, seats in groupby(rows, lambda row: row.id):
        sides = [list(side) for _, side in groupby(seats, lambda row: row.side)]
        match = sides[0][0]
        teams = [_team(tuple(names.get(seat.player_id) for seat in side)) for side in sides]
        kind, _, rest = (match.token or "").partition("-")
        game = _game(match.game, match.preset, match.folded_title)
        yield Stored(
            id=match.id,
            facts=Facts(game, match.played_on, teams, match.totals),
            won=[side[0].place == 1 for side in sides],
            origin=f"{kind}-{rest.partition('-')[0]}" if kind in _ORIGINS else None,
            discarded=match.discarded,
            import_id=match.import_id,
        )
