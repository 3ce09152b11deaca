"""Forgetting a player or a spelling, and erasing the name wherever it was typed."""

import re
from collections.abc import Collection
from typing import Any

from sqlalchemy import String, cast, or_, select, update

from scorepad.core.limits import MAX_NAME, MAX_NOTE, MAX_PARAGRAPHS
from scorepad.core.values import fold_name
from scorepad.engine.deal import Deal
from scorepad.engine.rules import HOW_WE_PLAY
from scorepad.engine.scoresheet import DETAILS
from scorepad.players.operations.editing import raise_match_versions
from scorepad.players.operations.roster import Roster, current_roster
from scorepad.storage.database import db
from scorepad.storage.locks import group_lock
from scorepad.storage.models import (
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
)

_BLANK = "…"
_KEY = re.compile(r"/g/(\w+)")
_LETTER_OR_DIGIT = r"[^\W_]"


def has_matches(player: Player) -> bool:
    """Whether the player has a seat in any match, even a discarded one."""
    return bool(db.session.scalar(select(select(Seat).filter_by(player_id=player.id).exists())))


def forget_player(player: Player) -> None:
    """Delete the player and erase their names. Their matches stay, with a guest in their seat."""
    with group_lock(player.group_id):
        _erase_names(current_roster(player), player, [player.name, *player.aliases])
        raise_match_versions(player)
        db.session.execute(update(Seat).where(Seat.player_id == player.id).values(player_id=None))
        db.session.delete(player)


def forget_alias(player: Player, alias: str) -> None:
    """Remove an alias. Notes that had this spelling get the player's present name instead."""
    with group_lock(player.group_id):
        roster = current_roster(player)
        spellings = [each for each in player.aliases if fold_name(each) == fold_name(alias)]
        if spellings:
            player.aliases = [each for each in player.aliases if each not in spellings]
            _erase_names(roster, player, spellings, instead=player.name)


def _erase_names(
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
    has_details = (getattr(Match, key).is_not(None) for key in DETAILS)
    has_a_note = or_(cast(Match.deals, String).contains('"note"'), *has_details)
    noted = select(Match).where(Match.group_id == group_id, has_a_note)
    return list(db.session.scalars(noted))


def _changes_with_notes(group_id: int) -> list[Change]:
    has_a_note = cast(Change.before, String).contains('"note"')
    noted = select(Change).join(Match).where(Match.group_id == group_id, has_a_note)
    return list(db.session.scalars(noted))


def _erase_from_notes(match: Match, eraser: _Eraser) -> None:
    erased: dict[str, Any] = {"deals": [eraser.deal(deal) for deal in match.deals]}
    for key, longest in DETAILS.items():
        if text := getattr(match, key):
            erased[key] = eraser.text(text, longest)
    if any(value != getattr(match, key) for key, value in erased.items()):
        for key, value in erased.items():
            setattr(match, key, value)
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
