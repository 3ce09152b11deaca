"""Changing who sits where."""

import random

import pytest

from scorepad.demo.deals import played_out
from scorepad.engine.replay import replay
from scorepad.games.registry import read_scoresheet
from scorepad.matches.operations import matches, terms
from scorepad.matches.operations.stale_pages import seating_of
from tests.games.strategies import PRESETS
from tests.support.matches import NAMES, deal, document, points_inputs
from tests.support.season import play
from tests.support.steps import counts


def seats_page(match):
    return match.follow("Menu").follow("Change who played")


def reseat(page, *names, **rest):
    return page.press("Save", {f"seat-{seat}": name for seat, name in enumerate(names)} | rest)


def scores(match):
    return list(zip(match.texts("#board .name"), match.totals, strict=True))


@pytest.fixture
def match(phone):
    return phone.start("Kari", "Ola", "Åsa").save_points(6, 3, 1)


def test_points_follow_players_who_change_seats(match):
    assert scores(reseat(seats_page(match), "åsa", "Kari", "Ola")) == [
        ("Åsa", 1),
        ("Kari", 6),
        ("Ola", 3),
    ]


def test_points_can_stay_with_the_seats(match):
    changed = reseat(seats_page(match), "Ola", "Kari", points="stay")
    assert scores(changed) == [("Ola", 6), ("Kari", 3), ("Åsa", 1)]


def test_a_new_name_takes_over_from_the_one_that_is_gone(match):
    assert scores(reseat(seats_page(match), "Bo", "Kari")) == [("Bo", 3), ("Kari", 6), ("Åsa", 1)]


def test_a_team_moves_only_as_a_whole_once_it_has_points(phone):
    fresh = phone.start(*NAMES[:4], table="2x2")
    mixed = reseat(seats_page(fresh), "Kari", "Åsa", "Ola", "Bo").save_points(8, 4)
    assert "whole team" in reseat(seats_page(mixed), "Kari", "Ola", "Åsa", "Bo").errors[0]
    assert reseat(seats_page(mixed), "Bo", "Kari", "Åsa", "Ola").totals == [4, 8]


@pytest.mark.parametrize(("game", "preset"), PRESETS, ids=lambda each: each.key)
def test_each_player_keeps_points_place_and_deals_dealt_in_every_game(group, game, preset):
    def by_name(sheet):
        result, names = replay(sheet), [name for [name] in sheet.sides]
        points = [dict(zip(names, deal.points, strict=True)) for deal in result.deals]
        dealers = [names[deal.dealer] for deal in result.deals if deal.dealer is not None]
        return points, dealers, dict(zip(names, result.places, strict=True))

    sides = [[name] for name in NAMES[: min(4, preset.sides[-1])]]
    sheet = read_scoresheet(document(game=game.key, preset=preset.key, sides=sides))
    match, _ = matches.start_match(group, played_out(sheet, random.Random(1), most_deals=5))
    before, swapped = by_name(match.scoresheet()), [sides[1], sides[0], *sides[2:]]
    assert terms.reseat(match, swapped, 0, seating_of(match), points_follow=True) == []
    assert (match.scoresheet().sides, by_name(match.scoresheet())) == (swapped, before)


def test_a_deal_whose_points_depend_on_the_seats_keeps_them(group, phone):
    swept = deal({"card_points": 12, "sweeps": 1}, {"card_points": 20}, {"card_points": 10})
    rest = {"game": "krypkasino", "rules": {"sweep_rewards_previous": True}}
    stored = play(group, "2025-01-01", "Kari Ola Åsa", swept, **rest)
    match = phone.open(f"/g/{group.edit_key}/matches/{stored.public_id}")
    changed = reseat(seats_page(match), "Kari", "Åsa", "Ola")
    assert (match.totals, changed.totals) == ([17, 20, 5], [17, 5, 20])
    assert "Deal 1 is kept as points only" in changed.text


def test_the_log_restores_points_to_the_players_who_had_them(phone, match):
    phone.open(f"{match.url}/deals/1").save_points(7, 2, 1).save_points(1, 4, 5).press(
        "Undo deal 2"
    )
    reseat(seats_page(match), "Ola", "Kari")
    assert phone.open(f"{match.url}/log").press("Restore").totals == [3, 6, 1]
    assert phone.open(f"{match.url}/log").press("Put it back").totals == [7, 7, 6]


def test_a_deal_begun_before_a_swap_of_seats_keeps_each_players_points(match):
    reseat(seats_page(match), "Ola", "Kari")
    assert scores(match.save_points(5, 4, 1)) == [("Ola", 7), ("Kari", 11), ("Åsa", 2)]


def test_a_correction_begun_before_a_swap_of_seats_keeps_each_players_points(match):
    correction = match.follow("Correct or remove")
    reseat(seats_page(match), "Åsa", "Kari", "Ola")
    assert scores(correction.save_points(7, 2, 1)) == [("Åsa", 1), ("Kari", 7), ("Ola", 2)]


def test_a_form_that_is_refused_after_a_swap_of_seats_keeps_its_columns(match):
    reseat(seats_page(match), "Ola", "Kari")
    refused = match.save_points(5, "four", 1)
    assert refused.texts("#deal [data-key=points] .name") == ["Kari", "Ola", "Åsa"]
    saved = refused.press("Save deal", {"points-1": "4"})
    assert scores(saved) == [("Ola", 7), ("Kari", 11), ("Åsa", 2)]


def test_steps_begun_before_a_swap_of_seats_stay_with_their_players(phone):
    bidding = phone.start(game="plump")
    reseat(seats_page(bidding), "Ola", "Kari")
    playing = bidding.press("Save the bids", counts("bid", 4, 0))
    reseat(seats_page(playing), "Kari", "Ola")
    played = playing.press("Save deal", counts("tricks", 6, 4))
    assert scores(played) == [("Kari", 14), ("Ola", 0)]


def test_an_undo_from_before_a_swap_of_seats_brings_back_each_players_points(match):
    reseat(seats_page(match), "Ola", "Kari")
    assert scores(match.press("Undo").press("Save deal")) == [("Ola", 3), ("Kari", 6), ("Åsa", 1)]


def test_a_new_name_takes_over_a_begun_deal_with_the_other_points(match):
    reseat(seats_page(match), "Ola", "Bo")
    assert scores(match.save_points(5, 4, 1)) == [("Ola", 7), ("Bo", 11), ("Åsa", 2)]


def test_a_deal_begun_for_teams_that_have_been_mixed_is_asked_about(phone):
    begun = phone.start(*NAMES[:4], table="2x2")
    mixed = reseat(seats_page(begun), "Kari", "Åsa", "Ola", "Bo")
    asked = begun.save_points(8, 4)
    assert (asked.totals, "The players have changed" in asked.text) == ([0, 0], True)
    assert asked.texts("#ask-points .name") == mixed.texts("#ask-points .name")
    assert asked.press("Save", points_inputs(4, 8)).totals == [4, 8]


def test_an_old_seats_form_undoes_no_newer_change(match):
    old = seats_page(match)
    reseat(seats_page(match), "Bo")
    again = reseat(old, "Kari", "Cia")
    assert ("nothing was done" in again.text, again.inputs("main form")["seat-0"]) == (True, "Bo")


def test_final_totals_follow_the_players_and_an_old_form_for_them_is_refused(group, phone):
    stored = play(group, "2025-01-01", "Kari Ola", final_totals=[16, 3])
    match = phone.open(f"/g/{group.edit_key}/matches/{stored.public_id}")
    old = match.follow("Change the date")
    assert scores(reseat(seats_page(match), "Ola", "Kari")) == [("Ola", 3), ("Kari", 16)]
    assert "nothing was done" in old.press("Save", {"total-0": "17"}).text
    assert match.reload().totals == [3, 16]


def test_a_win_with_no_totals_follows_its_team(group, phone):
    match = play(group, "2025-01-01", "Anna+Cia Bo+Dan", named_winners=[0])
    page = phone.open(f"/g/{group.edit_key}/matches/{match.public_id}")
    assert "Anna & Cia win!" in reseat(seats_page(page), "Bo", "Anna", "Dan", "Cia").text


@pytest.mark.parametrize(
    ("seated", "rest", "dealer"),
    [
        ("Anna Cia Bo Dan", {"first_dealer": "2"}, "Cia"),
        ("Bo Anna Cia Dan", {}, "Anna"),
        ("Bo Anna Cia Dan", {"first_dealer": "1", "points": "stay"}, "Bo"),
        ("Bo Anna Cia Dan", {"points": "stay"}, "Bo"),
    ],
)
def test_the_first_dealer_is_the_person_chosen_wherever_they_sit_down(phone, seated, rest, dealer):
    match = phone.start("Anna", "Bo", "Cia", "Dan", table="2x2")
    changed = reseat(seats_page(match), *seated.split(), **rest)
    assert seats_page(changed).texts("[name=first_dealer] [selected]") == [dealer]
