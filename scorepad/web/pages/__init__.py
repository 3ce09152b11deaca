"""One thin blueprint for each family of pages."""

from scorepad.web.pages import (
    data,
    deals,
    ending,
    front,
    group,
    history,
    house_rules,
    install,
    language,
    live,
    match,
    match_rules,
    new_match,
    players,
    restore,
    revising,
    seats,
    settings,
    sharing,
    standings,
)

_OF_A_MATCH = (new_match, match, deals, ending, match_rules, seats, revising)
_OF_A_GROUP = (group, history, standings, players, house_rules, sharing, settings, data, install)
PAGES = [
    module.blueprint for module in (front, restore, language, live, *_OF_A_MATCH, *_OF_A_GROUP)
]
