"""The win screen asks who sat in the seats that have no name."""

import pytest

from scorepad.players.operations.editing import add_player
from scorepad.storage.database import db, transaction
from tests.support.matches import NAMES, points
from tests.support.season import play

STALE = "The match has changed since that page was opened, so nothing was done."


@pytest.fixture
def won(group, phone):
    """Opens a match that the first side has won 16–4, in a group that has these players."""

    def won(sides, players="Kari Ola"):
        for name in players.split():
            add_player(group, name)
        match = play(group, "2025-01-02", sides, points(16, 4))
        return phone.open(f"/g/{group.edit_key}/matches/{match.public_id}")

    return won


def answers(page):
    return page.texts("#who-played button")


def answer(page, name):
    (label,) = (each for each in answers(page) if each.startswith(name))
    return page.press(label)


def seats(page):
    inputs = page.phone.open(f"{page.url}/seats").inputs("main form")
    return [name for field, name in inputs.items() if field.startswith("seat-")]


def test_a_couple_is_named_in_one_tap_and_the_match_then_counts(won, phone):
    page = won("? ?")
    assert page.texts("#who-played h2") == ["Who was Player 1?"]
    assert answers(page) == ["Kari Player 2 was Ola", "Ola Player 2 was Kari"]
    page = answer(page, "Ola")
    assert (seats(page), page.totals, answers(page)) == (["Ola", "Kari"], [16, 4], [])
    assert "Ola" in phone.open(f"{page.group_url}/standings").texts(".ranked .first")[0]


def test_a_larger_group_is_asked_seat_by_seat_and_nobody_is_offered_twice(won):
    page = answer(won("?+? Bo+?", "Kari Ola Åsa Cia"), "Åsa")
    assert page.texts("#who-played h2") == ["Who was Player 3?"]
    assert answers(page) == ["Cia", "Kari", "Ola"]
    page = answer(answer(page, "Kari"), "Ola")
    assert (seats(page), page.totals) == (["Åsa", "Bo", "Kari", "Ola"], [16, 4])


def test_nothing_is_asked_if_every_player_has_a_seat_or_has_retired(group, won):
    retired = add_player(group, "Bo")
    with transaction():
        retired.retired = True
        db.session.add(retired)
    assert answers(won("Kari ?", "Kari")) == []


def test_a_club_is_offered_those_who_have_played_lately(group, won):
    for name in NAMES:
        add_player(group, name)
    play(group, "2025-01-01", "Ida Jon", points(16, 4))
    offered = answers(won("? ?", ""))
    assert len(offered) == 6
    assert {"Ida", "Jon"} <= set(offered)


def test_neither_a_watcher_nor_a_tables_key_is_asked_or_may_answer(group, other_phone):
    add_player(group, "Kari")
    match = play(group, "2025-01-02", "? ?", points(16, 4))
    sent = other_phone.open(f"/g/{group.edit_key}/matches/{match.public_id}").inputs(
        "#who-played form"
    )
    for key in (group.view_key, match.table_key):
        page = other_phone.open(f"/g/{key}/matches/{match.public_id}")
        assert "Kari" not in page.response.text
        assert other_phone.post(f"{page.url}/guests", {**sent, "name": "Kari"}).status == 403


@pytest.mark.parametrize(("second", "told"), [("Kari", []), ("Ola", [STALE])])
def test_the_first_of_two_phones_answers_stands(won, other_phone, second, told):
    page = won("? ?")
    other = other_phone.open(page.url)
    answer(page, "Kari")
    other = answer(other, second)
    assert (other.texts("#flashes p"), seats(other)) == (told, ["Kari", "Ola"])


@pytest.mark.parametrize(("seat", "name"), [(0, "Ola"), (2, "Ola"), (1, "Nobody"), (1, "")])
def test_an_answer_only_puts_one_of_the_players_in_a_free_seat(won, phone, seat, name):
    page = won("Kari ?")
    sent = {**page.inputs("#who-played form"), "seat": seat, "name": name}
    after = phone.post(f"{page.url}/guests", sent)
    assert (after.texts("#flashes p"), seats(after)) == ([STALE], ["Kari", ""])
