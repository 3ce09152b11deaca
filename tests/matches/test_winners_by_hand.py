import pytest

from tests.support.matches import document, points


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


QUESTION = "Does Kari still win?"


@pytest.fixture
def settled(phone):
    tied = phone.start().save_points(8, 8).save_points(8, 8)
    return winners_page(tied).press("End the match", {"sides": "0"})


def correct(match, *scores):
    return match.phone.open(f"{match.url}/deals/2").save_points(*scores)


def test_a_correction_of_a_settled_tie_asks_and_can_give_the_win_to_the_best_total(settled):
    asked = correct(settled, 3, 8)
    assert (asked.totals, QUESTION in asked.text, "wins!" in asked.text) == ([11, 16], True, False)
    assert "Ola wins!" in asked.press("No, go by the totals").text


def test_a_named_winner_who_stands_is_not_asked_about_until_the_totals_change_again(settled):
    kept = correct(settled, 3, 8).press("Yes, the result stands")
    assert ("Kari wins!" in kept.text, QUESTION in kept.text) == (True, False)
    assert QUESTION in correct(kept, 4, 8).text


def test_naming_the_same_winner_again_answers_the_question(settled):
    assert "Kari wins!" in winners_page(correct(settled, 3, 8)).press("End", {"sides": "0"}).text


def test_removing_a_deal_asks_too_and_putting_it_back_ends_the_question(phone, settled):
    assert QUESTION in phone.open(f"{settled.url}/deals/1").press("Remove").text
    assert "Kari wins!" in phone.open(f"{settled.url}/log").press("Put it back").text


def test_nothing_is_asked_while_each_player_keeps_their_total(phone, settled):
    correct(settled, 3, 8).press("Yes, the result stands")
    noted = phone.open(f"{settled.url}/deals/1").press("Save deal", {"note": "Cut for it"})
    swap = phone.open(settled.url).follow("Menu").follow("Change who")
    swapped = swap.press("Save", {"seat-0": "Ola", "seat-1": "Kari"})
    assert (swapped.totals, "Kari wins!" in swapped.text) == ([16, 11], True)
    assert QUESTION not in noted.text


def test_an_answer_does_not_hold_for_totals_that_it_never_saw(settled):
    old = correct(settled, 3, 8)
    correct(settled, 2, 8)
    refused = old.press("Yes, the result stands")
    assert ("nothing was done" in refused.text, QUESTION in refused.text) == (True, True)


def test_an_answer_does_not_overrule_another_phones(settled):
    first, second = correct(settled, 3, 8), settled.reload()
    first.press("No, go by the totals")
    refused = second.press("Yes, the result stands")
    assert ("nothing was done" in refused.text, "Ola wins!" in refused.text) == (True, True)


def test_the_api_keeps_a_named_winner_and_warns_until_it_is_named_again(api):
    path = api.start(document(points(16, 16), named_winners=[0]))
    result = api(f"PUT {path}/deals/1", points(11, 16), version=1).json["result"]
    assert (result["winners"], result["warnings"][0]["code"]) == ([0], "totals_changed")
    assert api(f"PATCH {path}", {"named_winners": [0]}, version=2).json["result"]["warnings"] == []
