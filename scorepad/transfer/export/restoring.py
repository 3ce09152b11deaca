"""Making a new group from an export file: all of it, or nothing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError
from sqlalchemy import insert, update

from scorepad.club.database import db, transaction
from scorepad.club.groups import create_group
from scorepad.club.house_rules import save_rule_set
from scorepad.club.matches import add_matches, build_match
from scorepad.club.models import Change, Group, Match, RuleSet
from scorepad.club.roster import Roster
from scorepad.core.problems import Problem, RefusedError, refuse_any
from scorepad.core.text import Text
from scorepad.core.values import excerpt, is_whole
from scorepad.engine.checks import malformations
from scorepad.engine.document import read_rules
from scorepad.engine.latecomers import with_latecomers
from scorepad.engine.scoresheet import Scoresheet
from scorepad.games.registry import read_scoresheet
from scorepad.i18n.words import in_its_deal
from scorepad.transfer.export.format import FORMAT, Export, ExportedMatch

_UNREADABLE = Text("Something is missing there, or is of the wrong kind.")


def restore_group(export: Export) -> Group:
    _check_links(export)
    # Everything slow is done before the first write, which makes other tables wait on SQLite.
    scoresheets = [_read_match(export, index) for index in range(len(export.matches))]
    with transaction():
        with _reading("name, time_zone"):
            group = create_group(export.name, export.time_zone)
        roster = Roster(group.id)
        for index, exported in enumerate(export.players):
            with _reading(f"players.{index}"):
                player = roster.add(exported.name, tuple(exported.aliases))
                player.colour, player.retired = exported.colour, exported.retired
                player.emoji = exported.emoji
        for index, rules in enumerate(export.rule_sets):
            with _reading(f"rule_sets.{index}"):
                rule_set = RuleSet(group_id=group.id, game=rules.game, preset=rules.preset)
                save_rule_set(rule_set, rules.name, rules.changes, rules.is_default)
        _restore_links(export.matches, add_matches(_built(roster, export.matches, scoresheets)))
    return group


def _damaged(where: str, why: Text) -> RefusedError:
    text = Text("The file is damaged at “%(where)s”. %(why)s", where=where, why=why)
    return RefusedError(Problem("damaged_export", text))


@contextmanager
def _reading(where: str) -> Iterator[None]:
    try:
        yield
    except RefusedError as refusal:
        raise _damaged(where, in_its_deal(refusal.problems[0])) from refusal


def read_export(content: Any) -> Export:
    number = content.get("format") if isinstance(content, dict) else None
    if not is_whole(number) or number < 1:
        raise RefusedError(
            Problem("not_an_export", Text("This is not a group exported from Scorepad."))
        )
    if number > FORMAT:
        text = Text("This file is from a newer Scorepad. Upgrade this server, and try again.")
        raise RefusedError(Problem("newer_format", text))
    try:
        return Export.model_validate(content)
    except ValidationError as error:
        raise _damaged(
            excerpt(".".join(map(str, error.errors()[0]["loc"]))), _UNREADABLE
        ) from error


def _check_links(export: Export) -> None:
    followed = [match.rematch_of for match in export.matches if match.rematch_of is not None]
    in_range = max(followed, default=-1) < len(export.matches)
    if not in_range or _repeats(followed) or _repeats([match.token for match in export.matches]):
        raise _damaged("matches", _UNREADABLE)


def _repeats(values: Sequence[object]) -> bool:
    given = [value for value in values if value is not None]
    return len(set(given)) < len(given)


def _read_match(export: Export, index: int) -> Scoresheet:
    match = export.matches[index]
    with _reading(f"matches.{index}"):
        scoresheet = read_scoresheet(match.document)
        read_rules(scoresheet.game, scoresheet.preset, match.rules_set_aside or {})
        for change in match.changes:
            # The rules may have changed since, so an earlier version need only be well-formed.
            if (before := change.before) is not None:
                has_tallies = isinstance(before.get("tallies"), list)
                refuse_any(
                    malformations(
                        with_latecomers(before, scoresheet) if has_tallies else before, scoresheet
                    )
                )
    if _repeats([change.token for change in match.changes]):
        raise _damaged(f"matches.{index}.changes", _UNREADABLE)
    return scoresheet


def _built(
    roster: Roster, matches: Sequence[ExportedMatch], scoresheets: list[Scoresheet]
) -> Iterator[Match]:
    for index, (exported, scoresheet) in enumerate(zip(matches, scoresheets, strict=True)):
        with _reading(f"matches.{index}"):
            match = build_match(roster, scoresheet, exported.played_on)
        match.discarded, match.token = exported.discarded, exported.token
        match.request_digest = exported.request_digest
        match.rules_set_aside = exported.rules_set_aside
        yield match


def _restore_links(matches: Sequence[ExportedMatch], ids: Sequence[int]) -> None:
    """What refers to matches by id: rematches, and the logs."""
    saved = list(zip(ids, matches, strict=True))
    rematches = [
        {"id": own, "rematch_of_id": ids[match.rematch_of]}
        for own, match in saved
        if match.rematch_of is not None
    ]
    if rematches:
        db.session.execute(update(Match), rematches)
    if changes := [
        {"match_id": own, **dict(each)} for own, match in saved for each in match.changes
    ]:
        db.session.connection().execute(insert(Change), changes)
