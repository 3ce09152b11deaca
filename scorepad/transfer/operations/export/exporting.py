"""Writing a whole group as one JSON document, without its keys or its database ids."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from io import BytesIO
from typing import Any, TypeVar

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from scorepad.house_rules.operations import rule_sets
from scorepad.matches.operations.history import OLDEST_FIRST, Selection, every_match
from scorepad.players.operations.roster import players_of
from scorepad.seasons.operations import seasons_of
from scorepad.storage.database import db
from scorepad.storage.models import Change, Draw, Group, Import, Match, Revision, Terms
from scorepad.transfer.operations.export.format import (
    FORMAT,
    Export,
    ExportedChange,
    ExportedDraw,
    ExportedImport,
    ExportedMatch,
    ExportedPlayer,
    ExportedRevision,
    ExportedRuleSet,
    ExportedSeason,
    ExportedTerms,
    Part,
)

SomePart = TypeVar("SomePart", bound=Part)
Positions = Mapping[int | None, int]  # Of rows in one of the export's lists, by their ids.


def export_group(group: Group) -> bytes:
    players, draws, imports = players_of(group.id), _draws(group), _imports(group)
    player_at = _positions(each.id for each in players)
    draw_at = _positions(each.id for each in draws)
    import_at = _positions(each.id for each in imports)
    head = Export.model_construct(
        format=FORMAT,
        name=group.name,
        time_zone=group.time_zone,
        players=[
            _copy(each, ExportedPlayer, imported=import_at.get(each.import_id)) for each in players
        ],
        rule_sets=[_copy(each, ExportedRuleSet) for each in rule_sets(group.id)],
        seasons=[_copy(each, ExportedSeason) for each in seasons_of(group.id)],
        draws=[_exported_draw(each, player_at) for each in draws],
        imports=[_copy(each, ExportedImport) for each in imports],
        matches=[],
    )
    # Matches are written one at a time, since as objects they take far more memory than as text.
    file = BytesIO()  # Joining would hold all the text twice.
    file.write(head.model_dump_json().removesuffix("]}").encode() + b"\n")
    for position, match in enumerate(_matches(group, player_at, draw_at, import_at)):
        file.write((b",\n" if position else b"") + match.model_dump_json().encode())
    file.write(b"]}")
    return file.getvalue()


def _positions(ids: Iterable[int]) -> Positions:
    return {row_id: position for position, row_id in enumerate(ids)}


def _copy(row: object, shape: type[SomePart], **given: Any) -> SomePart:
    """Copy a row's attributes into `shape`, except for the values that are given.

    Nothing is validated, because no stored value may keep a group from being exported.
    """
    copied = {name: getattr(row, name) for name in shape.model_fields if name not in given}
    return shape.model_construct(**copied, **given)


def _draws(group: Group) -> list[Draw]:
    query = select(Draw).where(Draw.group_id == group.id).options(selectinload(Draw.attendances))
    return list(db.session.scalars(query.order_by(Draw.id)))


def _imports(group: Group) -> list[Import]:
    query = select(Import).where(Import.group_id == group.id, ~Import.pending)
    return list(db.session.scalars(query.order_by(Import.id)))


def _exported_draw(draw: Draw, player_at: Positions) -> ExportedDraw:
    played = sorted(player_at[each.player_id] for each in draw.attendances if not each.sat_out)
    sat_out = sorted(player_at[each.player_id] for each in draw.attendances if each.sat_out)
    return _copy(draw, ExportedDraw, played=played, sat_out=sat_out)


def _matches(
    group: Group, player_at: Positions, draw_at: Positions, import_at: Positions
) -> Iterator[ExportedMatch]:
    everything = Selection(group.id, discarded=None)
    ids = select(Match.id).where(*everything.conditions()).order_by(*OLDEST_FIRST)
    match_at = _positions(db.session.scalars(ids))
    logs = defaultdict(list)
    changes = select(Change.__table__).join(Match).where(*everything.conditions())
    for change in db.session.execute(changes.order_by(Change.id)):
        logs[change.match_id].append(change)
    revised = defaultdict(list)
    revisions = select(Revision.__table__).join(Match).where(*everything.conditions())
    for revision in db.session.execute(revisions.order_by(Revision.id)):
        revised[revision.match_id].append(revision)
    for match in every_match(everything):
        yield _copy(
            match,
            ExportedMatch,
            document=match.scoresheet().as_document(),
            rematch_of=match_at.get(match.rematch_of_id),
            draw=draw_at.get(match.draw_id),
            table=match.table_number,
            imported=import_at.get(match.import_id),
            changes=[_copy(change, ExportedChange) for change in logs[match.id]],
            revisions=[
                _copy(each, ExportedRevision, before=_exported_terms(each.before, player_at))
                for each in revised[match.id]
            ],
        )


def _exported_terms(terms: Terms, player_at: Positions) -> ExportedTerms:
    sides = [[player_at.get(each) for each in side] for side in terms["sides"]]
    day = date.fromisoformat(terms["played_on"])
    exported: dict[str, Any] = {**terms, "sides": sides, "played_on": day}
    return ExportedTerms.model_construct(**exported)
