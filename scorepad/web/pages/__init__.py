"""One thin blueprint for each family of pages."""

from scorepad.web.pages import (
    data,
    deals,
    draws,
    ending,
    front,
    group,
    group_live,
    history,
    house_rules,
    install,
    language,
    live,
    match,
    match_rules,
    new_match,
    night,
    on_the_phone,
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
_OF_A_NIGHT = (draws, night, group_live)
PAGES = [
    module.blueprint
    for module in (front, restore, language, live, *_OF_A_MATCH, *_OF_A_GROUP, *_OF_A_NIGHT)
]
PAGES += [on_the_phone.blueprint, on_the_phone.files_blueprint]
