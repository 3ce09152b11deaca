"""What the pages say about hands, the pot and going home."""

import pytest

from tests.games.test_thirty_one import LOW, hands, play
from tests.support.matches import deal, document, refusals, warnings

HOME = {"left": True}


def start(phone, **choices):
    return phone.start("Kari", "Ola", "Åsa", game="thirty_one", **choices)


def typed(*values):
    return {"entry": "hands"} | {f"hand-{side}": value for side, value in enumerate(values)}


def with_three_of_a_kind(phone):
    rules = phone.open(f"{start(phone).url}/rules/edit")
    return rules.press("Save", {"three_of_a_kind": "y"})


def test_the_score_sheet_shows_what_each_hand_is_worth(phone):
    match = start(phone).press("Save deal", typed("KS 10S 2H", "25", "three aces"))
    assert match.texts("#deal-1 .lines p") == [
        "Hand: 20 (K♠ 10♠ 2♥)",
        "Hand: 25",
        "Hand: 31 (Three aces)",
    ]


def test_a_conflict_shows_what_both_versions_hands_are_worth(phone, other_phone):
    match = start(phone)
    mine = other_phone.open(match.url)
    match.press("Save deal", typed("KS 10S 2H", "25", "26"))
    conflict = mine.press("Save deal", typed("KS 10S 7S", "25", "26"))
    shown = set(conflict.texts(".conflict .lines p"))
    assert {"Hand: 20 (K♠ 10♠ 2♥)", "Hand: 27 (K♠ 10♠ 7♠)"} <= shown


@pytest.mark.parametrize("half", ["30½", "30 ½", "30.5", "30,5", "30 1/2"])
def test_thirty_and_a_half_can_be_typed(phone, half):
    match = with_three_of_a_kind(phone).press("Save deal", typed(half, "30", "31"))
    assert match.texts("#board .markers .unseen") == ["5", "4", "5"]
    assert "Hand: 30½ (Three of a kind)" in match.texts(".lines p")


@pytest.mark.parametrize(
    ("values", "error"),
    [
        (("30½", "30", "31"), "Three of a kind has no value of its own under these rules."),
        (("29.5", "30", "31"), "“29.5” is not a hand."),
        (("KS 10S 2H", "KS 3D 4D", "31"), "The same card is there twice: K♠."),
        (("three aces", "AS AH 2D", "20"), "The hands hold 5 aces, but the pack has 4."),
    ],
)
def test_a_refused_hand_is_named(phone, values, error):
    (shown,) = start(phone).press("Save deal", typed(*values)).errors
    assert error in shown


@pytest.mark.parametrize(
    ("entered", "game", "side"),
    [
        (hands(20, "three_of_a_kind"), "thirty_one", 1),
        (deal({}, LOW | {"thirty_one": True}), "thirty_one", 1),
        (deal({}, {"melded": 101}), "canasta", 1),
        (deal({"melded": 100, "went_out": True}, {}), "canasta", 0),
        (deal({}, {"natural_canastas": 1, "melded": 30}), "canasta", 1),
        (deal({}, {"melded": 50, "concealed": True}), "canasta", 1),
    ],
)
def test_an_error_in_one_sides_tally_names_that_side(api, entered, game, side):
    errors = api("POST /matches", document(entered, game=game)).json["errors"]
    assert [error["side"] for error in errors] == [side]


def test_a_deal_that_would_put_everyone_out_says_why_nobody_pays(phone):
    everyone = {f"lowest-{side}": "y" for side in range(3)}
    match = start(phone, markers="1").press("Save deal", everyone)
    assert match.texts(".last-deal p") == ["Deal 1: Nobody pays, since everyone would be out."]
    assert "Nobody pays, since everyone would be out." in match.texts("#deal-1 > p")
    assert "Nobody pays" not in start(phone, markers="2").press("Save deal", everyone).text


def test_the_stake_is_asked_for_at_the_start(phone):
    match = start(phone, variant="stakes", stake="5").press("Save deal", {"highest-1": "y"})
    assert match.totals == [-5, 10, -5]


def test_going_home_can_be_saved_between_deals_and_nobody_else_pays(phone):
    match = start(phone)
    assert match.press("Save deal", {"entry": "home"}).errors == ["Tap who goes home."]
    match = match.press("Save deal", {"entry": "home", "left_now-1": "y"})
    assert match.texts("#board .markers .unseen") == ["5", "0", "5"]
    assert "In the pot: 5" in match.text


def test_the_wrong_player_going_home_can_be_corrected(phone):
    match = start(phone).press("Save deal", {"entry": "home", "left_now-1": "y"})
    correction = phone.open(f"{match.url}/deals/1")
    match = correction.press("Save deal", {"left_now-1": None, "left_now-2": "y"})
    assert match.texts("#board .markers .unseen") == ["5", "5", "0"]


def test_going_home_on_grace_leaves_a_line():
    result = play(deal(LOW, {}, {}), deal(HOME, {}, {}), markers=1, grace=True)
    assert result["deals"][1]["lines"] == [[{"item": "left", "points": 0}], [], []]
    assert (result["next"]["out"], warnings(result)) == ([0], [])


def test_whoever_goes_home_between_deals_is_placed_below_the_next_one_out():
    result = play(deal(HOME, {}, {}), deal({}, LOW, {}), markers=1)
    assert result["places"] == [3, 2, 1]


def test_going_home_twice_is_a_warning():
    assert warnings(play(deal(HOME, {}, {}), deal(HOME, {}, {}))) == ["nobody_left"]


def test_a_deal_that_was_played_still_needs_a_payer():
    played = deal(HOME, {"knocked": True}, {})
    assert refusals(document(played, game="thirty_one")) == ["nobody_pays"]


def test_going_home_between_deals_uses_up_no_deal_and_no_dealers_turn():
    result = play(deal({}, {}, HOME), deal_limit=1)
    assert (result["finished"], result["next"]["dealer"]) == (False, "Kari")
    assert play(deal(HOME, {}, {}))["next"]["dealer"] == "Ola"
    assert play(deal({}, {}, HOME), deal(LOW, {}, {}), deal_limit=1)["winners"] == [1]


@pytest.mark.parametrize(
    ("variant", "mark", "said"),
    [
        ("stakes", "highest", "The totals include an equal share of the pot of 3 that was left."),
        ("markers", "lowest", "The pot of 2 goes to the winner."),
    ],
)
def test_a_pot_left_at_the_end_is_mentioned(phone, variant, mark, said):
    match = start(phone, variant=variant).press("Save deal", {f"{mark}-0": "y", f"{mark}-1": "y"})
    assert said in match.follow("Menu").press("count it").texts(".verdict p")


def test_those_who_share_the_win_share_the_pot(phone):
    ended = start(phone, variant="markers").press("Save deal", {"lowest-0": "y"})
    ended = ended.follow("Menu").press("count it")
    assert "The winners share the pot of 1." in ended.texts(".verdict p")
