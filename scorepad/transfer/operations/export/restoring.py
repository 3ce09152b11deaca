"""Making a new group from an export file: all of it, or nothing.

A large group is written in batches, so that other groups never wait long. Until the last batch is
written the group is listed nowhere, and nobody has its keys.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from sqlalchemy import delete, insert, update

from scorepad.core import values
from scorepad.core.problems import RefusedError, refuse_any
from scorepad.engine.checks import malformations
from scorepad.engine.document import read_rules
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.seating import with_latecomers
from scorepad.games.registry import read_game, read_scoresheet
from scorepad.groups.operations import create_group
from scorepad.house_rules.operations import save_rule_set
from scorepad.matches.operations.matches import build_match
from scorepad.players.operations.roster import Roster
from scorepad.seasons.operations import build_season
from scorepad.storage.database import db, transaction
from scorepad.storage.models import (
    Attendance,
    Change,
    Draw,
    Group,
    Import,
    Match,
    Revision,
    RuleSet,
    utc_now,
)
from scorepad.storage.older_logs import ids_for_log
from scorepad.transfer.operations.export.format import (
    Export,
    ExportedDraw,
    ExportedImport,
    ExportedMatch,
    ExportedTerms,
)
from scorepad.transfer.operations.export.reading import ExportFile, damaged, reading

_LONGEST_FILE_NAME = 255

_BATCH = 200


class _RestoredHead(NamedTuple):
    roster: Roster
    draw_ids: list[int]
    import_ids: list[int]


def _restore_head(group: Group, export: Export) -> _RestoredHead:
    """Store everything in the export but its matches."""
    import_ids = _restore_imports(group, export.imports)
    roster = Roster(group.id)
    for index, exported in enumerate(export.players):
        with reading(f"players.{index}"):
            player = roster.add(exported.name, tuple(exported.aliases))
        player.colour, player.retired = exported.colour, exported.retired
        player.emoji = exported.emoji
        player.import_id = _id_at(import_ids, exported.imported, f"players.{index}.imported")
    for index, rules in enumerate(export.rule_sets):
        with reading(f"rule_sets.{index}"):
            rule_set = RuleSet(group_id=group.id, game=rules.game, preset=rules.preset)
            save_rule_set(rule_set, rules.name, rules.changes, rules.is_default)
    for index, season in enumerate(export.seasons):
        with reading(f"seasons.{index}"):
            db.session.add(build_season(group.id, season.model_dump()))
    return _RestoredHead(roster, _restore_draws(roster, export.draws), import_ids)


def _id_at(ids: Sequence[int], index: int | None, where: str) -> int | None:
    if index is not None and index >= len(ids):
        raise damaged(where)
    return None if index is None else ids[index]


def _restore_imports(group: Group, exported: Sequence[ExportedImport]) -> list[int]:
    for index, each in enumerate(exported):
        with reading(f"imports.{index}"):
            refuse_any(values.invalid("name", values.words_fault(each.name, _LONGEST_FILE_NAME)))
    imports = [Import(group_id=group.id, **dict(each)) for each in exported]
    db.session.add_all(imports)
    db.session.flush()
    return [each.id for each in imports]


def _restore_draws(roster: Roster, exported: Sequence[ExportedDraw]) -> list[int]:
    if _has_duplicates(each.token for each in exported):
        raise damaged("draws")
    draws = [_draw(roster, each, f"draws.{index}") for index, each in enumerate(exported)]
    db.session.add_all(draws)
    db.session.flush()
    return [each.id for each in draws]


def _draw(roster: Roster, exported: ExportedDraw, where: str) -> Draw:
    came = [*exported.played, *exported.sat_out]
    if _has_duplicates(came) or max(came, default=-1) >= len(roster.players):
        raise damaged(where)
    with reading(where):
        game = read_game(exported.game)
    return Draw(
        group_id=roster.group_id,
        game=game.key,
        played_on=exported.played_on,
        token=exported.token,
        request_digest=exported.request_digest,
        attendances=[
            Attendance(player_id=roster.players[index].id, sat_out=index in exported.sat_out)
            for index in came
        ],
    )


class _Checked(NamedTuple):
    position: int
    exported: ExportedMatch
    scoresheet: Scoresheet


@dataclass
class _Links:
    """Tracks the matches' tokens and rematches across batches, by their positions in the file."""

    ids: list[int] = field(default_factory=list)
    tokens: set[str] = field(default_factory=set)
    rematch_by_earlier: dict[int, int] = field(default_factory=dict)

    def add(self, position: int, match: ExportedMatch, matches: int) -> None:
        if match.token in self.tokens or match.rematch_of in self.rematch_by_earlier:
            raise damaged("matches")
        if match.token is not None:
            self.tokens.add(match.token)
        if match.rematch_of is not None:
            if match.rematch_of >= matches:
                raise damaged("matches")
            self.rematch_by_earlier[match.rematch_of] = position

    def store(self) -> None:
        rematches = [
            {"id": self.ids[later], "rematch_of_id": self.ids[earlier]}
            for earlier, later in self.rematch_by_earlier.items()
        ]
        if rematches:
            db.session.execute(update(Match), rematches)


def restore_group(file: ExportFile) -> Group:
    links = _Links()
    first_batch = _checked_batch(file, 0, links)
    with transaction():
        with reading("name, time_zone"):
            group = create_group(file.head.name, file.head.time_zone)
        group.restoring_since = utc_now()
        head = _restore_head(group, file.head)
        _write(first_batch, head, links)
        if len(file.packed_matches) > _BATCH:
            _write_the_rest(group.id, file, head, links)
        links.store()
        group.restoring_since = None
    return group


def _write_the_rest(group_id: int, file: ExportFile, head: _RestoredHead, links: _Links) -> None:
    try:
        for start in range(_BATCH, len(file.packed_matches), _BATCH):
            db.session.commit()  # Others write while the next batch is being checked.
            _write(_checked_batch(file, start, links), head, links)
    except RefusedError:
        db.session.rollback()
        db.session.execute(delete(Group).where(Group.id == group_id))
        db.session.commit()
        raise


def _checked_batch(file: ExportFile, start: int, links: _Links) -> list[_Checked]:
    batch, matches = [], len(file.packed_matches)
    for position in range(start, min(start + _BATCH, matches)):
        exported = file.match(position)
        links.add(position, exported, matches)
        with reading(f"matches.{position}"):
            batch.append(_Checked(position, exported, _read_match(exported)))
        if _has_duplicates(change.token for change in exported.changes):
            raise damaged(f"matches.{position}.changes")
        _check_ids(batch[-1])
    return batch


def _check_ids(checked: _Checked) -> None:
    """Check the ids of sides and deals. An older file has none, in its matches or in their logs."""
    position, match, scoresheet = checked
    for key, ids, named in (
        ("side_ids", match.side_ids, scoresheet.sides),
        ("deal_ids", match.deal_ids, scoresheet.deals),
    ):
        if ids is not None and (len(ids) != len(named) or _has_duplicates(ids)):
            raise damaged(f"matches.{position}.{key}")
    for index, change in enumerate(match.changes):
        if (change.deal_id is None) != (match.deal_ids is None):
            raise damaged(f"matches.{position}.changes.{index}.deal_id")


def _has_duplicates(values: Iterable[object]) -> bool:
    given = [value for value in values if value is not None]
    return len(set(given)) < len(given)


def _read_match(match: ExportedMatch) -> Scoresheet:
    scoresheet = read_scoresheet(match.document)
    read_rules(scoresheet.game, scoresheet.preset, match.rules_set_aside or {}, scoresheet.rules)
    under_each_rules = [scoresheet]
    for revision in match.revisions:
        terms = revision.before.model_dump(exclude={"played_on", "discarded"})
        guests = [[None] * len(side) for side in revision.before.sides]
        game = {"game": scoresheet.game.key, "preset": scoresheet.preset.key}
        earlier = read_scoresheet(terms | game | {"sides": guests})
        under_each_rules.append(replace(scoresheet, rules=earlier.rules))
    for change in match.changes:
        # An earlier version need only be well-formed, under any rules that the match has had.
        if (before := change.before) is not None:
            if isinstance(before.get("tallies"), list):
                before = with_latecomers(before, scoresheet)
            if all(any(malformations(before, each)) for each in under_each_rules):
                refuse_any(malformations(before, scoresheet))
    return scoresheet


def _write(batch: Sequence[_Checked], head: _RestoredHead, links: _Links) -> None:
    built = [_built(each, head) for each in batch]
    db.session.add_all(built)
    db.session.flush()
    links.ids += [match.id for match in built]
    changes = [
        {"match_id": match.id, **line}
        for match, checked in zip(built, batch, strict=True)
        for line in _log_of(checked.exported, match)
    ]
    if changes:
        db.session.connection().execute(insert(Change), changes)
    db.session.add_all(
        Revision(match_id=match.id, at=each.at, before=_terms(each.before, head, checked.position))
        for match, checked in zip(built, batch, strict=True)
        for each in checked.exported.revisions
    )


def _log_of(exported: ExportedMatch, match: Match) -> list[dict[str, Any]]:
    lines = [dict(change) for change in exported.changes]
    if exported.deal_ids is None:
        for line, ids in zip(lines, ids_for_log(exported.changes, match.deal_ids), strict=True):
            line.update(ids)
    return lines


def _terms(exported: ExportedTerms, head: _RestoredHead, position: int) -> dict[str, Any]:
    ids, where = [player.id for player in head.roster.players], f"matches.{position}.revisions"
    sides = [[_id_at(ids, index, where) for index in side] for side in exported.sides]
    return exported.model_dump(mode="json") | {"sides": sides}


def _built(checked: _Checked, head: _RestoredHead) -> Match:
    exported, where = checked.exported, f"matches.{checked.position}"
    with reading(where):
        match = build_match(head.roster, checked.scoresheet, exported.played_on)
    match.side_ids = exported.side_ids or match.side_ids
    match.deal_ids = exported.deal_ids or match.deal_ids
    match.discarded, match.token = exported.discarded, exported.token
    match.request_digest = exported.request_digest
    match.rules_set_aside = exported.rules_set_aside
    match.table_number = exported.table
    match.draw_id = _id_at(head.draw_ids, exported.draw, f"{where}.draw")
    match.import_id = _id_at(head.import_ids, exported.imported, f"{where}.imported")
    return match
