"""Restoring all that a group has besides its matches."""

from collections.abc import Sequence
from typing import NamedTuple

from scorepad.club import seasons
from scorepad.club.house_rules import save_rule_set
from scorepad.club.roster import Roster
from scorepad.core import values
from scorepad.core.problems import refuse_any
from scorepad.games.registry import read_game
from scorepad.storage.database import db
from scorepad.storage.models import Attendance, Draw, Group, Import, RuleSet
from scorepad.transfer.export.format import Export, ExportedDraw, ExportedImport
from scorepad.transfer.export.reading import damaged, reading

_LONGEST_FILE_NAME = 255


class RestoredHead(NamedTuple):
    roster: Roster
    draw_ids: list[int]
    import_ids: list[int]


def restore_head(group: Group, export: Export) -> RestoredHead:
    import_ids = _restore_imports(group, export.imports)
    roster = Roster(group.id)
    for index, exported in enumerate(export.players):
        with reading(f"players.{index}"):
            player = roster.add(exported.name, tuple(exported.aliases))
        player.colour, player.retired = exported.colour, exported.retired
        player.emoji = exported.emoji
        player.import_id = id_at(import_ids, exported.imported, f"players.{index}.imported")
    for index, rules in enumerate(export.rule_sets):
        with reading(f"rule_sets.{index}"):
            rule_set = RuleSet(group_id=group.id, game=rules.game, preset=rules.preset)
            save_rule_set(rule_set, rules.name, rules.changes, rules.is_default)
    for index, season in enumerate(export.seasons):
        with reading(f"seasons.{index}"):
            db.session.add(seasons.build_season(group.id, season.model_dump()))
    return RestoredHead(roster, _restore_draws(roster, export.draws), import_ids)


def id_at(ids: Sequence[int], index: int | None, where: str) -> int | None:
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
    tokens = [each.token for each in exported if each.token]
    if len(set(tokens)) < len(tokens):
        raise damaged("draws")
    draws = [_draw(roster, each, f"draws.{index}") for index, each in enumerate(exported)]
    db.session.add_all(draws)
    db.session.flush()
    return [each.id for each in draws]


def _draw(roster: Roster, exported: ExportedDraw, where: str) -> Draw:
    came = [*exported.played, *exported.sat_out]
    if len(set(came)) < len(came) or max(came, default=-1) >= len(roster.players):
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
