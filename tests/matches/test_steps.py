"""Deals that are written down in steps, with no JavaScript, and from two phones."""

import pytest

from tests.support.matches import deal, document
from tests.support.steps import corrections, counts, tap


@pytest.fixture
def plump(phone):
    return phone.start(game="plump")


@pytest.fixture
def kabal(phone):
    return phone.start("Kari", "Ola", "Åsa", game="femkamp")


@pytest.fixture
def chicago(phone):
    return phone.start(game="chicago")


def bid(page, *numbers):
    return page.press("Save the bids", counts("bid", *numbers))


def take(page, *numbers):
    return page.press("Save deal", counts("tricks", *numbers))


def prikk(page, side):
    return tap(page, f"passes:{side}", {"entry": "kabal"})


def hand(page, key, side, value):
    return tap(page, f"{key}:{value}", {"entry": key, key: str(side)})


def test_one_phone_saves_the_bids_and_another_the_tricks(plump, other_phone):
    bid(plump, 4, 0)
    done = take(other_phone.open(plump.url), 4, 6)
    assert done.totals == [14, 0]
    assert done.action["number"] == 2
    assert corrections(done) == []


def test_the_last_count_follows_from_the_others(plump):
    assert take(bid(plump, 4, 7), 3, "").totals == [0, 17]


def test_a_count_cannot_follow_while_another_is_missing(plump):
    assert take(bid(plump, 4, 7), "", "").errors == ["Give everyone a number. Use 0 for none."]


def test_a_warning_about_the_bids_is_not_repeated_with_the_tricks(plump):
    asked = bid(plump, 4, 6)
    assert asked.status == 422
    assert take(asked.press("anyway"), 4, 6).totals == [14, 16]


def test_two_phones_that_save_the_same_bids_agree_even_after_the_tricks(plump, other_phone):
    theirs = other_phone.open(plump.url)
    take(bid(plump, 4, 0), 4, 6)
    late = bid(theirs, 4, 0)
    assert (late.status, late.totals, late.texts(".conflict")) == (200, [14, 0], [])


@pytest.mark.parametrize("first", [(4, 1), (0, 0)])
def test_different_bids_conflict_and_replacing_them_is_a_correction(plump, other_phone, first):
    theirs = other_phone.open(plump.url)
    bid(plump, *first)
    conflict = bid(theirs, 4, 0)
    assert conflict.status == 409
    assert "Add mine" not in conflict.text
    replaced = conflict.press("Replace it with mine")
    assert take(replaced, 4, 6).totals == [14, 0]
    assert corrections(replaced) == ["Deal 1 was corrected"]


def test_tricks_from_a_page_that_is_behind_are_read_as_they_were_asked(plump, other_phone):
    mine = bid(plump, 4, 7)
    take(other_phone.open(plump.url), 3, 7)
    assert take(mine, 3, "").status == 200


def test_tricks_do_not_begin_a_deal_whose_bids_were_undone(plump, other_phone):
    mine = bid(plump, 4, 0)
    other_phone.open(plump.url).press("Undo")
    assert take(mine, 4, 6).status == 409
    assert plump.reload().texts("#last-deal") == ["No deals yet."]


def test_undo_goes_back_a_step_at_a_time_and_through_earlier_deals(plump):
    page = bid(take(bid(plump, 4, 0), 4, 6), 1, 1).press("Undo")
    assert (page.totals, page.texts("#deal .question")[0][:4]) == ([14, 0], "Bids")
    reopened = page.press("Undo")
    assert reopened.totals == [0, 0]
    assert take(reopened, 10, 0).totals == [0, 5]
    assert plump.reload().press("Undo").press("Undo").texts("#last-deal") == ["No deals yet."]
    assert corrections(plump) == []


def test_undo_takes_back_a_step_that_has_been_corrected_since(plump):
    page = take(bid(plump, 4, 0), 4, 6).follow("Correct or remove")
    boxes = [box["name"] for box in page.html.select("[data-key=tricks] input")]
    corrected = page.press("Save deal 1", dict(zip(boxes, ("10", "0"), strict=True)))
    assert corrected.totals == [0, 5]
    assert take(corrected.press("Undo"), 4, 6).totals == [14, 0]


def test_an_open_deal_is_corrected_and_stays_open(plump):
    page = bid(plump, 4, 0).follow("Correct or remove")
    name = next(key for key in page.inputs() if key.startswith("bid") and page.inputs()[key] == "4")
    assert take(page.press("Save deal 1", {name: "3"}), 3, 7).totals == [13, 0]
    assert corrections(plump) == ["Deal 1 was corrected"]


def test_passes_from_two_phones_add_up_and_a_repeat_counts_once(kabal, other_phone):
    theirs = other_phone.open(kabal.url)
    prikk(kabal, 1)
    prikk(kabal, 1)
    page = prikk(theirs, 2)
    assert page.totals == [0, 1, 1]
    assert page.press("Save deal 1", counts("cards_left", 0, 3, 1)).totals == [0, 4, 2]


def asked_about_twice(page, totals):
    assert (page.status, page.totals) == (409, totals)
    assert page.texts("#conflict") == [
        "Another phone has just saved the same. Drop yours, unless it happened twice."
    ]
    return page


@pytest.mark.parametrize("has_seen_it", [False, True])
@pytest.mark.parametrize(("choice", "passes"), [("Drop mine", 1), ("It happened twice", 2)])
def test_the_same_pass_from_two_phones_is_asked_about(
    kabal, other_phone, has_seen_it, choice, passes
):
    theirs = other_phone.open(kabal.url)
    prikk(kabal, 1)
    asked = asked_about_twice(prikk(theirs.reload() if has_seen_it else theirs, 1), [0, 1, 0])
    assert asked.press(choice).totals == [0, passes, 0]


@pytest.mark.parametrize(("choice", "total"), [("Drop mine", 5), ("It happened twice", 10)])
def test_the_same_hand_just_after_another_phones_is_asked_about(
    chicago, other_phone, choice, total
):
    hand(chicago, "first_hand", 0, "flush")
    theirs = hand(other_phone.open(chicago.url), "second_hand", 0, "flush")
    assert asked_about_twice(theirs, [5, 0]).press(choice).totals == [total, 0]


def test_the_same_hand_for_the_same_stage_counts_once_with_no_question(chicago, other_phone):
    theirs = other_phone.open(chicago.url)
    hand(chicago, "first_hand", 0, "flush")
    agreed = hand(theirs, "first_hand", 0, "flush")
    assert (agreed.status, agreed.totals) == (200, [5, 0])


@pytest.mark.parametrize(("choice", "bids"), [("Drop mine", False), ("It happened twice", True)])
def test_tricks_that_another_phone_has_just_saved_are_not_taken_for_the_next_bids(
    plump, other_phone, choice, bids
):
    take(bid(plump, 4, 0), 4, 6)
    asked = asked_about_twice(bid(other_phone.open(plump.url), 4, 6), [14, 0])
    assert ("tricks-0" in asked.press(choice).inputs()) == bids


def test_one_phone_that_takes_the_same_step_twice_is_not_asked(kabal):
    assert prikk(prikk(kabal, 1), 1).totals == [0, 2, 0]


def test_two_phones_that_undo_one_pass_undo_it_once(kabal, other_phone):
    mine = prikk(prikk(prikk(kabal, 1), 0), 1)
    theirs = other_phone.open(kabal.url)
    mine.press("Undo")
    assert theirs.press("Undo").totals == [1, 1, 0]


def test_a_step_for_a_finished_deal_is_asked_about_and_can_go_either_way(chicago, other_phone):
    theirs, again = other_phone.open(chicago.url), other_phone.open(chicago.url)
    tap(hand(chicago, "last_trick", 0, "last_trick"), "final_hand:nobody")
    late = hand(theirs, "first_hand", 1, "flush")
    assert late.texts("#conflict") == ["Deal 1 has been finished in the meantime."]
    assert late.press("Replace it with mine").totals == [5, 5]
    moved = hand(again, "second_hand", 1, "pair").press("Add mine as deal 2")
    assert (moved.totals, len(moved.texts(".sheet details"))) == ([5, 6], 2)


def test_two_phones_fill_in_different_hands_of_one_deal(chicago, other_phone):
    theirs = other_phone.open(chicago.url)
    hand(chicago, "first_hand", 0, "pair")
    page = hand(theirs, "second_hand", 1, "flush")
    assert (page.totals, page.inputs()["entry"]) == ([1, 5], "last_trick")


def test_a_hand_for_two_sides_is_a_conflict(chicago, other_phone):
    theirs = other_phone.open(chicago.url)
    hand(chicago, "first_hand", 0, "pair")
    assert hand(theirs, "first_hand", 1, "pair").press("Replace it with mine").totals == [0, 1]


def test_a_hand_needs_its_side(chicago):
    assert tap(chicago, "first_hand:pair").errors == ["First tap who it was."]


def test_a_failed_call_is_asked_about_once_and_finishes_the_deal(chicago):
    asked = hand(hand(chicago, "first_hand", 0, "flush"), "last_trick", 0, "failed")
    assert asked.texts("#deal .warning") == ["It takes 15 points to call Chicago, and Kari has 5."]
    done = asked.press("anyway")
    assert (done.totals, done.action["number"]) == ([0, 0], 2)


def test_undoing_the_step_that_won_the_match_reopens_it(chicago):
    page = hand(hand(chicago, "first_hand", 0, "royal_flush"), "last_trick", 1, "last_trick")
    won = tap(page, "final_hand:nobody")
    assert "Kari wins!" in won.text
    reopened = won.press("Undo")
    assert (reopened.totals, reopened.inputs()["entry"]) == ([52, 5], "final_hand")


def test_a_programs_steps_are_no_corrections_and_can_be_undone_on_a_page(api, phone):
    match = api.start(document(game="plump"))
    api(f"PUT {match}/deals/1", deal({"bid": 4}, {}, open=True))
    api(f"PUT {match}/deals/1", deal({"bid": 4}, {"bid": 1}, open=True), version=2)
    played = deal({"bid": 4, "tricks": 4}, {"bid": 1, "tricks": 6})
    assert api(f"PUT {match}/deals/1", played, version=3).status_code == 200
    page = phone.open(f"/g/{api.key}{match}")
    assert corrections(page) == ["Deal 1 was corrected"]
    page.press("Undo")
    assert api(f"GET {match}").json["deals"] == [deal({"bid": 4}, {"bid": 1}, open=True)]


def test_a_matchs_card_names_the_deal_that_is_still_open(plump):
    bid(plump, 4, 0)
    [about] = plump.phone.open(plump.group_url).texts(".match-card .about")
    assert "Deal 1" in about


def test_a_step_from_an_older_page_is_not_taken_once_the_match_is_over(plump, other_phone):
    done = take(bid(plump, 4, 0), 4, 6)
    other_phone.open(f"{plump.url}/options").press("End it, and count it")
    late = bid(done, 1, 1)
    assert (late.status, late.totals) == (409, [14, 0])
    assert "The match is over" in late.text
