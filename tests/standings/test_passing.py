"""The win screen says what the win changed in the standings."""

from datetime import date

import pytest

from scorepad.seasons.operations import add_season
from scorepad.standings.operations import passing
from tests.support.season import play


@pytest.fixture
def win(group):
    """Stores a match that the first side wins."""
    return lambda sides, day="2025-06-01": play(group, day, sides, named_winners=[0], game="pad")


@pytest.fixture
def screen(group, phone):
    return lambda match: phone.open(f"/g/{group.view_key}/matches/{match.public_id}")


def test_each_win_keeps_what_it_changed_when_it_was_played(win, screen):
    played = [win(sides) for sides in ("Frøya Ola", "Ola Frøya", "Ola Frøya", "Ola Frøya")]
    assert [screen(match).texts("#passing") for match in played] == [
        [],
        ["Ola draws level with Frøya Joint number 1 · All time"],
        ["Ola passes Frøya Number 1 · All time"],
        [],
    ]
    assert screen(played[2]).follow("Ola passes").texts("#standings .name") == ["Ola", "Frøya"]


def test_a_match_entered_afterwards_counts_on_its_own_day(win, screen):
    later = win("Ola Frøya")
    earlier = win("Frøya Ola", "2025-01-01")
    assert screen(earlier).texts("#passing") == []
    assert screen(later).texts("#passing b") == ["Ola draws level with Frøya"]


def test_partners_pass_together_and_many_are_counted(win, screen):
    win("Kari+Bo Ola+Cia"), win("Ola+Cia Kari+Bo")
    assert screen(win("Ola+Cia ?+?")).texts("#passing") == [
        "Cia and Ola pass Bo and Kari Joint number 1 · All time"
    ]
    win("? Dan Eva Finn Gro Hege")
    assert screen(win("Dan ?")).texts("#passing b") == ["Dan passes 4 players"]


def test_the_table_is_that_of_a_season_that_the_match_counts_in(group, win, screen):
    for sides in ("Frøya Ola", "Frøya Ola"):
        win(sides, "2025-01-01")
    add_season(group, {"name": "Summer", "from": date(2025, 5, 1), "rank_by": "placings"})
    add_season(group, {"name": "Kasino cup", "from": date(2025, 5, 2), "game": "kasino"})
    win("Frøya Ola")
    page = screen(win("Ola Frøya"))
    assert page.texts("#passing") == ["Ola draws level with Frøya Joint number 1 · Summer"]
    assert "Summer" in page.follow("draws level").text


def test_a_table_that_is_too_long_gives_way_to_the_years(monkeypatch, win, screen):
    monkeypatch.setattr(passing, "MOST_MATCHES", 2)
    win("Frøya Ola", "2024-01-01"), win("Frøya Ola")
    level, ahead = win("Ola Frøya"), win("Ola Frøya", "2025-06-02")
    assert screen(level).texts("#passing small") == ["Joint number 1 · 2025"]
    assert screen(ahead).texts("#passing") == []


def test_a_tables_key_is_told_nothing_of_the_standings(phone, win):
    win("Frøya Ola")
    match = win("Ola Frøya")
    page = phone.open(f"/g/{match.table_key}/matches/{match.public_id}")
    assert (page.status, page.texts("#passing")) == (200, [])
