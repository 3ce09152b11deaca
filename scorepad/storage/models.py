"""The tables. They hold what was entered, and a few derived values such as totals and places."""

import secrets
from datetime import UTC, date, datetime
from itertools import groupby
from typing import TYPE_CHECKING, Any, TypedDict
from zoneinfo import ZoneInfo

from sqlalchemy import (
    JSON,
    ColumnElement,
    ForeignKey,
    Index,
    Text,
    UniqueConstraint,
    case,
    false,
    func,
    or_,
    select,
)
from sqlalchemy.orm import (
    InstrumentedAttribute,
    Mapped,
    column_property,
    mapped_column,
    relationship,
)

from scorepad.engine.deal import Deal
from scorepad.engine.scoresheet import Scoresheet, plain_values, title_in
from scorepad.games.registry import GAMES
from scorepad.storage.database import Base

# Each is one character from Unicode 6.0, which old phones can draw. Exports hold them,
# so never remove one.
EMOJI = tuple("🐈🐶🐰🐻🐼🐯🐒🐸🐷🐧🐢🐙🐝🐴🌻🍀🍓🌙🌈⚽🎸🚀👻")
# Without this SQLite reuses a deleted row's id, and an old link would open the wrong thing.
_NEVER_REUSE_IDS = {"sqlite_autoincrement": True}


def new_secret() -> str:
    """128 random bits as hex digits, which chat apps and shells leave intact."""
    return secrets.token_hex(16)


def new_public_id() -> str:
    return secrets.token_hex(8)


def new_mark() -> str:
    return secrets.token_hex(4)


def utc_now() -> datetime:
    """The time as it is stored: in UTC, and without an offset, which SQLite would drop."""
    return datetime.now(UTC).replace(tzinfo=None)


def _belongs_to(table: str, **options: Any) -> Mapped[int]:
    return mapped_column(ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


class Group(Base):
    __tablename__ = "groups"
    __table_args__ = _NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    # Not secret, and never replaced: phones file their drafts under it.
    public_id: Mapped[str] = mapped_column(Text, unique=True, default=new_public_id)
    name: Mapped[str | None] = mapped_column(Text)
    time_zone: Mapped[str] = mapped_column(Text)
    edit_key: Mapped[str] = mapped_column(Text, unique=True, default=new_secret)
    view_key: Mapped[str] = mapped_column(Text, unique=True, default=new_secret)
    token: Mapped[str | None] = mapped_column(Text, unique=True)
    deleted_at: Mapped[datetime | None] = mapped_column(index=True)
    restoring_since: Mapped[datetime | None] = mapped_column(index=True)  # Null once restored.
    if TYPE_CHECKING:
        first_players: Mapped[str | None]  # Mapped at the end of this module.

    def local_time(self, moment: datetime) -> datetime:
        return moment.replace(tzinfo=UTC).astimezone(ZoneInfo(self.time_zone))

    def today(self) -> date:
        return self.local_time(utc_now()).date()


class Player(Base):
    __tablename__ = "players"
    __table_args__ = (UniqueConstraint("group_id", "folded_name"), _NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    group_id: Mapped[int] = _belongs_to("groups")
    name: Mapped[str] = mapped_column(Text)
    folded_name: Mapped[str] = mapped_column(Text)
    colour: Mapped[int]
    emoji: Mapped[str | None] = mapped_column(Text)
    retired: Mapped[bool] = mapped_column(default=False)
    # Earlier names, and those of players merged into this one. Each still finds the player.
    aliases: Mapped[list[str]] = mapped_column(JSON, default=list)
    import_id: Mapped[int | None]  # The import that added them.


class RuleSet(Base):
    __tablename__ = "rule_sets"
    __table_args__ = _NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    group_id: Mapped[int] = _belongs_to("groups", index=True)
    game: Mapped[str] = mapped_column(Text)
    name: Mapped[str] = mapped_column(Text)
    preset: Mapped[str] = mapped_column(Text)
    changes: Mapped[dict[str, Any]] = mapped_column(JSON)
    is_default: Mapped[bool] = mapped_column(default=False)

    @property
    def title(self) -> str:
        """The name of the group's own game that these rules define. Empty for house rules."""
        return title_in(self.changes)

    @property
    def rules(self) -> dict[str, Any]:
        """The value of every rule: the preset's, with `changes` applied.

        Use this to carry the rules to another preset, where `changes` alone would give other
        values.
        """
        return {**GAMES[self.game].preset_by_key[self.preset].rules, **self.changes}


class Seat(Base):
    __tablename__ = "seats"

    match_id: Mapped[int] = _belongs_to("matches", primary_key=True)
    side: Mapped[int] = mapped_column(primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    # Checked at commit, so that a group's players and matches can be deleted in any order.
    player_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", deferrable=True, initially="DEFERRED"), index=True
    )
    # The side's place, in a match that counts in the standings. Place 1 is a win.
    place: Mapped[int | None]
    # Set if the side went home early or never played. See `absences` in engine/seating.py.
    absence: Mapped[str | None] = mapped_column(Text)

    player: Mapped[Player | None] = relationship(lazy="joined")


class Match(Base):
    """A match. Its deals are one JSON column, since they are always read and replayed together."""

    __tablename__ = "matches"
    __table_args__ = (
        UniqueConstraint("group_id", "token"),
        Index(None, "group_id", "played_on", "id"),
        Index(None, "group_id", "finished", "discarded", "played_on", "id"),
        Index(None, "group_id", "mark"),
        _NEVER_REUSE_IDS,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str] = mapped_column(Text, unique=True, default=new_public_id)
    group_id: Mapped[int] = _belongs_to("groups")
    version: Mapped[int] = mapped_column(default=1)
    game: Mapped[str] = mapped_column(Text)
    preset: Mapped[str] = mapped_column(Text)
    played_on: Mapped[date]
    first_dealer: Mapped[int]
    ended: Mapped[str | None] = mapped_column(Text)
    discarded: Mapped[bool] = mapped_column(default=False)
    rematch_of_id: Mapped[int | None] = mapped_column(
        ForeignKey("matches.id", ondelete="SET NULL"), unique=True
    )
    # The request that created the match and what it asked for, so that a repeat creates nothing.
    token: Mapped[str | None] = mapped_column(Text)
    request_digest: Mapped[str | None] = mapped_column(Text)
    # The import or draw that made the match. SQLite can't add foreign keys without a rebuild.
    import_id: Mapped[int | None] = mapped_column(index=True)
    draw_id: Mapped[int | None] = mapped_column(index=True)
    table_number: Mapped[int | None]
    # Never null, but SQLite can't add NOT NULL without rebuilding the table.
    table_key: Mapped[str] = mapped_column(
        Text, unique=True, index=True, nullable=True, default=new_secret
    )
    # When its deals or terms last changed. Never null either.
    changed_at: Mapped[datetime] = mapped_column(nullable=True, default=utc_now)
    # Derived, and written with every change, so that lists and standings need no replay.
    finished: Mapped[bool]
    folded_title: Mapped[str] = mapped_column(Text)
    scoring_version: Mapped[int] = mapped_column(index=True)
    totals: Mapped[list[int] | None] = mapped_column(JSON(none_as_null=True))  # If it is scored.
    lowest_wins: Mapped[bool] = mapped_column(default=False, server_default=false())
    feats: Mapped[list[list[Any]] | None] = mapped_column(JSON(none_as_null=True))  # For records.

    rules: Mapped[dict[str, Any]] = mapped_column(JSON)
    # The values that "Play on" replaced, which a rematch goes back to.
    rules_set_aside: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    final_totals: Mapped[list[int] | None] = mapped_column(JSON(none_as_null=True))
    starting_totals: Mapped[list[int] | None] = mapped_column(JSON(none_as_null=True))
    named_winners: Mapped[list[int] | None] = mapped_column(JSON(none_as_null=True))
    totals_when_named: Mapped[list[int] | None] = mapped_column(JSON(none_as_null=True))
    house_rules: Mapped[str | None] = mapped_column(Text)  # The rule set that it began with.
    note: Mapped[str | None] = mapped_column(Text)
    deals: Mapped[list[Deal]] = mapped_column(JSON)
    # An id for each deal and side, which it keeps when it moves. These and `mark` are never null.
    deal_ids: Mapped[list[str]] = mapped_column(JSON, nullable=True)
    side_ids: Mapped[list[str]] = mapped_column(JSON, nullable=True)
    # Random, and new with each change. After a backup is restored, a version number can be used
    # twice, and the mark tells the two states apart.
    mark: Mapped[str] = mapped_column(Text, nullable=True)

    seats: Mapped[list[Seat]] = relationship(
        order_by=(Seat.side, Seat.position), cascade="all, delete-orphan", passive_deletes=True
    )

    def players_by_side(self) -> list[list[Player | None]]:
        sides = groupby(self.seats, lambda seat: seat.side)
        return [[seat.player for seat in seats] for _, seats in sides]

    def scoresheet(self) -> Scoresheet:
        game = GAMES[self.game]
        return Scoresheet(
            game=game,
            preset=game.preset_by_key[self.preset],
            rules=self.rules,
            sides=[[p.name if p else None for p in players] for players in self.players_by_side()],
            **plain_values(self),
        )


def next_version() -> dict[str, Any]:
    """The values that give each match a new version in a bulk UPDATE."""
    return {"version": Match.version + 1, "mark": new_mark()}


class Change(Base):
    """One line of a match's log. `LogLine` in engine/actions/state.py explains the columns."""

    __tablename__ = "changes"
    __table_args__ = (UniqueConstraint("match_id", "token"), _NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    match_id: Mapped[int] = _belongs_to("matches")
    at: Mapped[datetime] = mapped_column(default=utc_now)
    kind: Mapped[str] = mapped_column(Text)
    number: Mapped[int]
    token: Mapped[str | None] = mapped_column(Text)
    fingerprint: Mapped[str | None] = mapped_column(Text)
    deal_id: Mapped[str] = mapped_column(Text, nullable=True)  # Never null.
    target: Mapped[str | None] = mapped_column(Text)
    after: Mapped[str | None] = mapped_column(Text)
    sender: Mapped[str | None] = mapped_column(Text)  # Tells browsers apart, and names nobody.
    before: Mapped[Deal | None] = mapped_column(JSON(none_as_null=True))


class Terms(TypedDict):
    """Everything but its deals that decides a match's result and where it counts."""

    sides: list[list[int | None]]  # Players' ids, so that a renamed player leaves no name behind.
    first_dealer: int
    rules: dict[str, Any]
    played_on: str
    ended: str | None
    named_winners: list[int] | None
    final_totals: list[int] | None
    starting_totals: list[int] | None
    discarded: bool


class Revision(Base):
    """A match's terms as they were before one change to them."""

    __tablename__ = "revisions"
    __table_args__ = _NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    match_id: Mapped[int] = _belongs_to("matches", index=True)
    at: Mapped[datetime] = mapped_column(default=utc_now)
    before: Mapped[Terms] = mapped_column(JSON)


class Season(Base):
    """A saved view of the standings. Matches belong to it by their day."""

    __tablename__ = "seasons"
    __table_args__ = _NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    group_id: Mapped[int] = _belongs_to("groups", index=True)
    name: Mapped[str] = mapped_column(Text)
    since: Mapped[date | None]
    until: Mapped[date | None]
    game: Mapped[str | None] = mapped_column(Text)
    title: Mapped[str | None] = mapped_column(Text)
    rank_by: Mapped[str] = mapped_column(Text)
    best_days: Mapped[int | None]
    min_played: Mapped[int | None]
    token: Mapped[str | None] = mapped_column(Text)  # Of the request that made it.


class Attendance(Base):
    __tablename__ = "attendances"

    draw_id: Mapped[int] = _belongs_to("draws", primary_key=True)
    player_id: Mapped[int] = _belongs_to("players", primary_key=True, index=True)
    sat_out: Mapped[bool]


class Draw(Base):
    """One round of a club night, and who came to it. Its matches have its id in `draw_id`."""

    __tablename__ = "draws"
    __table_args__ = (UniqueConstraint("group_id", "token"), _NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    group_id: Mapped[int] = _belongs_to("groups")
    game: Mapped[str] = mapped_column(Text)
    played_on: Mapped[date]
    token: Mapped[str | None] = mapped_column(Text)
    request_digest: Mapped[str | None] = mapped_column(Text)

    attendances: Mapped[list[Attendance]] = relationship(
        cascade="all, delete-orphan", passive_deletes=True
    )


class Import(Base):
    """An imported file. Its matches and new players hold its id, so that it can be undone."""

    __tablename__ = "imports"
    __table_args__ = _NEVER_REUSE_IDS

    id: Mapped[int] = mapped_column(primary_key=True)
    group_id: Mapped[int] = _belongs_to("groups", index=True)
    at: Mapped[datetime] = mapped_column(default=utc_now)
    name: Mapped[str] = mapped_column(Text)
    # A digest of a table's headings, and what was chosen for it, to offer the same again.
    headings: Mapped[str | None] = mapped_column(Text)
    choices: Mapped[dict[str, Any]] = mapped_column(JSON, default=dict)
    # While it is being written or taken out, its matches and players are hidden.
    pending: Mapped[bool] = mapped_column(default=False)


class Receipt(Base):
    """The answer that a form got, kept so that a repeat of the request gets the same answer."""

    __tablename__ = "receipts"

    request: Mapped[str] = mapped_column(Text, primary_key=True)  # A digest of all that was sent.
    sender: Mapped[str] = mapped_column(Text, index=True)  # A digest of the browser and its link.
    at: Mapped[datetime] = mapped_column(default=utc_now, index=True)
    location: Mapped[str] = mapped_column(Text)
    messages: Mapped[list[str]] = mapped_column(JSON)
    new_key: Mapped[str | None] = mapped_column(Text)  # If the form replaced the sender's link.


class Handover(Base):
    """The keys that one browser offers to another, under a code that works once."""

    __tablename__ = "handovers"

    code: Mapped[str] = mapped_column(Text, primary_key=True, default=new_secret)
    keys: Mapped[list[str]] = mapped_column(JSON)
    expires_at: Mapped[datetime]
    # Each tells a browser apart, and names nobody.
    giver: Mapped[str] = mapped_column(Text)
    taker: Mapped[str | None] = mapped_column(Text)

    @property
    def is_open(self) -> bool:
        return self.taker is None and self.expires_at > utc_now()


def not_pending(
    import_id: InstrumentedAttribute[int | None], group_id: int | InstrumentedAttribute[int]
) -> ColumnElement[bool]:
    """The condition that hides the matches or players of a pending import, by their `import_id`."""
    pending = select(Import.id).where(Import.group_id == group_id, Import.pending)
    # Usually no import is pending, and then the first test spares the database the other two.
    return or_(~pending.exists(), import_id.is_(None), import_id.not_in(pending))


# For a query that finds a few matches without knowing their group.
MATCH_IS_SHOWN = not_pending(Match.import_id, Match.group_id)
PLAYER_IS_ACTIVE = ~Player.retired & not_pending(Player.import_id, Player.group_id)

# A group with no name is called after its first five players. Their names, one to a line, are
# loaded with the group, so that no page needs a query for them and they are never out of date.
_first_players = (
    select(Player.name)
    .where(Player.group_id == Group.id, PLAYER_IS_ACTIVE)
    .order_by(Player.id)
    .limit(5)
    .correlate(Group)
    .subquery()
)
_their_names = select(func.aggregate_strings(_first_players.c.name, "\n")).scalar_subquery()
Group.first_players = column_property(case((Group.name.is_(None), _their_names)))
