"""Writing a whole group as one JSON document, with no keys and no ids of this server's."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TypeVar

from sqlalchemy import select

from scorepad.club.database import db, snapshot
from scorepad.club.history import OLDEST_FIRST, Selection, every_match
from scorepad.club.house_rules import rule_sets
from scorepad.club.models import Change, Group, Match
from scorepad.club.roster import players_of
from scorepad.transfer.export.format import (
    FORMAT,
    Export,
    ExportedChange,
    ExportedMatch,
    ExportedPlayer,
    ExportedRuleSet,
    Part,
)

SomePart = TypeVar("SomePart", bound=Part)


def export_group(group: Group) -> bytes:
    with snapshot():
        head = Export.model_construct(
            format=FORMAT,
            name=group.name,
            time_zone=group.time_zone,
            players=[_copy(each, ExportedPlayer) for each in players_of(group.id)],
            rule_sets=[_copy(each, ExportedRuleSet) for each in rule_sets(group.id)],
            matches=[],
        )
        # One at a time: as objects, a club's years take many times the memory of their text.
        matches = ",\n".join(match.model_dump_json() for match in _matches(group))
    return f"{head.model_dump_json().removesuffix(']}')}\n{matches}]}}".encode()


def _copy(row: object, shape: type[SomePart]) -> SomePart:
    """Unchecked, because nothing that is stored may keep a group from being exported."""
    return shape.model_construct(**{name: getattr(row, name) for name in shape.model_fields})


def _matches(group: Group) -> Iterator[ExportedMatch]:
    everything = Selection(group.id, discarded=None)
    ids = select(Match.id).where(*everything.conditions()).order_by(*OLDEST_FIRST)
    index_of = {match_id: index for index, match_id in enumerate(db.session.scalars(ids))}
    logs = defaultdict(list)
    changes = select(Change.__table__).join(Match).where(*everything.conditions())
    for change in db.session.execute(changes.order_by(Change.id)):
        logs[change.match_id].append(change)
    for match in every_match(everything):
        yield ExportedMatch.model_construct(
            document=match.scoresheet().as_document(),
            played_on=match.played_on,
            discarded=match.discarded,
            rematch_of=match.rematch_of_id and index_of.get(match.rematch_of_id),
            token=match.token,
            request_digest=match.request_digest,
            rules_set_aside=match.rules_set_aside,
            changes=[_copy(change, ExportedChange) for change in logs[match.id]],
        )
