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
