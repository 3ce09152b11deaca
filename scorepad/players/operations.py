"""Finding, adding, changing, merging and forgetting a group's players."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import chain, zip_longest
from typing import Any

from sqlalchemy import String, cast, select, update
from sqlalchemy.orm import aliased

from scorepad.core.limits import MAX_NAME, MAX_NOTE, MAX_PARAGRAPHS
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import fold_name, read_name
from scorepad.engine.deal import Deal
from scorepad.engine.document import seated_twice
from scorepad.engine.rules import HOW_WE_PLAY
from scorepad.engine.scoresheet import Sides
from scorepad.screen.labels import COLOURS
from scorepad.storage.database import db
from scorepad.storage.locks import GoneError, group_lock
from scorepad.storage.models import (
    MATCH_IS_SHOWN,
    Attendance,
    Change,
    Group,
    Import,
    Match,
    Player,
    Receipt,
    Revision,
    RuleSet,
    Seat,
    new_mark,
    next_version,
    not_pending,
)
from scorepad.storage.revisions import replace_players

MAX_PLAYERS = 500

_BLANK = "…"
_KEY = re.compile(r"/g/(\w+)")
_LETTER_OR_DIGIT = r"[^\W_]"


def players_of(group_id: int) -> list[Player]:
    is_seen = (Player.group_id == group_id) & not_pending(Player.import_id, group_id)
    in_group = select(Player).where(is_seen).order_by(Player.id)
    return list(db.session.scalars(in_group.execution_options(populate_existing=True)))


class Roster:
    """A group's players, found by name or alias. Hold the group's lock to add any."""

    def __init__(self, group_id: int) -> None:
        self.group_id = group_id
        self.players = players_of(group_id)
        self._by_name = {
            fold_name(name): player
            for player in self.players
            for name in (*player.aliases, player.name)
        }

    def find(self, name: str) -> Player | None:
        return self._by_name.get(fold_name(name))

    def require_free(self, name: str, but_for: Player | None = None) -> None:
        if (holder := self.find(name)) and holder is not but_for:
            text = Text("That name belongs to %(name)s already.", name=holder.name)
            raise RefusedError(Problem("name_taken", text, "name"))

    def take_over(self, name: str) -> None:
        """Free a name that is only someone's alias, so that another player can have it."""
        folded = fold_name(name)
        if (holder := self.find(name)) and holder.folded_name != folded:
            holder.aliases = [alias for alias in holder.aliases if fold_name(alias) != folded]
            del self._by_name[folded]

    def add(self, name: str, aliases: tuple[str, ...] = ()) -> Player:
        name, *others = names = [read_name(spelling) for spelling in (name, *aliases)]
        for spelling in names:
            self.require_free(spelling)
        if len(self.players) >= MAX_PLAYERS:
            text = Text("A group holds at most %(most)s players.", most=MAX_PLAYERS)
            raise RefusedError(Problem("too_many_players", text, "name"))
        in_use = Counter(player.colour for player in self.players)
        player = Player(
            group_id=self.group_id,
            name=name,
            folded_name=fold_name(name),
            colour=min(range(COLOURS), key=in_use.__getitem__),
            aliases=others,
        )
        db.session.add(player)
        db.session.flush()
        self.players.append(player)
        self._by_name |= dict.fromkeys(map(fold_name, names), player)
        return player

    def seat(self, sides: Sides) -> list[list[Player | None]]:
        """The player in each seat. A new name becomes a new player."""
        # Add new players in seating order, so that new teams get the first colours, which differ
        # most.
        for name in chain.from_iterable(zip_longest(*sides)):
            if name and not self.find(name):
                self.add(name)
        seated = [[self.find(name) if name else None for name in side] for side in sides]
        # Two different names can be one player, after a merge.
        for player, seats in Counter(player for side in seated for player in side).items():
            if player and seats > 1:
                raise seated_twice(player.name)
        return seated


class PlayersMetError(RefusedError):
    """Two players can't be merged, because both have a seat in `match`."""

    def __init__(self, problem: Problem, match: Match) -> None:
        super().__init__(problem)
        self.match = match


def find_player(group: Group, player_id: int) -> Player | None:
    asked_for = select(Player).filter_by(id=player_id, group_id=group.id)
    return db.session.scalar(asked_for.where(not_pending(Player.import_id, group.id)))


def add_player(group: Group, name: str) -> Player:
    with group_lock(group.id):
        roster = Roster(group.id)
        roster.take_over(name)
        return roster.add(name)


def edit_player(player: Player, name: str, colour: int, emoji: str | None, retired: bool) -> None:
    with group_lock(player.group_id):
        roster, name = current_roster(player), read_name(name)
        roster.take_over(name)
        roster.require_free(name, but_for=player)
        if (name, colour, emoji) != (player.name, player.colour, player.emoji):
            move_versions_on(player)
        if fold_name(name) != player.folded_name:  # Old sheets still have the old name.
            player.aliases = [*player.aliases, player.name]
        player.name, player.folded_name = name, fold_name(name)
        player.colour, player.emoji, player.retired = colour, emoji, retired


def merge_players(duplicate: Player, kept: Player) -> None:
    """Give the duplicate's matches to `kept`, and keep the duplicate's names as aliases."""
    with group_lock(kept.group_id):
        current_roster(duplicate, kept)
        _require_never_met(duplicate, kept)
        move_versions_on(duplicate)
        if duplicate.emoji and not kept.emoji:
            kept.emoji = duplicate.emoji
            move_versions_on(kept)
        db.session.execute(
            update(Seat).where(Seat.player_id == duplicate.id).values(player_id=kept.id)
        )
        kept.aliases = [*kept.aliases, duplicate.name, *duplicate.aliases]
        kept.retired = kept.retired and duplicate.retired  # Under either name, they still play.
        if kept.import_id != duplicate.import_id:  # Undoing one import must not take both away.
            kept.import_id = None
        merge_attendances(duplicate, kept)
        in_group = Match.group_id == kept.group_id
        replace_players(in_group, lambda each: kept.id if each == duplicate.id else each)
        db.session.delete(duplicate)


def current_roster(*players: Player) -> Roster:
    """Read these players' roster afresh, under the group's lock. Refuses if one of them is gone."""
    roster = Roster(players[0].group_id)
    if not set(players) <= set(roster.players):
        text = Text("That player has just been merged with another, or forgotten.")
        raise GoneError(Problem("player_gone", text))
    return roster


def _require_never_met(one: Player, other: Player) -> None:
    other_seat = aliased(Seat)
    met = db.session.scalar(
        select(Match)
        .join(Seat, (Seat.match_id == Match.id) & (Seat.player_id == one.id))
        .join(other_seat, (other_seat.match_id == Match.id) & (other_seat.player_id == other.id))
        .where(MATCH_IS_SHOWN)
        .order_by(Match.discarded, Match.played_on)
        .limit(1)
    )
    if met:
        match = Text("a discarded match") if met.discarded else Text("a match")
        text = Text(
            "%(one)s and %(other)s both sat in %(match)s on %(day)s, so they can’t be one person.",
            one=one.name,
            other=other.name,
            match=match,
            day=met.played_on,
        )
        raise PlayersMetError(Problem("players_met", text, "kept"), met)


def move_versions_on(player: Player) -> None:
    """Raise the version of each of the player's matches, so that phones fetch them again."""
    theirs = select(Seat.match_id).where(Seat.player_id == player.id)
    db.session.execute(update(Match).where(Match.id.in_(theirs)).values(next_version()))


def merge_attendances(duplicate: Player, kept: Player) -> None:
    """Move the duplicate's attendances to `kept`.

    If both came to the same draw, that counts once, and as sitting out only if both sat out.
    """
    theirs = select(Attendance).where(Attendance.player_id.in_((duplicate.id, kept.id)))
    attendances = db.session.scalars(theirs).all()
    by_draw = {each.draw_id: each for each in attendances if each.player_id == kept.id}
    for each in [each for each in attendances if each.player_id == duplicate.id]:
        if own := by_draw.get(each.draw_id):
            own.sat_out = own.sat_out and each.sat_out
        else:
            each.player_id = kept.id
    db.session.flush()


def has_matches(player: Player) -> bool:
    """Whether the player has a seat in any match, even a discarded one."""
    return bool(db.session.scalar(select(select(Seat).filter_by(player_id=player.id).exists())))


def forget_player(player: Player) -> None:
    """Delete the player and erase their names. Their matches stay, with a guest in their seat."""
    with group_lock(player.group_id):
        erase_names(current_roster(player), player, [player.name, *player.aliases])
        move_versions_on(player)
        db.session.execute(update(Seat).where(Seat.player_id == player.id).values(player_id=None))
        db.session.delete(player)


def forget_alias(player: Player, alias: str) -> None:
    """Remove an alias. Notes that had this spelling get the player's present name instead."""
    with group_lock(player.group_id):
        roster = current_roster(player)
        spellings = [each for each in player.aliases if fold_name(each) == fold_name(alias)]
        if spellings:
            player.aliases = [each for each in player.aliases if each not in spellings]
            erase_names(roster, player, spellings, instead=player.name)


def erase_names(
    roster: Roster, player: Player, names: Collection[str], instead: str = _BLANK
) -> None:
    """Replace these names of the player's in notes, house rules, the log, imports and receipts.

    The caller must hold the group's lock.
    """
    everyone = (name for each in roster.players for name in (each.name, *each.aliases))
    kept = [name for name in everyone if name not in names]
    in_any_case = _Eraser(names, kept, instead, any_case=True)
    # Names such as Per and Will are also words, and in other people's matches they likely are.
    as_spelt = _Eraser(names, kept, instead, any_case=False)
    own = set(db.session.scalars(select(Seat.match_id).where(Seat.player_id == player.id)))
    for match in _matches_with_notes(roster.group_id):
        _erase_from_notes(match, in_any_case if match.id in own else as_spelt)
    for change in _changes_with_notes(roster.group_id):
        eraser = in_any_case if change.match_id in own else as_spelt
        change.before = change.before and eraser.deal(change.before)
    _erase_from_rules(roster.group_id, as_spelt)
    for record in db.session.scalars(select(Import).where(Import.group_id == roster.group_id)):
        record.name = in_any_case.text(record.name, MAX_NAME)
        record.choices = {key: _without(each, in_any_case) for key, each in record.choices.items()}
    _blank_receipts(roster.group_id)


class _Eraser:
    """Replaces names where they stand as words, also with a genitive s.

    The names that are `kept` are left whole, so erasing "Kari" spares "Kari Hansen".
    """

    def __init__(
        self, names: Collection[str], kept: Collection[str], instead: str, *, any_case: bool
    ) -> None:
        self._erased, self._instead = set(map(fold_name, names)), instead
        longest_first = sorted([*names, *kept], key=len, reverse=True)
        either = "|".join(map(re.escape, longest_first))
        self._pattern = re.compile(
            f"(?<!{_LETTER_OR_DIGIT})(?:{either})(?=s?(?!{_LETTER_OR_DIGIT}))",
            re.IGNORECASE if any_case else re.NOFLAG,
        )

    def finds(self, value: object) -> bool:
        return isinstance(value, str) and self._replace(value, "") != value

    def text(self, text: str, longest: int) -> str:
        replaced = self._replace(text, self._instead)
        return replaced if len(replaced) <= longest else self._replace(text, _BLANK)

    def deal(self, deal: Deal) -> Deal:
        return {**deal, "note": self.text(deal["note"], MAX_NOTE)} if deal.get("note") else deal

    def rules(self, rules: dict[str, Any]) -> dict[str, Any]:
        return {**rules, HOW_WE_PLAY.key: self.text(rules[HOW_WE_PLAY.key], MAX_PARAGRAPHS)}

    def _replace(self, text: str, instead: str) -> str:
        return self._pattern.sub(
            lambda found: instead if fold_name(found[0]) in self._erased else found[0], text
        )


def _matches_with_notes(group_id: int) -> list[Match]:
    has_a_note = cast(Match.deals, String).contains('"note"') | Match.note.is_not(None)
    noted = select(Match).where(Match.group_id == group_id, has_a_note)
    return list(db.session.scalars(noted))


def _changes_with_notes(group_id: int) -> list[Change]:
    has_a_note = cast(Change.before, String).contains('"note"')
    noted = select(Change).join(Match).where(Match.group_id == group_id, has_a_note)
    return list(db.session.scalars(noted))


def _erase_from_notes(match: Match, eraser: _Eraser) -> None:
    note = match.note and eraser.text(match.note, MAX_NOTE)
    deals = [eraser.deal(deal) for deal in match.deals]
    if (note, deals) != (match.note, match.deals):
        match.note, match.deals = note, deals
        match.version, match.mark = match.version + 1, new_mark()


def _erase_from_rules(group_id: int, eraser: _Eraser) -> None:
    """Erase from the free text of rule sets, and from each copy that a match or its log holds."""
    key, in_group = HOW_WE_PLAY.key, Match.group_id == group_id
    rule_sets = select(RuleSet).filter_by(group_id=group_id)
    for rule_set in db.session.scalars(rule_sets.where(RuleSet.changes[key].as_string() != "")):
        rule_set.changes = eraser.rules(rule_set.changes)
    matches = select(Match).where(in_group, Match.rules[key].as_string() != "")
    for match in db.session.scalars(matches):
        if (rules := eraser.rules(match.rules)) != match.rules:
            match.rules, match.version, match.mark = rules, match.version + 1, new_mark()
    had_text = Revision.before["rules", key].as_string() != ""
    for revision in db.session.scalars(select(Revision).join(Match).where(in_group, had_text)):
        revision.before = {**revision.before, "rules": eraser.rules(revision.before["rules"])}


def _without(choice: Any, eraser: _Eraser) -> Any:
    """Drop the erased names from an import's choice, if it is a list of headings or spellings."""
    if isinstance(choice, list):
        return [each for each in choice if not eraser.finds(each)]
    return choice


def _blank_receipts(group_id: int) -> None:
    """Remove the messages and query strings from the group's receipts, as they may hold a name.

    A message may have shortened the name, so searching for it is not enough. A receipt's group is
    known only from the key in its address, and a replaced key can't be traced. So every receipt is
    blanked unless its key belongs to another group.
    """
    has_text = Receipt.location.contains("?") | (cast(Receipt.messages, String) != "[]")
    receipts = db.session.execute(select(Receipt.request, Receipt.location).where(has_text)).all()
    words = {word for _, location in receipts for word in _KEY.findall(location)}
    groups = select(Group.edit_key).where(Group.id != group_id, Group.edit_key.in_(words))
    tables = select(Match.table_key).where(Match.group_id != group_id, Match.table_key.in_(words))
    others_keys = {*db.session.scalars(groups), *db.session.scalars(tables)}
    for request, location in receipts:
        if others_keys.isdisjoint(_KEY.findall(location)):
            blanked = update(Receipt).values(location=location.partition("?")[0], messages=[])
            db.session.execute(blanked.where(Receipt.request == request))
