"""Joining and leaving a match, and how going home is shown."""

import pytest

from tests.support.api import Api
from tests.support.matches import deal, document, points
from tests.support.season import play

HOME = {"left": True}
LOWEST = {"lowest": True}


def join(match, name="Åsa", total="10"):
    return match.follow("Menu").follow("joins late").press("Add", {"name": name, "total": total})


def leaving(match):
    return match.follow("Menu").follow("A player leaves")


def dealers(match):
    """Of each deal, and then of the next."""
    past = [
        text.removeprefix("Dealt by ") for text in match.texts(".sheet small") if "Dealt" in text
    ]
    [card] = (li for li in match.html.select("#board li") if "deals" in li.text)
    return [*past, card.select_one(".name").text.strip()]


@pytest.fixture
def match(phone):
    return phone.start(game="pad").save_points(5, 1)


def test_a_starting_total_outlives_the_only_deal_and_is_not_doubled_when_that_is_put_back(
    phone, match
):
    assert join(match).press("Undo deal 1").totals == [0, 0, 10]
    assert phone.open(f"{match.url}/log").press("Put it back").totals == [5, 1, 10]


def test_someone_can_join_with_a_total_before_the_first_deal(phone):
    assert join(phone.start(game="pad")).totals == [0, 0, 10]


def test_a_starting_total_at_the_target_is_refused(phone):
    refused = join(phone.start(game="pad", target="100"), total="100")
    assert refused.errors == ["That total would end the match at once."]


def test_a_rematch_starts_from_nothing(match):
    ended = join(match).follow("Menu").press("count it")
    assert "Kari wins!" in ended.text
    assert ended.press("Rematch").totals == [0, 0, 0]


def test_a_joiner_who_has_not_played_can_be_taken_out(phone, match):
    both = join(join(match), "Bo", "20")
    both.press(
        "Save deal", {"points-0": "1", "points-1": "1", "points-2-out": "y", "points-3": "3"}
    )
    phone.open(f"{match.url}/deals/2").press("Save deal", {"points-3": "4"})
    assert leaving(match).press("Take Åsa out").totals == [6, 2, 24]
    assert phone.open(f"{match.url}/log").press("Restore").totals == [6, 2, 23]


def test_an_old_page_takes_out_nobody_else(match):
    old = leaving(join(join(match), "Bo", "20"))
    leaving(match).press("Take Åsa out")
    assert "nothing was done" in old.press("Take Åsa out").text
    assert match.reload().totals == [5, 1, 20]


def test_someone_who_has_gone_home_is_not_asked_for_points_and_cant_win(phone):
    gone = leaving(phone.start("Kari", "Ola", "Åsa", game="pad").save_points(1, 9, 2)).press(
        "Ola goes home"
    )
    assert (dealers(gone), "points-1" in gone.inputs()) == (["Kari", "Åsa"], False)
    played = gone.press("Save deal", {"points-0": "3", "points-2": "0"})
    assert played.totals == [4, 9, 2]
    for number in (1, 2):
        untouched = phone.open(f"{gone.url}/deals/{number}").press("Save deal")
        assert untouched.texts(".sheet") == played.texts(".sheet")
    assert "Kari wins!" in played.follow("Menu").press("count it").text


def test_going_home_is_marked_with_a_deal_and_can_be_corrected_away(phone):
    typed = {"points-0": "1", "points-1": "2", "left-1": "y"}
    match = phone.start(game="pad").press("Save deal", typed)
    assert dealers(match) == ["Kari", "Kari"]
    back = phone.open(f"{match.url}/deals/1").press("Save deal", {"left-1": None})
    assert dealers(back) == ["Kari", "Ola"]


def test_the_first_dealer_can_be_changed_after_a_join(match):
    joined = join(match.save_points(1, 1).save_points(2, 2))
    assert dealers(joined) == ["Kari", "Ola", "Kari", "Ola"]
    changed = joined.follow("Menu").follow("Change who").press("Save", {"first_dealer": "1"})
    assert dealers(changed) == ["Ola", "Kari", "Ola", "Åsa"]


@pytest.mark.parametrize("start", [-50, 50])
def test_a_starting_total_makes_no_comeback_before_the_side_has_played(group, phone, start):
    early, late = deal({"points": 2}, {"points": 1}, {}), points(100, 0, 0 if start > 0 else 200)
    rest = {"game": "pad", "starting_totals": [0, 0, start], "ended": "counted"}
    play(group, "2025-01-01", "Kari Ola Åsa", early, late, **rest)
    records = phone.open(f"/g/{group.edit_key}/records")
    assert (records.status, "Biggest comeback" in records.text) == (200, False)


def test_starting_totals_go_through_the_api_and_an_export(app, api):
    path = api.start(document(points(1, 2), game="pad", starting_totals=[0, 10]))
    assert api("POST /matches", api(f"GET {path}").json).json["starting_totals"] == [0, 10]
    assert api(f"DELETE {path}/deals/1", version=1).json["result"]["totals"] == [0, 10]
    moved = Api(app, api("POST /import", api("GET /export").json).json["key"])
    totals = [match["result"]["totals"] for match in moved("GET /matches").json["matches"]]
    assert totals == [[1, 12], [0, 10]]


def test_the_button_that_removes_a_deal_says_whom_it_brings_back(phone, match):
    gone = leaving(match.save_points(1, 1)).press("Ola goes home")
    assert "brings Ola back" in phone.open(f"{gone.url}/deals/2").text
    assert "brings" not in phone.open(f"{gone.url}/deals/1").text


def test_someone_who_went_home_and_joins_again_is_shown_the_way_back(match):
    [error] = join(leaving(match).press("Ola goes home"), "Ola").errors
    assert error.startswith("Ola went home in deal 1. To bring them back, correct that deal")


@pytest.fixture
def three_deals(phone):
    match = phone.start("Anna", "Bo", "Cia", "Dag", "Eva", game="pad")
    for number in (1, 2, 3):
        match = match.save_points(number, 0, 0, 0, 0)
    return match


def put_in(match, number, **more):
    page = match.phone.open(f"{match.url}/deals/{number}/insert")
    return page.press("Save", {f"points-{side}": "9" for side in range(5)} | more)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_the_dealers_move_on_when_a_deal_is_put_in_after_a_join(three_deals, number):
    longer = put_in(join(three_deals), number, **{"points-5-out": "y"})
    assert dealers(longer) == ["Anna", "Bo", "Cia", "Dag", "Eva"]


def test_the_dealers_move_on_in_their_old_order_after_a_swap(three_deals):
    swap = three_deals.follow("Menu").follow("Change who")
    swapped = swap.press("Save", {"seat-0": "Bo", "seat-1": "Anna"})
    assert dealers(put_in(swapped, 2)) == ["Anna", "Bo", "Cia", "Dag", "Eva"]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_the_dealers_move_back_when_a_deal_is_removed_after_a_join(phone, three_deals, number):
    url = join(three_deals).url
    assert dealers(phone.open(f"{url}/deals/{number}").press("Remove")) == ["Anna", "Bo", "Cia"]
    assert dealers(phone.open(f"{url}/log").press("Put it back")) == ["Anna", "Bo", "Cia", "Dag"]


def test_a_dealer_who_was_chosen_for_a_later_deal_stays_with_it(phone, three_deals):
    phone.open(f"{three_deals.url}/deals/3").press("Save deal", {"dealer": "4"})
    assert dealers(put_in(three_deals, 2)) == ["Anna", "Bo", "Cia", "Eva", "Anna"]


def test_a_programs_dealers_are_kept_when_it_removes_a_deal(api):
    path = api.start(document(points(1, 2, dealer=0), points(3, 4, dealer=1), game="pad"))
    assert api(f"DELETE {path}/deals/1", version=1).json["deals"] == [points(3, 4, dealer=1)]


def test_restoring_a_deals_earlier_points_does_not_bring_back_its_old_turn(phone, three_deals):
    url = join(three_deals).url
    longer = put_in(
        phone.open(f"{url}/deals/3").press("Save deal", {"points-0": "7"}),
        2,
        **{"points-5-out": "y"},
    )
    restored = phone.open(f"{url}/log").press("Restore")
    assert restored.totals[0] == longer.totals[0] - 4
    assert dealers(restored)[:4] == ["Anna", "Bo", "Cia", "Dag"]


@pytest.fixture
def screen(phone, api):
    return lambda match: phone.open(f"/g/{api.key}{api.start(match)}")


@pytest.mark.parametrize(
    ("game", "tallies", "said"),
    [
        ("thirty_one", [{}, HOME, {}], "Ola went home"),
        ("thirty_one", [LOWEST, HOME, {}], "Kari −1 · Ola went home"),
        ("thirty_one", [{}, LOWEST | HOME, {}], "Ola −1 · Ola went home"),
        ("pad", [{}, HOME], "Ola went home"),
        ("pad", [{"points": 1}, {"points": 2} | HOME], "Kari +1 · Ola +2 · Ola went home"),
    ],
)
def test_going_home_is_said_in_words(screen, game, tallies, said):
    page = screen(document(deal(*tallies), game=game))
    assert page.texts("#last-deal p") == [f"Deal 1: {said}"]
    assert page.texts(".sheet summary")[0].count("Ola went home") == 1
    assert "Ola went home" in page.phone.open(f"{page.url}/print").text


@pytest.mark.parametrize("game", ["pad", "thirty_one"])
def test_a_rematch_leaves_out_whoever_went_home_and_passes_the_deal_over_them(screen, game):
    first = points(3, 2, 1) if game == "pad" else deal({}, {}, LOWEST)
    first["tallies"][1] |= HOME
    ended = screen(document(first, game=game, rules={"deal_limit": 1}))
    assert ended.texts("#first-dealer") == ["Åsa deals"]
    rematch = ended.press("Rematch")
    assert rematch.texts("#board .name") == ["Kari", "Åsa"]
    assert rematch.texts("#board li:has(.tag) .name") == ["Åsa"]


def test_a_rematch_keeps_the_seats_if_one_player_would_sit_alone(screen):
    ended = screen(document(deal(LOWEST, {}), deal({}, HOME), game="thirty_one"))
    assert ended.press("Rematch").texts("#board .name") == ["Kari", "Ola"]
