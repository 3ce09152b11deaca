import pytest

from tests.support.season import play

WHIST = {"game": "pad", "rules": {"title": "Whist"}}


@pytest.fixture
def kari(phone, group):
    play(group, "2025-01-01", "Kari Ola", final_totals=[16, 3])
    play(group, "2025-01-02", "Ola+Bo Kari+Cia", final_totals=[16, 9])
    play(group, "2025-01-03", "Ola Kari", final_totals=[16, 2])
    play(group, "2025-01-03", "Kari Ola", final_totals=[4, 30], game="krypkasino")
    play(group, "2025-01-04", "Kari Ola", final_totals=[11, 2], game="krypkasino")
    play(group, "2025-01-04", "Kari Ola", final_totals=[-5, 2], **WHIST)
    play(group, "2025-01-04", "Kari Ola", named_winners=[0], **WHIST)
    return phone.open(f"/g/{group.view_key}/players").follow("Kari")


def test_each_game_has_its_average_and_its_own_kind_of_best(kari):
    assert kari.texts("#averages tr")[1:] == [
        "Kasino 3 9.0 16 2",
        "Krypkasino 2 7.5 4 11",
        "Whist 1 −5.0 −5 −5",
    ]


def test_form_is_the_share_won_across_games_and_the_average_total_in_one(kari):
    assert kari.texts("details td") == ["100", "50", "50", "43"]
    assert kari.follow("Kasino").texts("details td") == ["16.0", "12.5", "9.0"]
