"""The edges of Femkamp, Plump, Wizard, Amerikaner, Hearts and Five hundred."""

import pytest

from scorepad.games.registry import read_scoresheet
from tests.support.matches import NAMES, deal, document, points, refusals, score, warnings

PASS = deal({"tricks": 17}, {}, {}, contract="pass")
MOON = {"hearts": 13, "spade_queen": True}
BID, PARTNER, ALONE = {"bid": 9}, {"partner": True}, {"amerikaner": True}


@pytest.mark.parametrize(
    ("game", "entered", "codes"),
    [
        ("femkamp", deal({"tricks": 5}, {}, {}, contract="pass", open=True), []),
        ("femkamp", deal({"tricks": 18}, {}, {}, contract="pass", open=True), ["wrong_sum"]),
        ("femkamp", deal({}, {}, {}, contract="kabal", open=True), []),
        ("femkamp", deal({}, {}, {}, open=True), ["no_contract"]),
        ("femkamp", deal({}, {"cards_left": 18}, {"cards_left": 1}, contract="kabal"), []),
        (
            "femkamp",
            deal({}, {"cards_left": 19}, {}, contract="kabal", open=True),
            ["too_many_cards"],
        ),
        ("femkamp", deal(*[{"cards_left": 1}] * 3, contract="kabal"), ["not_one_out"]),
        (
            "femkamp",
            deal({"tricks": 17, "king": True}, {}, {}, contract="pass"),
            ["other_contract"],
        ),
        ("femkamp", deal({"tricks": 17, "queens": 0}, {}, {}, contract="pass"), []),
        ("femkamp", points(1, 2, 3, open=True), ["points_and_items"]),
        ("plump", deal({"bid": 1}, {}), ["no_tricks"]),
        ("plump", deal({"tricks": 26}, {}), []),
        ("plump", deal({"tricks": 26}, {"tricks": 1}), ["too_many_tricks"]),
        ("plump", deal({"bid": 26}, {}, open=True), []),
        ("plump", deal({"bid": 27}, {}, open=True), ["bid_too_high"]),
        ("amerikaner", deal({}, {}, {}, open=True), ["not_one_bidder"]),
        ("amerikaner", deal(BID, ALONE, {}), ["not_one_bidder"]),
        ("amerikaner", deal(BID | ALONE, {}, {}), ["two_bids"]),
        ("amerikaner", deal({"bid": 18}, PARTNER, {}), ["bid_too_high"]),
        ("amerikaner", deal(BID, PARTNER, {}, open=True), []),
        ("amerikaner", deal(BID, PARTNER, PARTNER, open=True), ["misplaced_mark"]),
        ("amerikaner", deal(BID | PARTNER, {}, {}), ["own_partner"]),
        ("amerikaner", deal(ALONE, PARTNER, {}), ["partner_to_amerikaner"]),
        ("amerikaner", deal(BID, PARTNER | {"tricks": 1}, {}), ["bidders_tricks"]),
        ("amerikaner", deal(BID, {}, {"tricks": 1}, open=True), ["tricks_in_open_deal"]),
        ("hearts", deal({"hearts": 13}, {}, {}), ["misplaced_mark"]),
        ("hearts", deal(MOON, {"subtracts": True}, {}), ["no_moon"]),
        ("hearts", deal(MOON, {}, {}, open=True), ["unknown_key"]),
        ("five_hundred", deal({"melded": 32}, {}), ["not_a_multiple_of_five"]),
        ("five_hundred", deal({"went_out": True}, {"went_out": True}), ["two_went_out"]),
    ],
)
def test_only_what_no_pack_can_give_is_refused(game, entered, codes):
    assert refusals(document(entered, game=game)) == codes


@pytest.mark.parametrize(
    ("game", "rules", "entered", "codes"),
    [
        (
            "femkamp",
            {"queen_points": 0},
            deal({"queens": 3}, {}, {}, contract="queens"),
            ["wrong_sum"],
        ),
        ("hearts", {"queen_points": 0}, deal({"hearts": 13}, {}, {}), ["misplaced_mark"]),
        ("hearts", {"jack_points": 10}, deal(MOON, {}, {}), ["misplaced_mark"]),
        ("five_hundred", {"ace_points": 11}, deal({"melded": 32}, {}), []),
        (
            "five_hundred",
            {"ace_points": 0},
            deal({"went_out": True, "in_hand": {"ace": 1}}, {}),
            ["out_with_cards"],
        ),
    ],
)
def test_the_checks_follow_the_house_rules_and_hold_at_no_points(game, rules, entered, codes):
    assert refusals(document(entered, game=game, rules=rules)) == codes


def test_a_contract_that_the_rules_leave_out_is_unchecked_and_scores_nothing():
    result = score(document(deal(*[{"king": True}] * 3, contract="king"), game="femkamp"))
    assert (result["totals"], warnings(result)) == ([0, 0, 0], ["contract_left_out"])
    assert result["next"]["contract"] == "pass"


def test_points_alone_use_up_the_contract_that_they_name():
    result = score(
        document(PASS, points(1, 2, 3, contract="queens"), points(0, 0, 0), game="femkamp")
    )
    assert (result["totals"], result["next"]["contract"]) == ([18, 2, 3], "grand")


@pytest.mark.parametrize(
    ("order", "cards"),
    [("down_up", "432111234"), ("down", "432111"), ("up_down", "12344321"), ("up", "1234")],
)
def test_plumps_programme_follows_its_order(order, cards):
    sides, rules = [["A"], ["B"], ["C"]], {"most_cards": 4, "order": order}
    scoring = read_scoresheet(document(game="plump", sides=sides, rules=rules)).scoring
    assert "".join(map(str, scoring.programme)) == cards


def test_past_the_programme_plump_repeats_its_last_deal():
    left_open = [deal({}, {}, open=True)] * 5
    result = score(document(*left_open, game="plump", rules={"most_cards": 2}))
    assert (result["finished"], result["next"]["cards"]) == (False, 2)


@pytest.mark.parametrize(("players", "last"), [(3, 20), (4, 15), (5, 12), (6, 10)])
def test_wizard_ends_when_all_sixty_cards_are_dealt_and_its_bids_may_add_up(players, last):
    deals = [deal({"bid": n, "tricks": n}, *[{}] * (players - 1)) for n in range(1, last + 1)]
    result = score(document(*deals, game="wizard", sides=[[name] for name in NAMES[:players]]))
    assert result["totals"][:2] == [20 * last + 10 * sum(range(last + 1)), 20 * last]
    assert result["winners"] == [0]
    assert all(each["counted"] and not each["warnings"] for each in result["deals"])


def test_a_bidder_may_win_double():
    match = document(deal(BID, PARTNER, {"tricks": 8}), game="amerikaner")
    assert score(match | {"rules": {"shares": "bidder_double"}})["totals"] == [18, 9, 8]


@pytest.mark.parametrize(("jack_points", "totals"), [(0, [0, 26, 26]), (10, [0, 16, 26])])
def test_the_moon_is_shot_without_the_jack(jack_points, totals):
    moon = deal(MOON, {"diamond_jack": True}, {})
    assert (
        score(document(moon, game="hearts", rules={"jack_points": jack_points}))["totals"] == totals
    )
