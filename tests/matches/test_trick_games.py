"""Entering and correcting the games of tricks on their pages, with no script."""

import pytest

from tests.support.matches import deal
from tests.support.season import play


def boxes(name, *counts):
    return {f"{name}-{side}": str(count) for side, count in enumerate(counts) if count is not None}


@pytest.fixture
def page_of(group, phone):
    def page_of(game, *deals, **rest):
        match = play(group, "2025-01-01", "Kari Ola Åsa", *deals, game=game, **rest)
        return phone.open(f"/g/{group.edit_key}/matches/{match.public_id}")

    return page_of


def test_bids_that_add_up_are_asked_about_once(page_of):
    asked = page_of("plump").press("Save the bids", boxes("bid", 4, 3, 3))
    assert asked.texts("#deal .warning") == ["The bids may not add up to the number of cards, 10."]
    assert asked.press("anyway").texts("#board small") == ["Bid 4", "Bid 3", "Bid 3"]


def test_the_rules_sheet_bids_no_more_than_it_has_dealt(page_of, phone):
    sheet = phone.open(page_of("plump", rules={"order": "up_down"}).url + "/rules")
    assert "Deal 1 card each." in sheet.text
    assert "a bid of 1 gives 11" in sheet.text


def test_a_bid_is_corrected_before_the_play_and_after_it(page_of, phone):
    match = page_of("plump").press("Save the bids", boxes("bid", 4, 0, 5))
    match = phone.open(f"{match.url}/deals/1").press("Save", boxes("bid", 3, 0, 5))
    match = match.press("Save deal 1", boxes("tricks", 4, 0, None))
    assert (match.totals, match.texts(".sheet .blot")) == ([0, 5, 0], ["3", "5"])
    match = phone.open(f"{match.url}/deals/1").press("Save", boxes("bid", 3, 0, 6))
    assert (match.totals, match.texts(".sheet .blot")) == ([0, 5, 16], ["3"])


def test_the_kitty_is_chosen_at_the_start_and_takes_a_trick_away(phone):
    match = phone.start("Kari", "Ola", "Åsa", game="amerikaner", kitty="true")
    match = match.press("Save the bid", {"bid": "0", "bid-value": "12"})
    match = match.press("Save deal 1", {"partner": "1", "tricks-2": "5"})
    assert match.totals == [-12, -12, 5]
    assert "Bid 12, took 11" in match.texts(".lines p")


def test_an_amerikaner_asks_for_no_partner_and_can_be_corrected_to_a_number(page_of, phone):
    match = page_of("amerikaner").press("Save the bid", {"bid": "1", "bid-value": "amerikaner"})
    assert not match.html.select("#ask-partner")
    match = match.press("Save deal 1", boxes("tricks", 1, None, 0))
    assert match.totals == [1, -52, 0]
    correcting = phone.open(f"{match.url}/deals/1")
    assert correcting.press("Save").totals == [1, -52, 0]
    match = phone.open(f"{match.url}/deals/1").press("Save", {"bid-value": "13", "partner": "2"})
    assert match.totals == [1, 13, 13]


def test_femkamp_offers_the_contracts_that_are_left_and_corrects_each_as_itself(page_of, phone):
    match = page_of("femkamp").press(
        "Save deal 1", {"entry": "grand"} | boxes("tricks_grand", 9, 8)
    )
    assert match.totals == [-9, -8, 0]
    assert match.texts("#deal [role=radiogroup] .choice")[:4] == [
        "Pass",
        "Clubs",
        "Queens",
        "Kabal",
    ]
    match = phone.open(f"{match.url}/deals/1").press("Save", boxes("tricks_grand", 9, 7, 1))
    assert match.totals == [-9, -7, -1]


@pytest.mark.parametrize("is_open", [False, True])
def test_a_kabals_passes_can_be_corrected(page_of, phone, is_open):
    left = {} if is_open else {"cards_left": 2}
    kabal = deal({"passes": 1}, left, left, contract="kabal", open=is_open)
    correcting = phone.open(f"{page_of('femkamp', kabal).url}/deals/1")
    (name,) = (
        name for name in correcting.inputs() if name.startswith("passes") and name[-1] == "0"
    )
    match = correcting.press("Save", {name: "3"})
    assert match.totals == ([3, 0, 0] if is_open else [3, 2, 2])
    assert ("Kabal" in match.texts(".status")[0]) == is_open


def test_a_contract_that_a_program_began_is_finished_on_the_page(page_of):
    match = page_of("femkamp", deal({}, {}, {}, contract="queens", open=True))
    assert match.press("Save deal 1", boxes("queens", 1, 3)).totals == [4, 12, 0]


def test_a_wrong_count_says_what_to_recount(page_of):
    refused = page_of("femkamp").press("Save deal 1", boxes("tricks", 5, 4, 4))
    assert refused.errors == ["The tricks add up to 13, but this deal has 17. Count them again."]


def test_too_few_tricks_are_not_blamed_on_a_bid(page_of):
    match = page_of("plump", rules={"most_cards": 5}).press("Save the bids", boxes("bid", 3, 0, 0))
    refused = match.press("Save deal 1", boxes("tricks", 2, 0, 0))
    assert refused.texts("#ask-tricks .error") == [
        "The tricks add up to 2, but someone bid 3. Count them again."
    ]


@pytest.mark.parametrize("at_once", [False, True])
def test_the_dealer_has_a_forbidden_bid_only_where_all_bid_in_turn(page_of, at_once):
    match = page_of("plump", rules={"bids_at_once": at_once})
    assert bool(match.html.select("#deal [data-avoid]")) is not at_once
    assert match.texts("#deal .so-far") == ["They may not add up to 10."]


def test_a_correction_to_a_contract_that_is_played_later_is_asked_about(page_of, phone):
    passed = deal({"tricks": 17}, {}, {}, contract="pass")
    match = page_of("femkamp", passed, deal({"queens": 4}, {}, {}, contract="queens"))
    queens = {"entry": "queens"} | boxes("queens", 0, 4, 0)
    asked = phone.open(f"{match.url}/deals/1").press("Save deal 1", queens)
    assert asked.texts("#deal .warning") == [
        "This clashes with deal 2: “Queens” has been played already."
    ]


def test_pad_matches_called_wizard_keep_their_tile_and_their_standings(group, phone, api):
    for game, rules, totals in (("pad", {"title": "Wizard"}, [9, 5, 1]), ("wizard", {}, [1, 9, 5])):
        play(group, "2025-01-01", "Kari Ola Åsa", game=game, rules=rules, final_totals=totals)
    api.key = group.edit_key
    tables = (api(f"GET /standings?{of}").json for of in ("title=Wizard", "game=wizard"))
    assert [table["players"][0]["name"] for table in tables] == ["Kari", "Ola"]
    form = phone.open(f"/g/{group.edit_key}/matches/new")
    assert set(form.texts(".games button")[:2]) == {"Wizard", "Wizard (our own)"}
