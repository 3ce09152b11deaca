"""How going home is shown, and who sits down to the rematch."""

import pytest

from tests.support.matches import deal, document, points

HOME = {"left": True}
LOWEST = {"lowest": True}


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
