import json
from datetime import date

import pytest

from scorepad.demo.group import add_demo_group
from scorepad.games.registry import read_scoresheet
from scorepad.matches.operations.matches import start_match
from scorepad.seasons.operations import add_season
from tests.support.matches import document, points
from tests.support.season import correct, play


@pytest.fixture
def review(phone, group):
    return lambda query="": phone.open(f"/g/{group.view_key}/review{query}")


def win(group, day, sides, game="kasino", **rest):
    """The first side wins, and the others follow in order."""
    totals = [16, 9, 4][: len(sides.split())]
    return play(group, f"2025-{day}", sides, game=game, final_totals=totals, **rest)


def mentions(page):
    return dict(zip(page.texts(".mentions b"), page.texts(".mentions b + span"), strict=True))


def highlights(page):
    return [" ".join(each.text.split()) for each in page.html.select(".highlight")]


def told(page):
    return [" ".join(each.text.split()) for each in page.html.select(".review > a")]


def message_in(page):
    return json.loads(page.html.select_one("#picture")["data-message"])


def matches_behind(page, words):
    return len(page.follow(words).html.select(".match-card"))


def test_a_year_tells_who_won_and_how_and_leads_to_its_matches(group, review):
    win(group, "02-07", "Frøya Ola")
    win(group, "12-12", "Ola Frøya")
    win(group, "12-12", "Ola Frøya")
    play(group, "2024-12-31", "Nils Ola", final_totals=[16, 15])
    page = review()
    assert page.texts("h1") == ["2025 in review"]
    assert told(page) == [
        "3 matches · 2 evenings",
        "Ola is the champion.",
        "Frøya led from 7 Feb, but Ola went past on 12 Dec.",
    ]
    assert matches_behind(page, "3 matches · 2") == 3
    assert page.follow("Ola is the").texts("#standings .name") == ["Ola", "Frøya"]
    assert page.follow("Frøya led").html.select("#reigns")
    assert told(page.follow("2024")) == ["1 match · 1 evening", "Nils is the champion."]


def test_a_match_under_way_in_the_new_year_does_not_hide_the_old_one(group, review):
    win(group, "12-12", "Ola Frøya")
    play(group, str(group.today()), "Kari Ola", points(3, 8))
    assert review().texts("h1") == ["2025 in review"]


def test_a_year_that_is_not_over_has_no_champion(group, review):
    play(group, str(group.today()), "Kari Ola", final_totals=[16, 3])
    assert review().texts("#champion") == ["Kari is in the lead."]


def test_a_season_goes_by_its_own_game_period_and_ranking(phone, group):
    play(group, "2025-04-18", "Kari Ola", final_totals=[16, 15])
    play(group, "2025-04-18", "Kari Ola", final_totals=[16, 14])
    play(group, "2025-04-19", "Kari Ola", final_totals=[2, 16])
    win(group, "04-19", "Kari Ola", game="pad")
    win(group, "04-22", "Kari Ola")
    easter = {"name": "Easter", "to": date(2025, 4, 21), "game": "kasino", "rank_by": "points"}
    season, _ = add_season(group, easter)
    page = phone.open(f"/g/{group.view_key}/seasons/{season.id}/review")
    assert told(page)[:2] == ["3 matches · 2 evenings", "Ola is the champion."]
    assert page.texts("#how-ranked") == ["Kasino, ranked by total points."]
    assert matches_behind(page, "3 matches · 2") == 3


def test_the_closest_finish_and_best_comeback_follow_a_correction(group, review):
    match = play(group, "2025-03-01", "Kari Ola", points(2, 14), points(14, 1))
    play(group, "2025-03-02", "Åsa Ola", points(3, 8), points(13, 2))
    assert highlights(review()) == [
        "Most played Kasino 2 matches",
        "Closest finish · 1 Mar 16–15 Kari beat Ola Kasino",
        "Best comeback · 1 Mar 12 behind Kari still won Kasino",
    ]
    assert review().follow("Best comeback").url.endswith(match.public_id)
    correct(match, 1, points(2, 1))
    assert highlights(review())[1:] == [
        "Closest finish · 2 Mar 16–10 Åsa beat Ola Kasino",
        "Best comeback · 2 Mar 5 behind Åsa still won Kasino",
    ]


def test_finishes_in_different_games_are_compared_by_their_share_of_the_totals(group, review):
    play(group, "2025-03-01", "Kari Ola", final_totals=[16, 15])
    golf = {"title": "Minigolf", "wins": "lowest"}
    play(group, "2025-03-01", "Nils Åsa ?", game="pad", rules=golf, final_totals=[900, 510, 500])
    assert highlights(review()) == ["Closest finish · 1 Mar 500–510 Player 3 beat Åsa Minigolf"]


def test_a_winner_who_was_named_with_fewer_points_had_no_close_finish(group, review):
    play(group, "2025-03-01", "Kari Ola", points(5, 6), named_winners=[0])
    win(group, "03-02", "Ola Kari")
    play(group, "2025-03-03", "Ola Kari", final_totals=[16, 2])
    assert highlights(review())[1] == "Closest finish · 2 Mar 16–9 Ola beat Kari Kasino"


def test_a_tie_of_three_names_them_all_and_a_nameless_game_is_no_favourite(group, review):
    play(group, "2025-03-01", "Kari Ola Nils", game="pad", final_totals=[9, 9, 9])
    win(group, "03-02", "Kari Ola", "pad")
    (only,) = highlights(review())
    assert "9–9 Kari tied with Ola and Nils" in only


def test_ties_are_told_as_ties(group, review):
    for game in ("kasino", "pad"):
        rules = {"title": "Whist"} if game == "pad" else {}
        win(group, "03-01", "Kari Ola", game, rules=rules)
        win(group, "03-01", "Ola Kari", game, rules=rules)
    assert review().texts("#champion") == ["Kari and Ola are the champions."]
    assert highlights(review()) == [
        "Most played Kasino and Whist 2 matches each",
        "Closest finish · 1 Mar 16–9 Kari beat Ola Kasino, equalled in 3 other matches",
    ]
    assert "Won the most" not in review().text


def test_a_title_that_the_share_of_wins_decided_says_so(group, review):
    win(group, "03-01", "Kari Ola")
    win(group, "03-01", "Ola Åsa")
    assert "then by the share of matches won" in review().texts("#how-ranked")[0]


def test_each_player_gets_something_true_that_leads_to_the_matches(group, review):
    for day in ("01-01", "01-02", "01-03", "01-04"):
        win(group, day, "Kari Nils Per")
    win(group, "01-05", "Ola Kari Per")
    for day in ("01-01", "01-02"):
        win(group, day, "Åsa ? Siv", game="pad", rules={"title": "Whist"})
        win(group, day, "Bo+? Siv+?")
    win(group, "01-03", "Eva ?")
    win(group, "01-03", "Eva ?")
    for day in ("01-01", "01-02"):
        win(group, day, "Cia+Dan Siv+?")
    win(group, "01-04", "Tor ?")
    page = review()
    assert {name: " ".join(words.split()) for name, words in mentions(page).items()} == {
        "Kari": "Won 4 matches in a row",
        "Åsa": "Won the most at Whist",
        "Ola": "Beat Kari once",
        "Per": "Never missed an evening",
        "Eva": "Won 2 matches on 3 Jan",
        "Cia": "Won 2 times with Dan",
        "Dan": "Won 2 times with Cia",
        "Nils": "Came second 4 times",
        "Bo": "Won 2 matches",
        "Tor": "Won 1 match",
        "Siv": "Played 6 matches",
    }
    behind = {"in a row": 4, "at Whist": 2, "Beat Kari": 1, "with Dan": 2, "Played 6": 6}
    assert {words: matches_behind(page, words) for words in behind} == behind


def test_with_only_winners_known_the_parts_that_need_points_are_left_out(group, review):
    play(group, "2025-03-01", "Kari Ola Åsa", game="pad", named_winners=[0])
    page = review()
    assert told(page) == ["1 match · 1 evening", "Kari is the champion."]
    assert highlights(page) == []
    assert list(mentions(page).values()) == ["Won 1 match", "Played 1 match", "Played 1 match"]


def test_someone_who_plays_alone_is_no_champion(group, review):
    for day in ("03-01", "03-02"):
        win(group, day, "Kari", game="pad", rules={"title": "Patience"})
    page = review()
    assert told(page) == ["2 matches · 2 evenings"]
    assert highlights(page) == ["Most played Patience 2 matches"]
    assert mentions(page) == {"Kari": "Played 2 matches"}


def test_a_year_with_no_matches_says_so_and_one_that_cannot_be_is_not_found(review):
    assert review().texts(".empty") == ["No finished matches in this year."]
    assert review("/send?year=1").status == 200
    assert review("?year=10000").status == 404


def test_a_crowd_in_first_place_is_counted_and_a_message_has_room_for_forty(group, review):
    for number in range(21):
        win(group, "03-01", f"Winner{number} Loser{number}")
    assert review().texts("#champion") == ["21 players share first place."]
    message = message_in(review("/send"))
    assert (len(message["portraits"]), message["footnotes"]) == (40, ["… and 2 more"])


def test_a_long_name_in_a_sentence_is_shortened_but_never_mistaken(group, review):
    win(group, "03-01", "Maximiliana-Lindqvist Maximiliana-Lundell")
    win(group, "03-02", "Annabellakristinamargareta Ola")
    short = [each[0] for each in message_in(review("/send"))["portraits"]]
    assert len(set(short)) == 4
    assert max(map(len, short)) < 14
    assert "Annabellakristinamargareta" in mentions(review())


def test_a_first_name_that_fits_the_picture_is_not_cut(group, review):
    sheet = document(sides=[["Ann-Charlotte Gyllenhammar"], ["Ola"]], final_totals=[16, 3])
    start_match(group, read_scoresheet(sheet), date(2025, 3, 1))
    assert message_in(review("/send"))["portraits"][0][0] == "Ann-Charlotte"


@pytest.mark.parametrize(
    ("today", "offered"),
    [("2025-11-30", False), ("2025-12-01", True), ("2026-01-31", True), ("2026-12-01", False)],
)
def test_home_offers_the_review_around_new_year(phone, group, monkeypatch, today, offered):
    win(group, "03-01", "Kari Ola")
    monkeypatch.setattr(type(group), "today", lambda _: date.fromisoformat(today))
    home = phone.open(f"/g/{group.edit_key}/")
    assert bool(home.html.select("a[href$='/review?year=2025']")) == offered
    assert ("in review" in home.text) == offered


def test_the_demo_groups_last_year_is_decided_in_december(app, phone):
    with app.app_context():
        group = add_demo_group(81)
        page = phone.open(f"/g/{group.view_key}/review?year={group.today().year - 1}")
    counts, champion, race = told(page)
    assert (counts, champion) == ("40 matches · 12 evenings", "Ola is the champion.")
    assert [word for word in race.split() if word[0].isupper()] == ["Frøya", "Feb,", "Ola", "Dec."]
