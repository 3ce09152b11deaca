"""A player's highlights and the page of two rivals, and the matches behind what they say."""

import pytest

from scorepad.players.operations.editing import merge_players
from scorepad.players.operations.roster import Roster
from tests.support.season import play

DAY = "2025-01-01"


@pytest.fixture
def wins(group):
    """Stores matches that the first side wins."""

    def store(sides, times=1, day=DAY, title="Whist", winners=(0,)):
        for _ in range(times):
            play(group, day, sides, named_winners=list(winners), game="pad", rules={"title": title})

    return store


@pytest.fixture
def page_of(group, phone):
    def open_page(*names, query=""):
        ids = "/against/".join(str(Roster(group.id).find(name).id) for name in names)
        return phone.open(f"/g/{group.view_key}/players/{ids}{query}")

    return open_page


def matches_on(page):
    return len(page.html.select(".match-card"))


@pytest.mark.parametrize(
    ("scores", "nemeses"),
    [
        ({"Ola": (2, 0)}, []),
        ({"Ola": (3, 3)}, []),
        ({"Ola": (3, 2)}, ["Nemesis Ola Ahead of Kari in 3 of 5"]),
        ({"Ola": (5, 2), "Bo": (3, 1), "Cia": (2, 0)}, ["Nemesis Bo Ahead of Kari in 3 of 4"]),
        (
            {"Ola": (4, 0), "Bo": (3, 0)},
            [
                "Nemesis, shared Ola Ahead of Kari in 4 of 4",
                "Nemesis, shared Bo Ahead of Kari in 3 of 3",
            ],
        ),
    ],
)
def test_a_nemesis_has_three_wins_a_lead_and_the_highest_share(wins, page_of, scores, nemeses):
    for name, (theirs, karis) in scores.items():
        wins(f"{name} Kari", theirs)
        wins(f"Kari {name}", karis)
    assert page_of("Kari").texts("#highlights a:-soup-contains(Nemesis)") == nemeses


def test_the_best_partner_and_game_lead_to_their_matches(wins, page_of):
    wins("Kari+Bo Ola+?", 3, title="Bridge")
    wins("Kari+Ola Bo+Cia", 4)
    wins("Bo+Cia Kari+Ola", 1)
    wins("Kari+Cia ?+?", 2, title="Rummy")
    page = page_of("Kari")
    assert page.texts("#highlights a") == [
        "Best partner Bo Won 3 of 3",
        "Best game Bridge Won 3 of 3",
    ]
    assert matches_on(page.follow("Best game")) == 3
    together = page.follow("Best partner")
    assert (matches_on(together), together.texts(".filters summary")[-1]) == (3, "Kari with Bo")
    assert matches_on(together.follow("Cia")) == 7


def test_a_rivalry_counts_only_finished_matches_on_opposite_sides(group, wins, page_of):
    wins("Ola Kari", 2, "2025-01-01")
    wins("Bo Kari Ola", 1, "2025-02-01")
    wins("Kari+Bo Ola+?", 3, "2025-03-01", "Bridge")
    play(group, "2025-04-01", "Bo Kari Ola", final_totals=[16, 9, 2])
    wins("Kari+Ola Bo+Cia", 1, "2025-05-01")
    play(group, "2025-05-02", "Kari Ola")
    page = page_of("Kari").follow("Ola 1 level 4–2")
    assert page.texts("#duel .score") == ["1 level 4–2"]
    assert page.texts("#by-game a") == ["Whist 1 level 0–2", "Bridge 3–0", "Kasino 1–0"]
    assert page.texts("#lead a") == [
        "Kari’s biggest lead: 2, on 1 Apr 2025",
        "Ola’s biggest lead: 2, on 1 Jan 2025",
    ]
    assert matches_on(page.follow("Ola’s biggest lead")) == 2
    assert matches_on(page.follow("Kari was ahead in the last 4 meetings")) == 4
    assert matches_on(page.follow("All their meetings")) == 7
    assert page.follow("Whist 1 level").texts("#duel b") == ["0–2"]
    assert page_of("Ola", "Kari").texts("#duel b") == ["2–4"]


def test_level_rivals_have_no_crown_and_no_lead(wins, page_of):
    wins("Kari Ola", 3, winners=(0, 1))
    page = page_of("Kari", "Ola")
    assert page.texts("#streak") == ["The last 3 meetings ended level"]
    assert page.html.select("#duel .pip, #lead a") == []


def test_empty_parts_are_left_out(wins, page_of):
    wins("Kari Ola")
    wins("Bo ?")
    assert page_of("Kari").html.select("#highlights, #partners") == []
    assert page_of("Kari", "Ola").texts("main h2") == ["Last meetings"]
    assert "have not played against each other" in page_of("Kari", "Bo").text


def test_a_rival_must_be_another_player_who_still_exists(group, wins, page_of):
    wins("Kari Ola")
    wins("Kari Olav")
    assert page_of("Kari", "Kari").status == 404
    page, roster = page_of("Kari", "Olav"), Roster(group.id)
    merge_players(roster.find("Olav"), roster.find("Ola"))
    assert page.reload().status == page.follow("All their meetings").status == 404
    assert page_of("Kari", "Ola").texts("#duel b") == ["2–0"]
