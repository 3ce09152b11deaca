"""How the pad's blocks score, beyond the worked matches of the ready-made games."""

from contextvars import Context
from random import Random

import pytest

from scorepad.engine.checks import deal_problems
from scorepad.engine.fingerprints import says_the_same
from scorepad.engine.replay import replay
from scorepad.engine.seating import as_points_only
from scorepad.engine.worked_deal import worked_deal
from scorepad.games.registry import read_scoresheet
from scorepad.i18n.languages import LANGUAGES, use_language
from scorepad.i18n.words import say
from tests.games.random_games import random_match
from tests.games.test_block_rules import BOTH, CALLED, CARDS, DOUBLING, both
from tests.support.matches import deal, document, points, refusals, score, warnings


def pad(preset, *deals, **rest):
    return document(*deals, game="pad", preset=preset, **rest)


def cards(*numbers, key="cards", **holders):
    """A deal with a number for each side, or None to sit out. A keyword gives a mark to a side."""
    tallies = [{} if number is None else {key: number} for number in numbers]
    for mark, side in holders.items():
        tallies[side][mark] = True
    return deal(*tallies)


def explained(match, side=0):
    lines = replay(read_scoresheet(match)).deals[-1].lines[side]
    return [(say(line.label), line.points) for line in lines]


def test_each_twist_drop_and_elimination_has_a_line_that_explains_it():
    assert explained(pad("skyjo", cards(10, 10, ended_round=0))) == [
        ("Cards", 10),
        ("Ended the round, not alone lowest: Cards × 2", 10),
    ]
    assert explained(pad("yaniv", cards(5, 4, called=0), starting_totals=[165, 0])) == [
        ("Cards", 5),
        ("Made the call, not alone lowest: Cards + 30", 30),
        ("Exactly 200 drops to 150", -50),
    ]
    assert explained(pad("yaniv", points(201, 0))) == [("Points", 201), ("Out at 201 or more", 0)]
    assert explained(pad("uno", cards(0, 7, 9, went_out=0))) == [("Cards, from the others", 16)]


def test_our_names_are_translated_and_a_users_name_stays_as_typed():
    rows = [
        CARDS,
        CARDS | {"key": "own", "name": "Tricks"},
        CALLED | {"name": "%(x)s", "points": 1},
    ]
    match = pad("standard", deal({"cards": 1, "own": 2, "called": True}, {}), rules={"rows": rows})

    def in_swedish():
        use_language(LANGUAGES["sv"])
        return explained(match)

    assert Context().run(in_swedish) == [("Kort", 1), ("Tricks", 2), ("%(x)s", 1)]


def test_lowest_compares_only_those_who_take_part():
    assert score(pad("skyjo", cards(5, None, 9, ended_round=0)))["totals"] == [5, 0, 9]
    assert score(pad("skyjo", cards(5, 0, 9, ended_round=0)))["totals"] == [10, 0, 9]


@pytest.mark.parametrize(
    ("whose", "totals"), [("holder", [32, -7, -9]), ("others", [32, -14, -18])]
)
def test_a_twist_reaches_what_is_collected(whose, totals):
    rules = both(twists=[DOUBLING | {"whose": whose}], collecting=BOTH | {"others_get": "minus"})
    assert score(pad("standard", cards(0, 7, 9, called=0), rules=rules))["totals"] == totals


def test_a_collectors_own_number_counts_for_nothing_and_is_queried():
    result = score(pad("uno", cards(3, 7, went_out=0)))
    assert (result["totals"], warnings(result)) == ([7, 0], ["collector_has_number"])


def test_a_drop_follows_an_adjustment_but_not_a_total_that_stands_still():
    adjusted = deal({"cards": 90, "adjustment": 10}, {"cards": 1})
    assert score(pad("cabo", adjusted))["totals"] == [50, 1]
    assert score(pad("cabo", cards(0, 1), starting_totals=[100, 0]))["totals"] == [100, 1]


def test_each_side_has_its_own_once_only_drop():
    assert score(pad("cabo", cards(100, 40), cards(50, 60)))["totals"] == [100, 50]


def test_a_side_that_a_correction_put_out_still_holds_its_mark_and_stays_out():
    result = score(pad("yaniv", points(210, 5, 5), cards(1, 3, 2, called=0)))
    assert (result["totals"], warnings(result)) == ([210, 8, 7], ["already_out"])
    assert (result["next"]["out"], result["places"]) == ([0], [3, 2, 1])


def test_a_side_that_is_out_is_not_the_lowest():
    assert score(pad("yaniv", points(210, 0, 0), cards(1, 3, 4, called=1)))["totals"] == [210, 0, 4]


def test_those_who_lasted_longer_are_placed_first_whatever_their_totals():
    result = score(pad("gurka", points(30, 0, 0), deal({}, {"points": 90}, {"points": 0})))
    assert (result["winners"], result["places"]) == ([2], [3, 2, 1])


def test_equals_share_if_a_deal_would_put_everyone_out():
    result = score(pad("gurka", points(31, 35, 31)))
    assert (result["winners"], result["places"]) == ([0, 2], [1, 3, 1])


def test_the_last_one_in_wins_even_if_marked_as_going_home():
    result = score(pad("gurka", deal({"points": 30}, {"points": 0, "left": True})))
    assert result["winners"] == [1]


def test_a_side_that_has_not_played_neither_wins_nor_keeps_the_match_going():
    assert score(pad("gurka", deal({"points": 30}, {"points": 5}, {})))["winners"] == [1]


def test_a_count_of_marks_places_before_the_points():
    result = score(pad("phase_10", cards(50, 5, phase_done=0), ended="counted"))
    assert result["winners"] == [0]
    assert score(pad("phase_10", cards(50, 5, phase_done=0)))["next"]["counts"] == [1, 0]


@pytest.mark.parametrize(
    ("totals", "last"), [((1, 0, 2), (2,)), ((2, 0, 2), (0, 2)), ((1, 1, 1), ())]
)
def test_the_last_are_the_worst_unless_all_are_level(totals, last):
    sheet = read_scoresheet(pad("vandtia", points(*totals)))
    assert sheet.scoring.last(replay(sheet).board) == last


def test_in_a_game_with_a_choice_an_empty_tally_played():
    match = pad("euchre", deal({"result": "made"}, {}), ended="counted", rules={"wins": "lowest"})
    assert score(match)["winners"] == [1]


def test_nobody_joins_late_if_their_empty_tallies_would_change_a_deal(phone, api):
    options = [{"key": "made"}, {"key": "alone"}]
    rows = [CARDS, CALLED, {"key": "result", "kind": "choice", "options": options}]
    rules = {"rows": rows, "twists": [DOUBLING | {"when": "not_lowest"}]}
    first = deal({"cards": 1, "called": True, "result": "made"}, {"cards": 2})
    match = api.start(pad("standard", first, rules=rules))
    joining = phone.open(f"/g/{api.key}{match}").follow("Menu").follow("joins late")
    assert "would change the earlier deals" in joining.press("Add", {"name": "Åsa"}).text


def test_going_home_between_deals_needs_no_rows():
    assert refusals(pad("skyjo", deal({}, {}, {"left": True}))) == []


def test_two_deals_differ_in_who_played_but_not_in_how_their_zeros_are_written():
    scoring = read_scoresheet(pad("skyjo")).scoring
    first = {"cards": 3, "ended_round": True}
    zero = deal(first, {"cards": 0})
    assert says_the_same(zero, deal(first, {"ended_round": False}), scoring)
    assert not says_the_same(zero, deal(first, {}), scoring)


def test_a_deal_that_is_kept_as_points_keeps_who_sat_out_or_left_and_drops_again():
    sheet = read_scoresheet(pad("cabo", deal({"cards": 100}, {}, {"cards": 0, "left": True})))
    assert as_points_only(sheet, [1]) == {1: deal({"points": 100}, {}, {"points": 0, "left": True})}


def test_a_match_whose_log_has_rows_that_are_gone_is_shown_and_restored(phone, api):
    match = api.start(pad("skyjo", cards(5, 7, ended_round=0)))
    api(f"PUT {match}/deals/1", points(5, 8), version=1)
    assert (
        api(f"PATCH {match}", {"rules": {"rows": [], "twists": []}}, version=2).status_code == 200
    )
    assert phone.open(f"/g/{api.key}{match}/log").status == 200
    export = api("GET /export").json
    assert api("POST /import", export).status_code == 201
    export["matches"][0]["document"]["rules"]["twists"] = [DOUBLING]
    assert api("POST /import", export).status_code == 422


def test_any_match_of_any_valid_game_adds_up_and_has_its_winners_first(request):
    for seed in range(5000 if request.config.getoption("thorough") else 300):
        sheet = read_scoresheet(random_match(Random(seed)))
        result = replay(sheet)
        for scored in result.deals:
            assert all(say(line.label) for lines in scored.lines for line in lines), seed
        assert len(result.board.out) < len(sheet.sides), seed
        assert not set(result.winners).intersection(result.board.out), seed
        if result.finished:
            assert list(result.winners) == [s for s, at in enumerate(result.places) if at == 1], (
                seed
            )
        worked = worked_deal(sheet)
        assert deal_problems(worked.result.deals[0].entered, sheet, 1) == [], seed
        shown = [sum(row.points or 0 for row in rows) for rows in worked.rows]
        assert shown == list(worked.result.deals[0].points), seed


def test_the_random_matches_that_phones_are_tested_on_use_every_block():
    scored = [each for seed in range(40) for each in score(random_match(Random(seed)))["deals"]]
    items = {line["item"] for each in scored for lines in each["lines"] for line in lines}
    assert items >= {"twist", "collected", "drop", "out", "left", "points", "adjustment"}
    assert "already_out" in {warning["code"] for each in scored for warning in each["warnings"]}
