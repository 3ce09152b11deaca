"""Play again, on the front page and on a group's home."""

import pytest

from scorepad.players.operations.editing import add_player, merge_players
from scorepad.players.operations.forgetting import forget_player
from scorepad.players.operations.roster import players_of
from scorepad.storage.database import db, transaction
from tests.support.matches import document, points
from tests.support.season import play
from tests.support.worker import stored_in

AGAIN = "Play again Kari and Ola · Kasino to 16"


@pytest.fixture
def home(group, phone):
    """The home of a group in which Kari and Ola finished a match long ago."""
    play(group, "2025-01-01", "Kari Ola", points(16, 3))
    return phone.open(f"/g/{group.edit_key}/")


def offered(page):
    return page.reload().texts(".play-again")


@pytest.mark.parametrize("on_the_front_page", [True, False])
def test_the_same_people_play_the_same_game_tonight(home, phone, on_the_front_page):
    page = phone.open("/") if on_the_front_page else home
    assert page.texts(".primary") == [AGAIN]
    match = page.press("Play again")
    assert (match.texts("#board .name"), match.totals) == (["Kari", "Ola"], [0, 0])
    assert stored_in(match.html)["played_on"] != "2025-01-01"


def test_a_double_tap_and_a_second_phone_lead_to_one_match(home, other_phone):
    theirs = other_phone.open(home.url)
    assert len({page.press("Play again").url for page in (home, home, theirs)}) == 1


def test_their_match_under_way_is_resumed_and_shown_once(home, phone):
    front = phone.open("/")
    begun = phone.start("Ola", "Kari", target="21").save_points(8, 4)
    assert offered(home) == ["Resume Ola and Kari · Kasino to 21"]
    assert home.reload().follow("Resume").url == front.press("Play again").url == begun.url
    assert offered(front) == []
    assert front.reload().follow("Kasino · Hytta").url == begun.url


def test_other_peoples_matches_and_forgotten_ones_do_not_get_in_the_way(group, home, phone):
    play(group, "2024-06-01", "Kari Ola", points(1, 2))
    others = phone.start("Åsa", "Bo")
    assert offered(home) == [AGAIN]
    assert home.press("Play again").url != others.url


def test_a_rematch_that_was_never_played_moves_to_tonight(group, home, phone):
    rematch = home.press("Play again")
    rematch.phone.open(f"{rematch.url}/details").press("Save", {"played_on": "2025-01-01"})
    front = phone.open("/")
    assert (offered(front), front.texts(".match-card")) == ([AGAIN], [])
    again = front.press("Play again")
    assert (again.url, stored_in(again.html)["played_on"]) == (
        rematch.url,
        stored_in(rematch.html)["played_on"],
    )


def test_an_old_page_starts_a_new_match_when_the_rematch_is_over(home, other_phone):
    theirs = other_phone.open(home.url)
    home.press("Play again").save_points(16, 3)
    assert theirs.press("Play again").totals == [0, 0]


def test_a_merged_player_plays_under_the_kept_name_and_a_forgotten_one_is_a_guest(group, home):
    kari, ola = players_of(group.id)
    merge_players(kari, add_player(group, "Karin"))
    forget_player(ola)
    assert offered(home) == ["Play again Karin and Player 2 · Kasino to 16"]
    match = home.press("Play again")
    assert match.texts("#board .name") == ["Karin", "Player 2"]
    assert [player.name for player in players_of(group.id)] == ["Karin"]


@pytest.mark.parametrize("why", ["retired", "club night"])
def test_new_match_leads_when_that_table_will_not_meet_again(group, home, why):
    last = play(group, "2025-01-02", "Åsa Bo", points(16, 3))
    with transaction():
        if why == "retired":
            last.seats[0].player.retired = True
        else:
            last.table_number = 2
    db.session.rollback()
    assert home.reload().texts(".primary") == ["New match"]


def test_a_match_that_is_known_only_by_its_totals_is_played_from_nothing(api, phone):
    url = api("POST /matches", document(final_totals=[16, 9])).json["url"]
    phone.open(url)
    assert phone.open("/").press("Play again").totals == [0, 0]


def save_house_rules(home, **typed):
    form = home.phone.open(f"{home.url}rules/new/kasino/norwegian")
    form.press("Save", {"name": "Ours", "is_default": "y", **typed})


def test_changed_house_rules_are_named_and_played_by(home):
    save_house_rules(home, target="21", ace_points="2")
    assert offered(home) == ["Play again Kari and Ola · Kasino to 21 · Ours"]
    match = home.reload().press("Play again")
    assert stored_in(match.html)["document"]["rules"]["ace_points"] == 2


def test_a_target_that_the_house_rules_leave_open_is_kept(home, phone):
    save_house_rules(home, ace_points="2")
    phone.start(target="11").save_points(11, 3)
    assert offered(home) == ["Play again Kari and Ola · Kasino to 11 · Ours"]


def test_a_large_table_is_named_briefly(group, home):
    play(
        group,
        "2025-01-02",
        "Al Bo Cy Di Ed Fi",
        points(1, 2, 3, 4, 5, 6),
        game="pad",
        ended="counted",
    )
    assert offered(home) == ["Play again Al, Bo, Cy and 3 others · Other game"]


def test_a_watcher_is_offered_nothing_and_told_how_to_keep_score(group, home, other_phone):
    watching = other_phone.open(f"/g/{group.view_key}/")
    assert offered(watching) == offered(other_phone.open("/")) == []
    for page in (watching, watching.follow("Standings"), watching.follow("1 Jan 2025")):
        assert "You have the link to watch" in page.text
        assert "key to your group" not in page.text
    assert "link to watch" not in home.text
