"""Every page under a group's address, filled in with one group's ids."""

import json
from urllib.parse import urlencode

from scorepad.groups.operations import create_group
from scorepad.house_rules.operations import save_rule_set
from scorepad.seasons.operations import add_season
from scorepad.storage.models import RuleSet
from tests.support.matches import document, points
from tests.support.season import correct, play

OWN_IDS = {"match_id", "player_id", "rule_set_id", "season_id"}
# For the pages that have nothing to show without a query string.
_QUERIES = {
    "old_forms.convert": {"token": "0123456789abcdef"},  # Or each answer has a new id.
    "new_match.save_with_winners": {"match": json.dumps(document()), "played_on": "2025-01-01"},
}


def furnished_group():
    """A group with one of everything, and the values to put in its addresses."""
    group = create_group("Hytta")
    play(group, "2025-01-01", "Kari Ola", points(16, 3))
    match = play(group, "2025-01-02", "Kari Ola", points(1, 2))
    correct(match, 1, points(2, 1))
    rule_set = RuleSet(group_id=group.id, game="kasino", preset="swedish")
    save_rule_set(rule_set, "Ours", {"target": 21}, make_default=True)
    return group, {
        "match_id": match.public_id,
        "player_id": match.seats[0].player_id,
        "other_id": match.seats[1].player_id,
        "rule_set_id": rule_set.id,
        "season_id": add_season(group, {"name": "2025"})[0].id,
        "day": "2025-01-01",
        "number": 1,
        "ordinal": 0,
        "game": "kasino",
        "preset": "swedish",
        "table": "results",
    }


def addresses(app, method, key, values, needing=None):
    """Each route's address; with `needing`, only routes that take one of those values."""
    for rule in app.url_map.iter_rules():
        wanted = needing is None or rule.arguments & needing
        if rule.rule.startswith("/g/") and method in rule.methods and wanted:
            path = rule.build(values | {"key": key}, append_unknown=False)[1]
            query = _QUERIES.get(rule.endpoint)
            yield f"{path}?{urlencode(query)}" if query else path
