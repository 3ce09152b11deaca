"""One thin blueprint for each family of pages."""

from scorepad.web.pages import (
    data,
    deals,
    draws,
    ending,
    evenings,
    front,
    good_to_know,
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
    old_forms,
    on_the_phone,
    players,
    restore,
    revising,
    seasons,
    seats,
    sending,
    settings,
    sharing,
    standings,
)

_OF_A_MATCH = (new_match, match, deals, old_forms, ending, match_rules, seats, revising)
_OF_A_GROUP = (group, history, standings, players, house_rules, sharing, settings, data, install)
_OF_A_NIGHT = (draws, night, group_live)
_OF_RESULTS = (seasons, evenings, sending)
_OF_THE_SITE = (front, good_to_know, restore, language, live, on_the_phone)
_MODULES = (*_OF_THE_SITE, *_OF_A_MATCH, *_OF_A_GROUP, *_OF_A_NIGHT, *_OF_RESULTS)
PAGES = [
    *(module.blueprint for module in _MODULES),
    install.site_blueprint,
    on_the_phone.files_blueprint,
]
