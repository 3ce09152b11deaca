import pytest

from tests.support.matches import document


def winners_page(match):
    return match.follow("Menu").follow("Say who won or lost")


def test_a_tie_is_settled_by_hand_and_can_be_reopened(phone):
    tied = phone.start().save_points(16, 16)
    settled = winners_page(tied).press("End the match", {"sides": "1"})
    assert "Ola wins!" in settled.text
    assert "one more deal" in settled.press("Reopen").text


def test_naming_the_loser_makes_winners_of_the_others(phone):
    ended = winners_page(phone.start()).press("End the match", {"outcome": "lost", "sides": "1"})
    assert "Kari wins!" in ended.text
    assert not ended.texts("#board .total")


def test_someone_must_be_named(phone):
    assert winners_page(phone.start()).press("End the match").errors == ["Tap at least one name."]


def test_a_second_phone_does_not_overrule_a_winner_that_it_never_saw(phone, other_phone):
    page = winners_page(phone.start().save_points(16, 16))
    winners_page(other_phone.open(page.url.removesuffix("/winners"))).press("End", {"sides": "0"})
    assert "nothing was done" in page.press("End the match", {"sides": "1"}).text
    assert "Kari wins!" in phone.open(page.url.removesuffix("/winners")).text


def test_a_match_that_all_lost_counts_as_played_until_it_is_cleared(api):
    match = api("POST /matches", document(named_winners=[])).json
    standings = api("GET /standings").json["players"]
    assert [(player["played"], player["won"]) for player in standings] == [(1, 0), (1, 0)]
    cleared = api(f"PATCH /matches/{match['id']}", {"named_winners": None}, version=1)
    assert not cleared.json["result"]["finished"]
    assert api("GET /standings").json["players"] == []


def test_the_loser_can_be_changed(phone):
    match = phone.start("Anna", "Bjørn", "Cato")
    match = winners_page(match).press("End the match", {"outcome": "lost", "sides": "2"})
    assert "Anna and Bjørn win! Cato lost." in match.text
    again = winners_page(match)
    assert "sides" not in again.inputs("main form")
    changed = again.press("End the match", {"outcome": "lost", "sides": "1"})
    assert "Anna and Cato win! Bjørn lost." in changed.text


@pytest.fixture
def asked_who_won(phone, api):
    typed = {"seat-0": "Åsa", "seat-1": "Bo", "played_on": "2024-03-28", "winners_only": "y"}
    form = phone.open(f"/g/{api.key}/matches/new?game=kasino&old=1")
    return form.press("Save the match", typed | {"target": "21"})


def test_an_old_match_is_not_stored_until_its_winners_are_named(api, asked_who_won):
    assert asked_who_won.press("Save the match").errors == ["Tap at least one name."]
    assert api("GET /matches").json["matches"] == []
    assert "Bo wins!" in asked_who_won.press("Save the match", {"sides": "1"}).text
    [match] = api("GET /matches").json["matches"]
    assert (match["played_on"], match["rules"]["target"]) == ("2024-03-28", 21)


def test_going_back_to_name_another_winner_stores_no_second_match(api, asked_who_won):
    asked_who_won.press("Save the match", {"sides": "1"})
    assert "already saved" in asked_who_won.reload().press("Save the match", {"sides": "0"}).text
    assert [match["named_winners"] for match in api("GET /matches").json["matches"]] == [[1]]


@pytest.mark.parametrize("match", ["", "&match=", "&match=[]", '&match={"game":"bridge"}'])
def test_a_damaged_address_for_an_old_match_is_refused(phone, api, match):
    page = phone.open(f"/g/{api.key}/matches/new/winners?played_on=2024-03-28{match}")
    assert page.status in (400, 422)
