"""What one phone does must not take the other's player by surprise."""

import pytest
from playwright.sync_api import expect

RECORD_FOLLOWING = """addEventListener("click", ({ target, isTrusted }) => {
    if (!isTrusted && target.matches("[data-rematch]")) sessionStorage.hasFollowed = "y";
}, { capture: true });"""


def what_is_at(table, box):
    """The control under that spot, once the phone takes taps again."""
    expect(table.page.locator(".just-changed")).to_have_count(0)
    spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    return table.page.evaluate(
        "([x, y]) => document.elementFromPoint(x, y).closest('a, button, label')?.innerText", spot
    )


def test_the_same_deal_entered_a_moment_later_is_asked_about(mine, theirs):
    mine.enter_eight_four()
    mine.save(8, 4)
    theirs.asks_for(2)
    theirs.enter_eight_four()
    theirs.save()
    theirs.shows("Another phone has just saved the same as deal 1")
    theirs.press("Drop mine")
    theirs.asks_for(2)
    theirs.shows_totals(8, 4)


@pytest.mark.parametrize("begun", [False, True], ids=["blank", "begun"])
def test_the_form_stays_still_through_a_deal_a_tie_and_the_win(mine, theirs, begun):
    if begun:
        theirs.answer("♦10 Big", "Kari")
    aces = theirs.page.get_by_role("radio", name="0–4").bounding_box()
    every_question = [each.bounding_box() for each in theirs.page.locator(".answers:visible").all()]
    for points, totals in (((8, 4), (8, 4)), ((8, 12), (16, 16))):
        mine.enter_points(*points)
        mine.save(*totals)
        theirs.shows_totals(*totals)
        assert what_is_at(theirs, aces) == "0–4"
    mine.enter_points(7, 3)
    mine.save(23, 19)
    theirs.shows_totals(23, 19)
    if begun:
        assert what_is_at(theirs, aces) == "0–4"
    else:
        assert {what_is_at(theirs, box) for box in every_question} == {None}


def in_conflict(mine, theirs):
    mine.enter_points(5, 5)
    theirs.enter_points(8, 4)
    theirs.save(8, 4)
    mine.save()
    mine.shows("Mine: Kari +5 · Ola +5")


def test_in_a_conflict_enter_chooses_nothing_and_mine_follows_what_is_typed(mine, theirs):
    in_conflict(mine, theirs)
    mine.type("Points, Kari", 6)
    mine.page.keyboard.press("Enter")
    mine.shows("Mine: Kari +6 · Ola +5")
    mine.press("Replace it with mine")
    theirs.shows_totals(6, 5)


def test_a_conflict_shows_what_differs_and_its_choices_on_one_small_screen(mine, theirs):
    mine.page.set_viewport_size({"width": 320, "height": 568})
    mine.enter_eight_four()
    mine.answer("Last capture", "Kari")
    theirs.enter_eight_four()
    theirs.save(8, 4)
    mine.save()
    expect(mine.page.locator("#compared dt:visible")).to_have_text(["Last capture"] * 2)
    expect(mine.page.locator(".conflict")).to_be_in_viewport(ratio=0.99)


def test_a_conflict_does_not_settle_itself_when_the_other_deal_is_undone(mine, theirs):
    in_conflict(mine, theirs)
    theirs.press("Undo deal 1")
    mine.shows("Look this deal over")
    mine.shows_totals(0, 0)
    mine.save(5, 5)


def win(table):
    table.enter_points(16, 4)
    table.save(16, 4)


def stays_despite_the_rematch(table):
    """A phone that follows a rematch presses its link in the same moment as it shows it."""
    expect(table.page.locator("[data-rematch]")).to_have_count(1)
    assert not table.page.evaluate("sessionStorage.hasFollowed")


def test_a_rematch_leaves_a_phone_in_its_correction(mine, theirs):
    win(mine)
    correction = f"{mine.page.url}/deals/1"
    theirs.page.add_init_script(RECORD_FOLLOWING)
    theirs.page.goto(correction)
    mine.press("Rematch")
    stays_despite_the_rematch(theirs)
    assert theirs.page.url == correction


def test_back_from_a_rematch_stays_back(mine):
    win(mine)
    match = mine.page.url
    mine.press("Rematch")
    mine.shows_totals(0, 0)
    mine.page.add_init_script(RECORD_FOLLOWING)
    mine.page.go_back()
    stays_despite_the_rematch(mine)
    assert mine.page.url == match


def test_a_match_that_is_won_again_sends_nobody_to_its_old_rematch(mine, theirs):
    win(mine)
    match = mine.page.url
    mine.press("Rematch")
    mine.shows_totals(0, 0)
    mine.enter_points(5, 5)
    mine.save(5, 5)
    mine.page.goto(f"{match}/deals/1")
    mine.type("Points, Kari", 8)
    mine.save(8, 4)
    theirs.page.add_init_script(RECORD_FOLLOWING)
    theirs.page.goto(match)
    mine.enter_points(9, 3)
    mine.save(17, 7)
    stays_despite_the_rematch(theirs)
    assert theirs.page.url == match
