"""One thin blueprint for each family of pages."""

from scorepad.web.pages import (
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
    revising,
    seats,
    settings,
    sharing,
    standings,
)

_OF_A_MATCH = (new_match, match, deals, ending, match_rules, seats, revising)
_OF_A_GROUP = (group, history, standings, players, house_rules, sharing, settings, install)
PAGES = [module.blueprint for module in (front, language, live, *_OF_A_MATCH, *_OF_A_GROUP)]
