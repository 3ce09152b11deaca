"""Each game, played to its end at phone size."""

import pytest
from playwright.sync_api import expect

from tests.support.matches import NAMES

LOWEST = "Who had the lowest hand?"


@pytest.mark.smoke
def test_a_canasta_deal_takes_12_taps_and_no_minus_key(table):
    table.start("Anna", "Cia", "Bo", "Dan", game="canasta", table="2 teams of 2", target=2000)
    for totals in ((1485, 525), (2970, 1050)):
        table.taps = 0
        assert table.form_fits_the_screen()
        table.enter_canasta()
        table.shows("Opens with 50")
        table.save(*totals)
        assert table.taps == 12
    table.shows("Anna & Bo win!")


def test_eight_play_thirty_one_at_320_px_with_2_taps_a_deal(open_phone):
    table = open_phone(viewport={"width": 320, "height": 568})
    table.start(*NAMES[:8], game="thirty_one", markers=1)
    for out, loser in enumerate(NAMES[:7], 1):
        assert (table.scrolls_sideways(), table.small_targets()) == (False, [])
        table.answer(LOWEST, loser)
        expect(table.page.locator("#preview")).to_have_text(f"{loser} −1")
        table.save(*[0] * out, *[1] * (8 - out))
    assert table.taps == 2 * 7
    table.shows("Finn wins!")


def test_a_disputed_hand_is_entered_by_its_cards_and_someone_goes_home(table):
    table.sit_down("Kari", "Ola", "Åsa", game="thirty_one")
    table.choose("Enter hands")
    table.press("Cards, Kari")
    for card in ("A♠", "K♥", "Q♦"):
        table.press(card)
    table.type("Hands, Ola", 12)
    table.type("Hands, Åsa", 30)
    expect(table.page.locator(".worth")).to_have_text(["11", "12", "30"])
    table.choose("More")
    table.answer("Who goes home after this deal?", "Åsa")
    table.save(4, 5, 0)
    table.shows("In the pot: 6")


def test_thirty_one_for_stakes_takes_2_taps_a_deal(table):
    table.start("Kari", "Ola", "Åsa", game="thirty_one", rules="For stakes", deal_limit=1)
    table.answer("Who had the highest hand?", "Ola")
    table.save(-1, 2, -1)
    assert table.taps == 2
    table.shows("Ola wins!")


def test_basic_mulle_takes_6_taps_and_the_mulles(table):
    table.sit_down("Kari", "Ola", game="mulle")
    for totals in ((15, 6), (30, 12)):
        table.answer("Aces", "5–3")
        table.answer("♦10 Big", "1–1")
        table.answer("♠2 Little", "2–0")
        table.answer("Most spades", "Kari")
        table.answer("Last capture", "Ola")
        table.step("Mulles", "Kari")
        table.save(*totals)
    assert table.taps == 2 * (6 + 1)
    table.shows("Kari wins!")


def test_glimnes_mulle_offers_the_rest_to_the_last_side(table):
    table.start("Kari", "Ola", game="mulle", rules="Dan Glimne’s", deal_limit=1)
    table.type("Card points, Kari", 20)
    table.press("Give the last 16 to Ola")
    table.type("Mulles, Kari", 0)
    table.type("Mulles, Ola", 14)
    table.save(20, 30)
    assert table.taps == 5
    table.shows("Ola wins!")


def test_krypkasino_shows_what_is_left_and_the_lowest_wins(table):
    table.start("Kari", "Ola", "Åsa", game="krypkasino", deal_limit=1)
    table.type("Card points, Kari", 12)
    table.shows("Left to share out: 30")
    table.type("Card points, Ola", 20)
    table.press("Give the last 10 to Åsa")
    table.step("Sweeps", "Åsa")
    table.save(12, 20, 15)
    assert table.taps == 5
    table.shows("Kari wins!")


def test_the_pad_has_a_minus_key_and_sitting_out(table):
    table.start("Kari", "Ola", "Åsa", game="pad", title="Whist", target=50)
    table.type("Points, Kari", 50)
    table.type("Points, Ola", 7)
    table.choose("Points, Ola: minus")
    table.choose("Sits out, Åsa")
    table.save(50, -7, 0)
    assert table.taps == 5
    table.shows("Kari wins!")
    expect(table.page.locator("#deal-1 summary > span").last).to_be_empty()


def test_idiot_is_the_loser_and_save_and_uno_is_who_went_out_and_three_numbers(table):
    table.sit_down("Kari", "Ola", "Åsa", "Dag", game="pad", preset="vandtia", deal_limit=1)
    table.answer("Lost the deal", "Dag")
    table.save(0, 0, 0, 1)
    assert table.taps == 2
    table.shows("Dag is the idiot")

    table.sit_down("Kari", "Ola", "Åsa", "Dag", game="pad", preset="uno")
    assert table.form_fits_the_screen()
    table.answer("Went out", "Ola")
    expect(table.box("Cards, Ola")).to_be_hidden()
    table.tap_box("Cards, Kari")
    table.key("7", "Next", "+50", "Next", "+20")
    table.save(0, 77, 0, 0)
    assert table.taps == 1 + 3 * 2 + 1  # A number is one tap to reach its box, and its key.
