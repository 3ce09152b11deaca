"""What the match's menu shows and folds, and the order of the big figures."""

import pytest

from tests.support.matches import document, points

ALWAYS = {"rules", "display", "log", "send", "print", "winners", "seats", "rules/edit", "details"}


def shown(menu):
    """The rows that need no unfolding: a link by its page, and a fold by its label."""
    rows = menu.html.select("#menu > li > a, #menu > li > details > summary")
    return [page_of(row) if row.name == "a" else row.text for row in rows]


def page_of(link):
    return link["href"].split("/", 5)[5]


@pytest.mark.parametrize(
    ("game", "scores", "rows"),
    [
        ("kasino", (8, 4), ["rules", "display", "seats", "rules/edit", "End the match", "More"]),
        ("pad", (8, 4), ["rules", "display", "join", "leave", "End the match", "More"]),
        ("kasino", (16, 4), ["rules", "send", "seats", "details", "More"]),
    ],
)
def test_the_menu_shows_what_is_usual_and_has_everything_once(phone, game, scores, rows):
    menu = phone.start(game=game).save_points(*scores).follow("Menu")
    assert shown(menu) == rows
    pages = [page_of(link) for link in menu.html.select("#menu a")]
    assert sorted(pages) == sorted(ALWAYS | {"move"} | {"join", "leave"} & set(rows))
    assert menu.texts("#menu .danger") == ["Discard the match"]


def test_a_watcher_and_a_table_have_short_menus_with_no_more_to_unfold(api, phone):
    api.start(document(deals=[points(8, 4)]))
    match = phone.open(f"/g/{api.key}/history").follow("Deal 2")
    links = {"To watch": ["send", "log", "print"], "this match only": ["log", "End the match"]}
    for kind, rows in links.items():
        link = match.follow("Invite").follow(kind).html.select_one("#link")["value"]
        assert shown(phone.open(link).follow("Menu")) == ["rules", "display", *rows]


@pytest.mark.parametrize(("game", "best_first"), [("pad", [9, 5, 2]), ("hearts", [2, 5, 9])])
def test_big_figures_are_ordered_by_seat_or_with_the_best_first(api, phone, game, best_first):
    sides = [["Kari"], ["Ola"], ["Åsa"]]
    table = {"game": game, "sides": sides, "deals": [points(5, 9, 2)]}
    by_seat = phone.open(f"/g/{api.key}{api.start(table)}/display")
    by_score = by_seat.follow("Order by score")
    assert (by_seat.totals, by_score.totals) == ([5, 9, 2], best_first)
    assert by_score.follow("Order by seat").url == by_seat.url
