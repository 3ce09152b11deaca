"""Each side saves its own tally from its own phone, with no JavaScript."""

import pytest

from tests.support.phone import Phone

OURS = {"natural_canastas-0": "2", "melded-0": "300", "in_hand-0": "0", "went_out": "0"}
THEIRS = {"mixed_canastas-1": "2", "melded-1": "200", "in_hand-1": "50"}


@pytest.fixture
def mine(phone):
    return phone.start(game="canasta")


@pytest.fixture
def theirs(mine, other_phone):
    return other_phone.open(mine.url)


def last_row(page):
    return page.texts("#last-deal")[0]


def test_a_deal_is_scored_when_the_last_side_is_in(mine, theirs):
    waiting = mine.press("Save deal 1", OURS)
    assert (waiting.totals, last_row(waiting)) == ([0, 0], "Deal 1: Waiting for Ola Undo mine")
    assert last_row(theirs.reload()) == "Deal 1: Waiting for Ola"
    assert "Kari +1,400" in theirs.reload().texts("#deal-1 summary")[0]
    done = theirs.press("Save deal 1", THEIRS)
    assert (done.totals, done.action["number"]) == ([1400, 750], 2)


def test_a_side_that_is_begun_must_be_whole(mine):
    page = mine.press("Save deal 1", OURS | {"mixed_canastas-1": "1"})
    assert set(page.errors) == {"Fill in every box. Type 0 for none."}
    assert "No deals yet" in page.text


def test_an_untouched_form_saves_nothing(mine):
    assert mine.press("Save deal 1", {"counts_for": "0"}).errors


def test_a_forgotten_side_is_named_and_asked_for_at_once(phone):
    page = phone.start("Kari", "Ola", "Per", game="pad")
    page = page.press("Save deal 1", {"points-0": "5", "points-2": "7"})
    assert "Waiting for Ola" in last_row(page)
    assert page.press("Save deal 1", {"points-1": "6"}).totals == [5, 6, 7]


def test_a_tap_on_a_side_that_is_left_out_is_left_to_that_side(mine, theirs):
    theirs.press("Save deal 1", THEIRS | {"went_out": "0"})
    assert mine.press("Save deal 1", OURS).totals == [1400, 750]


def test_undo_takes_back_only_this_phones_part_and_puts_it_in_the_form(mine, theirs):
    mine.press("Save deal 1", OURS)
    theirs.press("Save deal 1", THEIRS)
    undone = mine.reload().press("Undo mine")
    assert (undone.inputs()["melded-0"], undone.inputs()["melded-1"]) == ("300", "")
    assert "Waiting for Kari" in last_row(theirs.reload())
    assert undone.press("Save deal 1", {"melded-0": "310"}).totals == [1410, 750]


def test_every_phone_sees_a_dispute_and_either_can_settle_it(mine, theirs):
    mine.press("Save deal 1", OURS)
    theirs.press("Save deal 1", THEIRS | {"in_hand-1": "0", "went_out": "1"})
    for page in (mine.reload(), theirs.reload()):
        assert page.totals == [0, 0]
        assert "Only one side can go out." in page.texts(".unscored")[0]
    form = theirs.reload().follow("Correct")
    assert form.press("Save deal 1", {"went_out": "0"}).totals == [1400, 800]


def test_points_beside_cards_are_settled_without_losing_either(mine, theirs):
    mine.press("Save deal 1", OURS)
    form = theirs.press("Save deal 1", {"entry": "points", "points-1": "750"}).follow("Correct")
    assert (form.inputs()["points-0"], form.inputs()["points-1"]) == ("", "750")
    assert form.press("Save deal 1", THEIRS | {"entry": "cards"}).totals == [1400, 750]


@pytest.mark.parametrize(
    ("choice", "sheet"),
    [
        ("Keep the saved one", ["Kari +1,400"]),
        ("Replace it with mine", ["Kari +1,410"]),
        ("Add mine as deal 2", ["Kari +1,400", "Kari +1,410"]),
    ],
)
def test_two_phones_that_differ_on_a_side_are_asked(mine, theirs, choice, sheet):
    mine.press("Save deal 1", OURS)
    asked = theirs.press("Save deal 1", OURS | {"melded-0": "310"})
    assert asked.texts("#compared h2") == ["Saved: Kari +1,400", "Mine: Kari +1,410"]
    assert asked.press(choice).texts(".rows summary > small:not(.query)") == sheet


def test_a_part_that_comes_after_the_end_is_kept_in_the_form(mine, theirs):
    mine.press("Save deal 1", OURS).follow("Menu").press("Abandon")
    late = theirs.press("Save deal 1", THEIRS)
    assert "The match is over" in late.text
    assert late.inputs()["melded-1"] == "200"


def test_where_a_blank_box_means_0_it_still_does_until_the_phone_says_otherwise(app, phone):
    page = phone.start("Kari", "Ola", "Per", game="romme")
    page = page.press("Save deal 1", {"row_cards-1": "20"})
    assert page.totals == [0, 20, 0]
    page.press("Save deal 2", {"row_cards-0": "5", "counts_for": "0"})
    second = Phone(app).open(page.url).press("Save deal 2", {"row_cards-1": "0"})
    assert "Waiting for Per" in last_row(second)
    assert second.press("Save deal 2", {"row_cards-2": "9"}).totals == [5, 20, 9]


def test_a_game_that_is_counted_as_one_has_no_such_choice(phone):
    assert "counts_for" not in phone.start().inputs()


def test_a_part_shows_no_doubling_before_the_others_are_in(phone):
    page = phone.start("Kari", "Ola", "Per", game="skyjo")
    typed = {"row_ended_round": "0", "row_cards-0": "9", "row_cards-1": "4"}
    page = page.press("Save deal 1", typed)
    assert page.texts("#deal-1 summary small") == ["Kari +9 · Ola +4", "Waiting for Per"]
    assert page.press("Save deal 1", {"row_cards-2": "5"}).totals == [18, 4, 5]


def test_a_deal_that_play_has_gone_past_is_pointed_out_and_can_be_filled_in(phone, other_phone):
    first = phone.start(game="pad")
    other_phone.open(first.url).press("Save deal 1", {"points-0": "5"})
    page = first.press("Save deal 1", {"points-0": "1", "points-1": "2"}).press("Add mine")
    assert page.texts(".unscored") == ["Deal 1 isn’t counted yet. Waiting for Ola Fill in"]
    assert page.follow("Fill in").press("Save deal 1", {"points-1": "7"}).totals == [6, 9]


@pytest.mark.parametrize("path", ["/sheet", "/display", "/options", "/log", "/deals/1/insert"])
def test_the_matchs_other_pages_open_while_a_deal_is_partly_in(phone, mine, path):
    assert phone.open(mine.press("Save deal 1", OURS).url + path).status == 200


def test_removing_a_deal_says_so_when_another_phones_tally_stays(mine, theirs):
    waiting = mine.press("Save deal 1", OURS)
    correction = waiting.press("Save deal 1", THEIRS).follow("Correct or remove")
    theirs.press("Save deal 1", THEIRS)
    left = correction.press("Remove deal 1")
    assert "Waiting for Kari" in last_row(left)
    assert "Another phone’s count stays." in left.text
    assert "No deals yet" in left.follow("Correct or remove").press("Remove deal 1").text


def test_the_log_and_the_sheet_for_paper_say_that_a_deal_waits(phone, mine):
    correction = mine.press("Save deal 1", OURS).follow("Correct or remove")
    correction.press("Save deal 1", {"melded-0": "310"})
    assert "Kari +1,400 Waiting for Ola (not counted)" in phone.open(f"{mine.url}/log").text
    assert phone.open(f"{mine.url}/print").texts(".waits") == [
        "Deal 1 isn’t counted yet. Waiting for Ola Kari +1,410"
    ]
