from datetime import date, timedelta

import pytest

from scorepad.games.registry import read_scoresheet
from scorepad.house_rules.operations import save_rule_set
from scorepad.i18n.words import say
from scorepad.matches.operations import matches
from scorepad.players.operations.editing import merge_players
from scorepad.players.operations.roster import Roster
from scorepad.seasons.forms import offers
from scorepad.seasons.operations import add_season, seasons_of
from scorepad.storage.database import transaction
from scorepad.storage.models import RuleSet
from tests.support.matches import document
from tests.support.season import play

YEAR = {"name": "2025", "from": date(2025, 1, 1), "to": date(2025, 12, 31)}
BY_POINTS = {"game": "kasino", "rank_by": "points", "best_days": 2}


def add(group, **changes):
    season, _ = add_season(group, YEAR | changes)
    return f"/g/{group.edit_key}/seasons/{season.id}"


def rows(page, table="#standings"):
    return [
        [" ".join(cell.text.split()) for cell in row.select("th, td")]
        for row in page.html.select(f"{table} tr")[1:]
    ]


@pytest.fixture
def club(group):
    """By their best two evenings: Ola 36, Kari 31 and Bo 13. Before the last, Kari led."""
    play(group, "2025-01-01", "Kari Ola Bo", final_totals=[16, 2, 4])
    play(group, "2025-01-08", "Kari Ola Bo", final_totals=[15, 16, 9])
    play(group, "2025-01-15", "Kari Ola", final_totals=[3, 20])
    return group


def test_last_easter_is_made_in_three_taps(phone, group):
    easter = next(each for each in offers(group.today()) if "Easter" in say(each.name))
    play(group, str(easter.since), "Kari Ola", final_totals=[16, 2])
    play(group, str(easter.since - timedelta(days=1)), "Bo Ola", final_totals=[16, 2])
    seasons_page = phone.open(f"/g/{group.edit_key}/seasons")
    season = seasons_page.follow("New season").press("Easter").press("Save")
    assert [row[:2] for row in rows(season)] == [["1", "Kari"], ["2", "Ola"]]


def test_choosing_a_period_keeps_all_that_was_typed(phone, group):
    typed = {"name": "Cabin cup", "game": "kasino", "rank_by": "points", "best_days": "3"}
    page = phone.open(f"/g/{group.edit_key}/seasons/new").press("Easter", typed)
    easter = next(each for each in offers(group.today()) if "Easter" in say(each.name))
    expected = typed | {"from": str(easter.since), "to": str(easter.until)}
    assert expected.items() <= page.inputs("main form").to_dict().items()
    assert seasons_of(group.id) == []


def test_the_name_that_one_period_gave_makes_way_for_the_next(phone, group):
    page = phone.open(f"/g/{group.edit_key}/seasons/new").press("Easter").press("Summer")
    assert page.inputs("main form")["name"].startswith("Summer")


def test_a_season_can_be_of_a_saved_game_that_is_still_unplayed(phone, group):
    own = RuleSet(group_id=group.id, game="pad", preset="standard")
    save_rule_set(own, "Gris", {"title": "Gris"}, make_default=False)
    form = phone.open(f"/g/{group.edit_key}/seasons/new")
    page = form.press("Save", {"name": "Cup", "game": "pad:Gris", "rank_by": "points"})
    assert page.texts("#how-ranked") == ["Gris, ranked by total points."]


def test_a_seasons_game_and_period_follow_to_its_records_and_history(phone, club):
    play(club, "2024-01-01", "Eva Ola", final_totals=[16, 2])
    period = {"from": date(2025, 1, 1), "to": date(2025, 12, 31)}
    season, _ = add_season(club, {"name": "2025", "game": "kasino", **period})
    page = phone.open(f"/g/{club.edit_key}/seasons/{season.id}")
    assert page.follow("Who led when").follow("Records").texts(".filters summary") == [
        "1 Jan 2025 – 31 Dec 2025",
        "Kasino",
    ]
    assert len(page.follow("History").texts(".match-card")) == 3


def test_a_retired_player_is_marked_in_every_table(phone, club):
    with transaction():
        Roster(club.id).find("Ola").retired = True
    home = f"/g/{club.edit_key}"
    for url in (
        f"{home}/standings?all=1",
        add(club, **BY_POINTS),
        f"{home}/standings?rank_by=rating",
    ):
        assert phone.open(url).texts(".figures .person a:has(small)") == ["Ola retired"]


def test_an_update_of_the_home_has_its_matches_and_counts_no_champions(phone, club):
    add_season(club, {"name": "2025", "to": date(2025, 12, 31)})
    whole = phone.open(f"/g/{club.edit_key}/")
    update = phone.open(whole.url, headers={"Scorepad-Update": "y"})
    assert update.texts("[data-live]") == whole.texts("[data-live]")
    assert whole.texts(".champions .who")
    assert not update.texts(".champions")


def test_what_is_on_offer_is_the_latest_to_have_begun():
    offered = {
        say(name): (str(since), str(until)) for name, since, until in offers(date(2027, 4, 1))
    }
    assert offered == {
        "2027": ("2027-01-01", "2027-12-31"),
        "2026": ("2026-01-01", "2026-12-31"),
        "Season 26/27": ("2026-08-01", "2027-07-31"),
        "Easter 2027": ("2027-03-19", "2027-03-29"),
        "Summer 2026": ("2026-06-01", "2026-08-31"),
        "Christmas 2026": ("2026-12-20", "2027-01-01"),
    }


def test_a_season_shows_its_podium_its_movement_and_how_it_is_ranked(phone, club):
    page = phone.open(add(club, **BY_POINTS))
    assert page.texts("#how-ranked") == [
        "Kasino, ranked by total points, counting each player’s best 2 of 3 evenings."
    ]
    assert page.texts(".podium b") == ["Kari", "Ola", "Bo"]
    assert rows(page) == [
        ["1", "Ola", "Up 1", "3", "36"],
        ["2", "Kari", "Down 1", "3", "31"],
        ["3", "Bo", "", "2", "13"],
    ]
    assert rows(page, "#evenings") == [
        ["Ola", "20", "16", "2 doesn’t count"],
        ["Kari", "3 doesn’t count", "15", "16"],
        ["Bo", "", "9", "4"],
    ]


def test_older_evenings_are_a_tap_away(phone, group):
    for week in range(32):
        play(group, str(YEAR["from"] + timedelta(weeks=week)), "Kari ?", final_totals=[week, 0])
    older = phone.open(add(group, **BY_POINTS)).follow("Older evenings")
    assert rows(older, "#evenings") == [["Kari", "1 doesn’t count", "0 doesn’t count"]]


def test_the_season_that_began_last_opens_first_and_all_time_stays_a_tap_away(phone, club):
    add(club, name="Short", to=None, **{"from": date(2025, 1, 10)})
    add(club, name="Long", to=None)
    page = phone.open(f"/g/{club.view_key}/").follow("Standings")
    assert (page.texts(".shortcuts [aria-current]"), len(rows(page))) == (["Short"], 2)
    assert len(rows(page.follow("All time"))) == 3
    filtered = phone.open(f"/g/{club.view_key}/standings?game=kasino")
    assert len(rows(filtered.follow("All games"))) == 3


def test_a_group_without_seasons_meets_none_above_its_standings_or_at_home(phone, club):
    home = phone.open(f"/g/{club.edit_key}/")
    assert "eason" not in home.text
    assert not home.follow("Standings").texts(".shortcuts, .podium")


def test_champions_stand_at_home_in_the_list_and_on_their_own_page_also_after_a_merge(phone, club):
    add(club)
    play(club, "2025-02-01", "Karin Bo", final_totals=[16, 0])
    play(club, "2025-02-02", "Karin Bo", final_totals=[16, 0])
    merge_players(Roster(club.id).find("Karin"), Roster(club.id).find("Kari"))
    home = phone.open(f"/g/{club.view_key}/")
    assert home.texts(".champions .person") == ["Kari"]
    assert home.follow("All seasons").texts(".champions .person") == ["Kari"]
    everyone = home.follow("Players")
    assert [everyone.follow(name).texts("#titles b") for name in ("Kari", "Ola")] == [["2025"], []]


def test_a_ranking_is_tried_on_the_standings_and_saved_as_a_season(phone, club):
    page = phone.open(f"/g/{club.edit_key}/standings").follow("2025").follow("Points")
    page = page.press("Apply", {"best_days": "2"})
    assert [row[-1] for row in rows(page)] == ["36", "31", "13"]
    season = page.follow("Save this as a season").press("Save")
    assert season.texts("#how-ranked") == page.texts("#how-ranked")
    assert season.texts(".crowning") == ["Ola is the champion."]


def test_an_impossible_ranking_says_what_to_change_and_shows_wins(phone, club):
    page = phone.open(f"/g/{club.view_key}/standings?rank_by=points")
    assert "Choose one game" in page.errors[0]
    assert page.texts("#how-ranked") == ["All games, ranked by wins."]


@pytest.mark.parametrize(
    ("typed", "field", "advice"),
    [
        ({"to": "2024-01-01"}, "to", "Change one of the dates"),
        ({"rank_by": "points"}, "game", "Choose one game"),
        ({"game": "kasino", "rank_by": "average", "best_days": "8"}, "best_days", "Clear the"),
    ],
)
def test_an_impossible_season_gets_a_sentence_beside_its_cause(phone, group, typed, field, advice):
    form = phone.open(add(group)).follow("Change this season")
    refused = form.press("Save", typed)
    assert advice in refused.html.select_one(".field .error").text
    assert refused.html.select_one("[aria-invalid]")["name"] == field
    assert form.reload().inputs("main form")["rank_by"] == "wins"


@pytest.mark.parametrize("title", [None, "", "Whist: the long way"])
def test_saving_the_form_unchanged_keeps_a_seasons_game(phone, group, title):
    form = phone.open(add(group, game="pad", title=title)).follow("Change this season")
    assert form.press("Save").status == 200
    [season] = seasons_of(group.id)
    assert (season.game, season.title, season.since) == ("pad", title, YEAR["from"])


def test_a_deleted_season_says_so_at_its_old_address(phone, group):
    page = phone.open(add(group))
    page.follow("Change this season").press("Delete this season")
    assert "It may have been deleted" in page.reload().text


def test_the_spreadsheet_has_the_table_and_every_evening_in_the_readers_numbers(phone, club):
    play(club, "2025-01-15", "=Bo Ola", final_totals=[7, 7], rules={"match_tie": "shared"})
    url = add(club, rank_by="placings", best_days=2) + "/table.csv"
    sheet = phone.client.get(url, headers={"Accept-Language": "nb"}).data.decode("utf-8-sig")
    assert sheet.splitlines()[1:] == [
        "1;Ola;3,5;3;4;0;2;1,5;2025-01-01",
        "2;Kari;3;1;3;2;1;0;2025-01-15",
        "3;Bo;1;0;2;1;0;;",
        "4;'=Bo;0,5;1;1;;;0,5;",
    ]


def test_an_older_page_saves_only_what_was_changed_on_it(phone, group):
    first, older = (phone.open(f"{url}/edit") for url in [add(group)] * 2)
    first.press("Save", {"name": "Spring", "from": "2025-03-01", "game": "kasino"})
    older.press("Save", {"min_played": "3", "to": ""})
    [season] = seasons_of(group.id)
    assert (season.name, season.since, season.game) == ("Spring", date(2025, 3, 1), "kasino")
    assert (season.min_played, season.until) == (3, None)


@pytest.mark.parametrize("field", ["name", "from", "to"])
def test_of_two_changes_to_one_thing_the_second_is_asked_about(phone, group, field):
    first, older = (phone.open(f"{url}/edit") for url in [add(group)] * 2)
    first.press("Save", {field: "2025-03-01"})
    asked = older.press("Save", {field: "2025-04-01"})
    assert asked.html.select_one("[aria-invalid]")["name"] == field
    assert asked.press("Save").follow("Change this").inputs("main form")[field] == "2025-04-01"


@pytest.mark.parametrize("rank_by", ["wins", "placings"])
def test_a_season_that_nobody_won_has_no_champion(phone, group, rank_by):
    play(group, "2025-01-01", "Kari+Ola ?+?", final_totals=[2, 16])
    page = phone.open(add(group, rank_by=rank_by))
    assert (len(rows(page)), page.texts(".crowning")) == (2, [])
    assert not phone.open(f"/g/{group.view_key}/").texts(".champions")


def test_the_podium_breaks_a_name_over_two_lines_before_it_shortens_it(phone, group):
    sides = [["Ann-Christine Söderström"], ["Per-Olof Hammarskjöld"], ["Bo Ek"]]
    sheet = read_scoresheet(document(sides=sides, final_totals=[16, 9, 2]))
    matches.start_match(group, sheet, YEAR["from"])
    page = phone.open(add(group, **BY_POINTS))
    assert page.texts(".podium b") == ["Per-Olof", "Ann-Christine", "Bo Ek"]
