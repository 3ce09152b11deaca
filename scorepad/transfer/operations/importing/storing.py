"""Stores an import, and undoes it.

Writing 50,000 matches at once would keep every other table from saving for seconds. So they are
written in short transactions while the import is pending and hidden, and one UPDATE then shows them
all. What a killed server leaves stays hidden, and a later import deletes it.
"""

import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date, timedelta
from typing import Any, NamedTuple

from sqlalchemy import delete, exists, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from scorepad.core.problems import ConflictError, Problem
from scorepad.core.text import Text
from scorepad.core.values import fold_name
from scorepad.engine.scoresheet import Scoresheet
from scorepad.matches.operations.matches import build_match
from scorepad.players.operations.roster import MAX_PLAYERS, Roster, players_of
from scorepad.storage.database import db
from scorepad.storage.locks import group_lock
from scorepad.storage.models import Attendance, Import, Match, Player, Seat, utc_now

_BATCH = 1_000  # Seats and deals written, or matches deleted, in one transaction.
_PAUSE = 0.05  # Seconds. SQLite has no queue, so a waiting save needs a gap to get in.
_ABANDONED_AFTER = timedelta(hours=1)


class NewMatch(NamedTuple):
    scoresheet: Scoresheet
    played_on: date
    token: str


class Basis(NamedTuple):
    """The state that an import was planned against, which must still hold when it is published."""

    imports: frozenset[int]
    known_names: Collection[str]
    new_names: Collection[str]
    joined: Mapping[str, str]  # Further spellings, each with the name that it stands for.


class OutdatedError(ConflictError):
    def __init__(self) -> None:
        text = Text("The group changed during the import, so nothing was saved. Please try again.")
        super().__init__(Problem("import_overtaken", text))


def imports_of(group_id: int) -> list[Import]:
    """Return the group's finished imports, the latest first."""
    shown = select(Import).where(Import.group_id == group_id, ~Import.pending)
    return list(db.session.scalars(shown.order_by(Import.id.desc())))


def matches_by_import(group_id: int) -> dict[int | None, int]:
    own = select(Import.id).where(Import.group_id == group_id)
    counts = select(Match.import_id, func.count()).where(Match.import_id.in_(own))
    return dict(db.session.execute(counts.group_by(Match.import_id)).all())


def store_import(record: Import, basis: Basis, matches: Iterable[NewMatch]) -> None:
    """Store the matches so that all of them appear, or none.

    Only the last step, which publishes them, joins a transaction that the caller is in.
    """
    _delete_abandoned()
    with _short_transaction(record.group_id):
        roster = _begin(record, basis)
    import_id, group_id = record.id, record.group_id
    try:
        written = 0
        for batch in _batches(roster, matches):
            with _short_transaction(group_id):
                _require_same_imports(group_id, basis)
                written += _write(batch, import_id)
        with group_lock(group_id):
            _publish(record, basis, written)
    except Exception as error:
        db.session.rollback()
        _delete_import(import_id, group_id)
        if isinstance(error, IntegrityError):  # One of its players has been merged away.
            raise OutdatedError from error
        raise


def undo_import(group_id: int, import_id: int, aliases: Collection[str]) -> None:
    """Delete an import's matches, the `aliases` it added, and its players with no other match."""
    with _short_transaction(group_id):
        is_shown = (Import.id == import_id, Import.group_id == group_id, ~Import.pending)
        if not db.session.scalar(select(exists().where(*is_shown))):
            return
        _release_players(group_id, import_id, aliases)
        db.session.execute(update(Import).where(*is_shown).values(pending=True))
    _delete_import(import_id, group_id)


@contextmanager
def _short_transaction(group_id: int) -> Iterator[None]:
    with group_lock(group_id):
        yield
        db.session.commit()


def _begin(record: Import, basis: Basis) -> Roster:
    roster = Roster(record.group_id)
    _require_unchanged(roster, basis)
    record.pending = True
    db.session.add(record)
    db.session.flush()
    for name in basis.new_names:
        player = roster.add(name)
        player.import_id = record.id
        _free_the_name(player)
    return roster


def _free_the_name(player: Player) -> None:
    """Give a hidden player a placeholder as its folded name, so that the real name is free."""
    player.folded_name = f"\t{player.id}"  # No real name holds a tab.


def _require_same_imports(group_id: int, basis: Basis) -> None:
    if basis.imports != {each.id for each in imports_of(group_id)}:
        raise OutdatedError


def _require_unchanged(roster: Roster, basis: Basis) -> None:
    _require_same_imports(roster.group_id, basis)
    known = {roster.find(name) for name in basis.known_names} - {None}
    if (
        len(known) != len(basis.known_names)
        or any(map(roster.find, (*basis.new_names, *basis.joined)))
        or len(roster.players) + len(basis.new_names) > MAX_PLAYERS
    ):
        raise OutdatedError


def _batches(roster: Roster, matches: Iterable[NewMatch]) -> Iterator[list[Match]]:
    batch, size = [], 0
    for each in matches:
        batch.append(match := build_match(roster, *each))
        if (size := size + len(match.seats) + len(match.deals)) >= _BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _write(matches: list[Match], import_id: int) -> int:
    """Insert the matches and their seats. This bypasses the ORM, which is several times slower."""
    connection = db.session.connection()
    rows = [_values(match) | {"import_id": import_id} for match in matches]
    ids = dict(connection.execute(insert(Match).returning(Match.token, Match.id), rows).all())
    seats = [
        _values(seat) | {"match_id": ids[match.token], "player_id": seat.player and seat.player.id}
        for match in matches
        for seat in match.seats
    ]
    connection.execute(insert(Seat), seats)
    return len(matches)


def _values(row: Match | Seat) -> dict[str, Any]:
    columns = row.__table__.columns
    return {key: value for key, value in vars(row).items() if key in columns}


def _publish(record: Import, basis: Basis, written: int) -> None:
    _require_unchanged(Roster(record.group_id), basis)
    if db.session.scalar(select(func.count()).where(Match.import_id == record.id)) != written:
        raise OutdatedError  # The import took so long that it was deleted as abandoned.
    record.pending = False
    roster = Roster(record.group_id)
    for player in roster.players:
        if player.import_id == record.id:
            player.folded_name = fold_name(player.name)
        if spellings := [
            alias for alias, name in basis.joined.items() if roster.find(name) is player
        ]:
            player.aliases = [*player.aliases, *spellings]


def _release_players(group_id: int, import_id: int, aliases: Collection[str]) -> None:
    """Remove the import's aliases, and decide which of the players that it added will stay.

    A player who is only in later imports now belongs to the first of those. One who has played or
    attended otherwise belongs to no import. The rest are deleted with this import.
    """
    elsewhere = (
        select(Seat.player_id, Match.import_id)
        .join(Match)
        .where(Match.group_id == group_id, Match.import_id.is_distinct_from(import_id))
    )
    came_to_a_draw = select(Attendance.player_id).join(Player).where(Player.import_id == import_id)
    origins: dict[int | None, set[int | None]] = {}
    for player_id, origin in db.session.execute(elsewhere.distinct()):
        origins.setdefault(player_id, set()).add(origin)
    for player_id in db.session.scalars(came_to_a_draw.distinct()):
        origins[player_id] = {None}
    shown = {each.id for each in imports_of(group_id)}
    for player in players_of(group_id):
        player.aliases = [alias for alias in player.aliases if alias not in aliases]
        if player.import_id != import_id:
            continue
        seen_in = origins.get(player.id, set())
        if not seen_in:
            _free_the_name(player)
        else:
            player.import_id = min(shown & seen_in) if seen_in <= shown else None


def _delete_abandoned() -> None:
    abandoned = Import.pending & (Import.at < utc_now() - _ABANDONED_AFTER)
    for import_id, group_id in db.session.execute(
        select(Import.id, Import.group_id).where(abandoned)
    ).all():
        _delete_import(import_id, group_id)


def _delete_import(import_id: int, group_id: int) -> None:
    some = select(Match.id).filter_by(import_id=import_id, group_id=group_id).limit(_BATCH)
    while True:
        with _short_transaction(group_id):
            gone = db.session.connection().execute(delete(Match).where(Match.id.in_(some)))
        if gone.rowcount < _BATCH:
            break
        time.sleep(_PAUSE)
    with _short_transaction(group_id):
        its_own = (Player.import_id == import_id, Player.group_id == group_id)
        db.session.execute(delete(Player).where(*its_own))
        db.session.execute(delete(Import).where(Import.id == import_id))
