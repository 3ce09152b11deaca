import pytest

from tests.support.matches import deal, document

HIGHEST = {"highest": True}
FOOTNOTE = "The totals include an equal share of the pot of 3 that was left."


WON, TIED = deal(HIGHEST, {}, {}), deal(HIGHEST, HIGHEST, {})


def test_a_tie_at_the_target_says_why_the_match_goes_on(phone):
    match = phone.start().save_points(16, 16)
    assert "Both have 16: one more deal" in match.text
    assert "Ola wins!" in match.save_points(0, 1).text


def test_two_phones_that_tap_rematch_meet_with_the_deal_passed_on(phone, other_phone):
    won = phone.start().save_points(16, 3)
    also_won = other_phone.open(won.url)
    rematch = won.press("Rematch")
    assert (rematch.totals, rematch.texts("#board li:last-child .tag")) == ([0, 0], ["deals"])
    assert also_won.press("Rematch").url == rematch.url


def test_a_match_plays_on_to_a_higher_target(phone):
    won = phone.start().save_points(18, 3)
    assert won.press("Play on", {"to": "17"}).errors == ["Choose a number above 18."]
    assert "3 to go" in won.press("Play on", {"to": "21"}).text


def test_a_match_ended_early_can_be_reopened(phone):
    ended = phone.start().save_points(2, 5).follow("Menu").press("count it")
    assert "Ola wins!" in ended.text
    assert "Undo" not in ended.text
    assert "Save deal 2" in ended.press("Reopen").text


def test_an_abandoned_match_has_no_winner(phone):
    abandoned = phone.start().save_points(2, 5).follow("Menu").press("Abandon")
    assert "counts for nobody" in abandoned.text
    assert abandoned.texts(".verdict") == []


def test_a_discarded_match_takes_no_deals_until_it_is_brought_back(phone):
    match = phone.start()
    discarded = match.follow("Menu").press("Discard")
    assert "Resume" not in phone.open("/").text
    assert match.save_points(1, 0).status == 409
    assert discarded.press("Bring it back").save_points(1, 0).totals == [1, 0]


def test_a_button_on_an_expired_page_can_be_tried_again(phone):
    won = phone.start().save_points(16, 3)
    phone.client.delete_cookie("scorepad")
    expired = won.press("Rematch")
    assert expired.status == 400
    assert expired.press("Try again").totals == [0, 0]


def test_where_the_lowest_wins_the_target_is_no_goal(phone):
    page = phone.start("Kari", "Ola", "Åsa", "Bo", game="hearts")
    assert page.texts("#board small") == ["100 to spare"] * 4
    assert page.html.select_one("#board progress")["value"] == "100"


def for_stakes(*deals, **rest):
    return document(*deals, game="thirty_one", preset="stakes", **rest)


def test_the_match_and_the_evening_agree_about_the_money(phone, api):
    match = phone.open(f"/g/{api.key}{api.start(for_stakes(WON, TIED, ended='counted'))}")
    assert (match.totals, match.text.count(FOOTNOTE)) == ([2, -1, -1], 1)
    assert phone.open(f"/g/{api.key}/history").texts(".scores b") == ["2", "−1", "−1"]
    printed = phone.open(f"{match.url}/print")
    assert (printed.texts(".sum td"), printed.text.count(FOOTNOTE)) == (["2", "−1", "−1"], 1)
    sent = phone.open(f"{match.url}/send").text
    assert "Kari: 2" in sent
    assert FOOTNOTE in sent
    assert "Ola pays Kari 1" in match.follow("Tonight").text


def test_the_pot_stays_on_the_table_while_the_match_goes_on(phone, api):
    assert phone.open(f"/g/{api.key}{api.start(for_stakes(WON, TIED))}").totals == [1, -2, -2]


@pytest.mark.parametrize(
    ("totals", "shown"), [([0, -10, -10], ["6.67", "−3.33", "−3.33"]), ([0, -1], ["0.5", "−0.5"])]
)
def test_a_share_need_not_be_whole(phone, api, totals, shown):
    sides = [[None] for _ in totals]
    path = api.start(for_stakes(sides=sides, final_totals=totals))
    assert phone.open(f"/g/{api.key}{path}").texts("#board .total") == shown
