"""A club night on the pages, with no script."""

import pytest

from scorepad.games.registry import GAMES
from scorepad.groups.operations import create_group, find_group
from scorepad.matches.operations.versions import group_version
from scorepad.players.operations.editing import add_player, edit_player, merge_players
from scorepad.players.operations.roster import Roster
from scorepad.seasons.operations import add_season, change_season, delete_season
from scorepad.web.addresses import qr_code
from tests.support.api import Api
from tests.support.matches import NAMES, document, points


@pytest.fixture
def home(api):
    return f"/g/{api.key}"


def drawn(phone, home, names, game="canasta", **typed):
    form = phone.open(f"{home}/draws/new?game={game}")
    return form.press("Draw the tables", {"new_names": ", ".join(names)} | typed)


def order(page):
    return page.texts("#swap .person")


def ticked(page):
    return set(page.texts(".person:has([checked])"))


def with_ticks(page, names):
    for label in page.html.select(".person"):
        label.input.attrs.pop("checked", None)
        if label.text.strip() in names:
            label.input["checked"] = ""
    return page


def stored(api):
    return api("GET /matches").json["matches"][::-1]


def finish_all(api):
    for match in stored(api):
        if not match["result"]["finished"]:
            assert api(f"PUT /matches/{match['id']}/deals/1", points(5000, 10)).status_code == 201


def test_the_home_offers_a_club_night_but_not_to_two_who_always_play(api, phone, home):
    api.start(document())
    assert "Club night" not in phone.open(f"{home}/").text
    api.start(document(sides=[["Åsa"], ["Bo"]]))
    form = with_ticks(phone.open(f"{home}/").follow("Club night"), NAMES[:4])
    form.press("Draw the tables").press("Start 2 tables")
    assert "Table 2" in phone.open(f"{home}/").follow("follow all the tables").text


def test_the_tables_start_as_they_were_shown_after_a_swap(api, phone, home):
    page = drawn(phone, home, NAMES[:9], target="3000")
    first, *middle, resting = order(page)
    assert order(page.reload()) == order(page)
    assert not stored(api)
    page = with_ticks(page, {first, resting}).press("Swap the two")
    assert order(page) == [resting, *middle, first]
    night = page.press("Start 2 tables")
    seated = [name for match in stored(api) for side in match["sides"] for name in side]
    assert seated == [resting, *middle]
    assert {match["rules"]["target"] for match in stored(api)} == {3000}
    assert night.texts(".at-table h2") == ["Table 1", "Table 2"]
    assert night.texts(".resting") == [f"Sitting out: {first}"]


def test_a_swap_takes_two_and_drawing_again_keeps_who_came(phone, home):
    page = drawn(phone, home, NAMES)
    refused = with_ticks(page, {"Kari"}).press("Swap the two")
    assert (refused.errors, order(refused)) == (["Tap two players to swap them."], order(page))
    again = page.press("Draw again")
    assert order(again) != order(page)
    assert set(order(again)) == set(NAMES)
    assert set(order(again.follow("Who came?").press("Draw the tables"))) == set(NAMES)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_drawn_as_its_form_opens(api, phone, home, game):
    drawn(phone, home, NAMES, game).press("Start")
    assert {match["game"] for match in stored(api)} == {game}


def test_a_change_of_game_keeps_who_came(phone, home):
    form = drawn(phone, home, NAMES[:4]).press("Start").follow("Next round")
    form = form.press("Mulle", {"new_names": "Siv"})
    assert form.texts(".which-game b") == ["Mulle"]
    assert set(order(form.press("Draw the tables"))) == {*NAMES[:4], "Siv"}


def test_too_few_are_told_what_to_change_and_nothing_typed_is_lost(phone, home):
    page = drawn(phone, home, NAMES[:3])
    assert page.errors == ["A table needs 4 players. Add 1 more player, or choose smaller tables."]
    assert page.inputs("#who-came")["new_names"] == "Kari, Ola, Åsa"


def test_the_next_round_has_the_same_rules_and_people_but_for_who_came_and_left(api, phone, home):
    night = drawn(phone, home, NAMES[:8], target="3000").press("Start")
    finish_all(api)
    form = night.follow("Next round")
    assert ticked(form) == set(NAMES[:8])
    page = with_ticks(form, NAMES[1:8]).press("Draw the tables", {"new_names": "Siv, ola"})
    night = page.press("Start 2 tables")
    assert night.texts("h1") == ["Round 2 of the night"]
    assert night.texts(".at-table h2") == ["Table 1", "Table 2"]
    assert ticked(night.follow("Next round")) == {*NAMES[1:8], "Siv"}
    assert len({frozenset(side) for match in stored(api) for side in match["sides"]}) == 8
    assert {match["rules"]["target"] for match in stored(api)} == {3000}


def test_latecomers_get_a_table_of_their_own_in_the_same_round(api, phone, home):
    page = drawn(phone, home, NAMES[:5])
    resting = order(page)[-1]
    form = with_ticks(page.press("Start").follow("Next round"), {resting})
    form.press("Draw the tables", {"new_names": "Siv, Nils, Tove"}).press("Start 1 table")
    finish_all(api)
    night = phone.open(f"{home}/night")
    assert (night.texts(".at-table h2"), night.texts(".resting")) == (["Table 1", "Table 2"], [])
    assert night.texts("h1") == ["Round 1 of the night"]
    assert ticked(night.follow("Next round")) == {*NAMES[:5], "Siv", "Nils", "Tove"}


def test_latecomers_do_not_get_the_number_of_a_finished_table_in_their_round(api, phone, home):
    drawn(phone, home, NAMES[:4]).press("Start")
    finish_all(api)
    night = drawn(phone, home, NAMES[4:8], came=None).press("Start")
    assert night.texts(".at-table h2") == ["Table 1", "Table 2"]


def test_tables_start_under_the_numbers_shown_though_a_slow_one_has_finished(api, phone, home):
    night = drawn(phone, home, NAMES[:4]).press("Start")
    page = night.follow("Next round").press("Draw the tables", {"new_names": ",".join(NAMES[4:8])})
    finish_all(api)
    page = with_ticks(page.reload(), NAMES[:2]).press("Swap the two")
    assert page.texts(".drawn-table h2") == ["Table 2", "Table 3"]
    assert page.press("Start").texts(".at-table h2") == ["Table 2", "Table 3"]


@pytest.mark.parametrize("numbers", ["", "7", "7.7", "0.x", "1.2.3", "1.99999999999"])
def test_an_address_without_a_number_for_each_table_gets_free_ones(phone, home, numbers):
    page = phone.open(drawn(phone, home, NAMES[:8]).url.replace("=1.2&", f"={numbers}&"))
    assert f"numbers={numbers}&" in page.url
    assert page.press("Start").texts(".at-table h2") == ["Table 1", "Table 2"]


def test_a_reopened_table_of_an_earlier_round_comes_last_and_names_its_round(api, phone, home):
    night = drawn(phone, home, NAMES[:8]).press("Start")
    finish_all(api)
    night.follow("Next round").press("Draw the tables").press("Start")
    first = stored(api)[0]
    api(f"PUT /matches/{first['id']}/deals/1", points(500, 10), version=first["version"])
    assert night.reload().texts(".at-table h2") == ["Table 1", "Table 2", "Table 1, round 1"]


@pytest.mark.parametrize("came", [NAMES[:5], NAMES[:9]])
def test_those_at_a_discarded_table_stay_ticked_for_the_next_round(api, phone, home, came):
    drawn(phone, home, came).press("Start")
    api(f"DELETE /matches/{stored(api)[0]['id']}", version=1)
    assert ticked(phone.open(f"{home}/draws/new")) == set(came)


def test_typed_names_become_players_only_when_the_round_starts(phone, home):
    page = drawn(phone, home, ["Eva; Filip;Gun", "Hans"])
    everyone = phone.open(f"{home}/players")
    assert everyone.texts(".links .name") == []
    everyone.press("Add", {"name": "GUN"})
    page.press("Start")
    assert everyone.reload().texts(".links .name") == ["Eva", "Filip", "GUN", "Hans"]


def test_a_draw_warns_of_players_who_are_still_in_a_match(phone, home):
    night = drawn(phone, home, NAMES[:4]).press("Start")
    page = night.follow("Next round").press("Draw the tables")
    assert "4 of these players are still in a match" in page.text
    assert page.texts(".drawn-table h2") == ["Table 2"]


def test_two_phones_that_each_made_a_draw_start_one_round(api, phone, other_phone, home):
    mine, theirs = drawn(phone, home, NAMES[:8]), drawn(other_phone, home, NAMES[:8])
    mine.press("Start")
    assert "Another round has started" in theirs.press("Start").text
    assert len(stored(api)) == 2


def test_a_draw_that_a_merge_has_outdated_is_not_started(app, api, phone, home):
    with app.app_context():
        for name in NAMES[:9]:
            add_player(find_group(api.key), name)
    page = drawn(phone, home, NAMES[:9])
    with app.app_context():
        roster = Roster(find_group(api.key).id)
        merge_players(roster.find("Kari"), roster.find("Ola"))
    refused = page.press("Start")
    assert "The players have changed" in refused.errors[0]
    assert (ticked(refused), stored(api)) == (set(NAMES[1:9]), [])


def test_only_the_edit_key_sees_each_tables_code(api, phone, other_phone, home):
    night = drawn(phone, home, NAMES[:8]).press("Start")
    assert all(qr_code(match["score_url"]) in night.response.text for match in stored(api))
    tv = other_phone.open(night.follow("Show it on a TV").html.select_one("#link")["value"])
    assert tv.texts(".at-table h2") == ["Table 1", "Table 2"]
    assert not tv.html.select(".code")


def test_the_ranking_follows_a_correction(api, phone, home):
    night = drawn(phone, home, NAMES[:4]).press("Start")
    finish_all(api)
    (match,) = stored(api)
    assert set(night.reload().texts(".night-ranking .won .name")) == set(match["sides"][0])
    api(f"PUT /matches/{match['id']}/deals/1", points(10, 5000), version=match["version"])
    assert set(night.reload().texts(".night-ranking .won .name")) == set(match["sides"][1])


def test_the_groups_version_moves_with_its_own_matches_and_no_others(app, api, phone, home):
    def version():
        return phone.open(f"{home}/version").response.text

    seen = [version()]
    match = api.start(document())
    seen.append(version())
    api(f"PUT {match}/deals/1", points(8, 3))
    seen.append(version())
    api(f"DELETE {match}", version=2)
    seen.append(version())
    Api.for_new_group(app).start(document())
    assert len(set(seen)) == 4
    shown = phone.open(f"{home}/night").html.select_one("#page")["data-group-version"]
    assert shown == version() == seen[-1]


def test_the_groups_version_moves_with_its_seasons_and_names(group):
    seen = [group_version(group.view_key)]

    def has_moved():
        seen.append(group_version(group.view_key))
        return seen[-1] != seen[-2]

    season, _ = add_season(group, {"name": "Spring"})
    assert has_moved()
    change_season(season, {"rank_by": "placings"})
    assert has_moved()
    delete_season(season)
    assert has_moved()
    player = add_player(group, "Kari")
    assert has_moved()
    edit_player(player, "Karin", player.colour, None, retired=False)
    assert has_moved()
    add_season(create_group(), {"name": "Another group's"})
    assert not has_moved()


def test_a_drawn_match_is_listed_with_its_table(phone, api, home):
    asked = {"game": "kasino", "players": NAMES[:4], "sides": 2, "team_size": 1}
    day = api("POST /draws", asked).json["matches"][0]["played_on"]
    for url in (f"{home}/", f"{home}/evenings/{day}"):
        about = phone.open(url).texts(".match-card small")
        assert sorted(each.partition(" · ")[0] for each in about) == ["Table 1", "Table 2"]


def test_a_title_that_the_group_knows_is_played_as_last_time(api, phone, home):
    api.start(document(game="pad", rules={"title": "Gris", "wins": "lowest"}))
    drawn(phone, home, NAMES[:4], game="pad", title="gris").press("Start")
    rules = [api(f"GET /matches/{match['id']}").json["rules"] for match in stored(api)[1:]]
    assert {each["wins"] for each in rules} == {"lowest"}


def test_a_tables_screen_names_its_variant(api, phone, home):
    drawn(phone, home, NAMES[:4], game="kasino", variant="finnish").press("Start")
    [status] = phone.open(stored(api)[0]["url"]).texts(".status")
    assert status.startswith("Table 1 · Finnish · Deal 1")
