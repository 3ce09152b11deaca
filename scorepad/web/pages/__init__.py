"""One thin blueprint for each family of pages."""

from scorepad.web.pages import deals, ending, front, group, match, match_rules, new_match, seats

PAGES = [
    module.blueprint
    for module in (front, group, new_match, match, deals, ending, match_rules, seats)
]
