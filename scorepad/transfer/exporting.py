"""Writing a whole group as one JSON document, with no keys and no ids of this server's."""

import json
from collections import defaultdict
from datetime import date, datetime
from typing import Any

from sqlalchemy import select

from scorepad.club.database import db, snapshot
from scorepad.club.history import Selection, every_match
from scorepad.club.house_rules import rule_sets
from scorepad.club.models import Change, Group, Match
from scorepad.club.roster import players_of
from scorepad.transfer.export_format import FORMAT, ExportedChange, ExportedPlayer, ExportedRuleSet


def export_group(group: Group) -> bytes:
    with snapshot():
        content = {
            "format": FORMAT,
            "name": group.name,
            "time_zone": group.time_zone,
            "players": [_copy(each, ExportedPlayer) for each in players_of(group.id)],
            "rule_sets": [_copy(each, ExportedRuleSet) for each in rule_sets(group.id)],
            "matches": _matches(group),
        }
    return json.dumps(content, separators=(",", ":"), default=_iso).encode()


def _iso(when: date) -> str:
    return f"{when.isoformat()}Z" if isinstance(when, datetime) else when.isoformat()


def _copy(row: object, shape: Any) -> dict[str, Any]:
    return {name: getattr(row, name) for name in shape.model_fields}


def _matches(group: Group) -> list[dict[str, Any]]:
    logs = defaultdict(list)
    changes = select(Change.__table__).join(Match).where(Match.group_id == group.id)
    for change in db.session.execute(changes.order_by(Change.id)):
        logs[change.match_id].append(_copy(change, ExportedChange))
    exported = {
        match.id: {
            "document": match.sheet().as_document(),
            "played_on": match.played_on,
            "discarded": match.discarded,
            "rematch_of": match.rematch_of_id,
            "token": match.token,
            "changes": logs[match.id],
        }
        for match in every_match(Selection(group.id, discarded=None))
    }
    index_of: dict[Any, int] = {match_id: index for index, match_id in enumerate(exported)}
    return [
        match | {"rematch_of": index_of.get(match["rematch_of"])} for match in exported.values()
    ]
