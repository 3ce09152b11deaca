"""Two people at one table both keep score, and pages go stale."""

from datetime import timedelta

import pytest

from scorepad.storage.models import utc_now
from tests.support.matches import EIGHT_FOUR, deal, document, points, points_inputs


@pytest.fixture
def mine(phone):
    return phone.start(target="50")


@pytest.fixture
def theirs(mine, other_phone):
    return other_phone.open(mine.url)


def test_the_same_deal_just_after_another_phone_is_asked_about(mine, theirs):
    mine.save_points(8, 4)
    asked = theirs.reload().save_points(8, 4)
    assert (asked.totals, "Another phone has just saved the same as deal 1" in asked.text) == (
        [8, 4],
        True,
    )
    assert asked.press("Drop mine").totals == [8, 4]


def test_it_is_added_if_it_really_is_another_deal(mine, theirs):
    mine.save_points(8, 4)
    assert theirs.reload().save_points(8, 4).press("Add mine as deal 2").totals == [16, 8]


def test_one_phone_that_saves_two_equal_deals_is_not_asked(mine):
    assert mine.save_points(8, 4).save_points(8, 4).totals == [16, 8]


@pytest.mark.parametrize("who", [0, 1])
def test_after_both_have_entered_a_deal_neither_is_asked_about_an_equal_one(mine, theirs, who):
    both = [mine.save_points(8, 4), theirs.save_points(8, 4)]
    assert both[who].save_points(8, 4).totals == [16, 8]


@pytest.mark.parametrize(("waited", "totals"), [("0", [16, 8]), ("100", [8, 4])])
def test_the_two_minutes_run_until_the_deal_was_entered_not_sent(
    mine, theirs, monkeypatch, waited, totals
):
    mine.save_points(8, 4)
    later = utc_now() + timedelta(minutes=3)
    monkeypatch.setattr("scorepad.matches.forms.deals.utc_now", lambda: later)
    sent = theirs.reload().inputs().to_dict() | points_inputs(8, 4)
    theirs.phone.post(f"{mine.url}/deals", sent, headers={"Scorepad-Queue": waited})
    assert mine.reload().totals == totals


def test_a_program_is_never_asked(api, phone):
    match = api.start(document(rules={"target": 50}))
    phone.open(f"/g/{api.key}{match}").save_points(8, 4)
    assert api(f"PUT {match}/deals/2", points(8, 4)).status_code == 201


def test_an_old_undo_button_takes_no_deal_that_has_later_ones(mine):
    old = mine.save_points(8, 4)
    old.save_points(7, 3).save_points(6, 4)
    assert old.press("Undo deal 1").errors == [
        "Deal 1 is no longer the last, so it was not undone."
    ]
    assert old.reload().totals == [21, 11]


def test_a_begun_deal_moves_on_when_an_earlier_one_is_put_in(mine, theirs):
    begun = mine.save_points(8, 4).save_points(7, 3)
    theirs.reload().follow("Put in a deal before this").save_points(5, 5)
    saved = begun.save_points(1, 9)
    assert (saved.totals, saved.texts(".last-deal b")) == ([21, 21], ["Deal 4:"])


def test_a_begun_deal_moves_back_when_an_earlier_one_is_removed(mine, theirs):
    begun = mine.save_points(8, 4).save_points(7, 3)
    theirs.reload().follow("Correct or remove").press("Remove deal 1")
    assert begun.save_points(1, 9).totals == [8, 12]


def test_a_correction_and_a_removal_follow_their_deal_when_it_moves(mine, theirs):
    mine.save_points(8, 4).save_points(7, 3)
    correction, removal = (mine.phone.open(f"{mine.url}/deals/{number}") for number in (2, 1))
    theirs.reload().follow("Put in a deal before this").save_points(5, 5)
    assert correction.save_points(6, 4).totals == [19, 13]
    assert removal.press("Remove deal").totals == [11, 9]


def test_an_uncounted_deal_is_removed_and_not_offered_for_saving_again(mine):
    over = mine.save_points(8, 4).save_points(7, 3).follow("Correct or remove").save_points(50, 0)
    assert over.texts(".last-deal button") == ["Remove deal 2"]
    removed = over.press("Remove deal 2")
    assert (removed.texts("#deal"), len(removed.texts(".sheet details"))) == ([], 1)


def test_an_equal_deal_is_not_taken_for_the_same_if_the_players_have_changed_seats(mine, theirs):
    seats = theirs.follow("Menu").follow("Change who played")
    seats.press("Save", {"seat-0": "Ola", "seat-1": "Kari"}).save_points(8, 4)
    assert mine.save_points(8, 4).texts(".conflict h2") == [
        "Saved: Ola +8 · Kari +4",
        "Mine: Ola +4 · Kari +8",
    ]


@pytest.mark.parametrize("way", ["Correct or remove", "Undo deal 1"])
def test_what_the_form_does_not_ask_about_stays_in_the_deal(api, phone, way):
    entered = deal({"lowest": True}, {"knocked": True}, {})
    match = api.start(document(entered, game="thirty_one"))
    page = phone.open(f"/g/{api.key}{match}")
    form = page.follow(way) if way.startswith("Correct") else page.press(way)
    form.press("Save deal 1", {"lowest-0": None, "lowest-2": "y"})
    assert api(f"GET {match}").json["deals"] == [deal({}, {"knocked": True}, {"lowest": True})]


def test_unasked_items_go_when_the_deal_becomes_points_only(api, phone):
    match = api.start(document(EIGHT_FOUR, preset="american"))
    phone.open(f"/g/{api.key}{match}/deals/1").save_points(6, 5)
    assert api(f"GET {match}").json["deals"] == [points(6, 5)]


def test_a_number_is_read_in_the_language_that_it_was_typed_in(phone):
    match = phone.start(game="pad")
    match.press("Svenska")
    assert match.save_points("5,000", 0).texts("#board .total") == ["5 000", "0"]


def test_an_error_about_one_side_names_it(phone):
    piles = {"melded-0": "50", "melded-1": "33", "in_hand-0": "0", "in_hand-1": "0"}
    refused = phone.start(game="canasta").press("Save deal", piles | {"went_out": "nobody"})
    assert refused.errors == ["Ola: Card points end in 0 or 5, so 33 is a slip."]


def test_a_forgotten_deal_that_two_phones_put_in_counts_once(mine, theirs):
    mine.save_points(8, 4)
    forms = [each.reload().follow("Put in a deal before this") for each in (mine, theirs)]
    forms[0].save_points(5, 5)
    agreed = forms[1].save_points(5, 5)
    assert (agreed.status, agreed.totals) == (200, [13, 9])


def test_different_forgotten_deals_for_one_place_are_asked_about(mine, theirs):
    mine.save_points(8, 4)
    forms = [each.reload().follow("Put in a deal before this") for each in (mine, theirs)]
    forms[0].save_points(5, 5)
    asked = forms[1].save_points(7, 3)
    assert (asked.status, asked.totals) == (409, [13, 9])
    assert asked.press("Put mine in before it").totals == [20, 12]


def test_of_two_equal_deals_only_one_goes_when_two_phones_remove_the_first(mine, theirs):
    mine.save_points(8, 4).save_points(8, 4)
    for form in [each.reload().follow("Correct or remove") for each in (mine, theirs)]:
        form.press("Remove deal 1")
    assert mine.reload().totals == [8, 4]


def test_a_begun_deal_meets_its_twin_though_the_deal_before_them_is_removed(mine, theirs):
    begun = mine.save_points(8, 4)
    theirs.reload().save_points(7, 3).save_points(5, 5).follow("Correct or remove").press("Remove")
    agreed = begun.save_points(7, 3)
    assert (agreed.status, agreed.totals) == (200, [12, 8])
