"""Seating people by tapping their faces."""

from playwright.sync_api import expect


def seat_numbers(table):
    return table.page.locator("[data-player]:has([data-seat])").evaluate_all(
        """(people) => Object.fromEntries(
            people.map((each) => [each.dataset.player, Number(each.firstChild.dataset.seat)]))"""
    )


def test_a_face_shows_its_seat_whether_it_is_tapped_or_typed(table):
    table.sit_down("Anna", "Bo", "Cia")
    table.page.goto("/")
    for name in ("Cia", "Anna", "Bo"):
        table.tap(table.page.get_by_role("button", name=name, exact=True))
    assert seat_numbers(table) == {"Cia": 1, "Anna": 2, "Bo": 3}
    table.tap(table.page.get_by_role("button", name="Cia", exact=True))
    assert seat_numbers(table) == {"Anna": 1, "Bo": 2}
    table.page.get_by_label("Player 1", exact=True).fill(" cia")
    assert seat_numbers(table) == {"Cia": 1, "Bo": 2}


def test_a_new_name_gets_the_next_seat_even_at_a_full_table(table):
    table.sit_down("Anna", "Bo")
    table.page.goto("/")
    table.tap(table.page.locator("[data-player=Bo]"))
    for name in ("Cia", "Dan"):
        table.press("New name")
        table.page.keyboard.type(name)
    table.press("Start the match")
    expect(table.page.locator("#board .name")).to_have_text(["Bo", "Cia", "Dan"])


def test_someone_without_a_seat_can_take_anothers(table):
    table.sit_down("Anna", "Bo", "Cia", "Dan", "Eva", game="pad")
    table.page.goto(table.page.url.replace("/matches/", "/matches/new?game=mulle&people_of="))
    table.shows("Waiting for a game with more: Eva")
    assert seat_numbers(table) == {"Anna": 1, "Bo": 2, "Cia": 3, "Dan": 4}
    for name in ("Anna", "Eva"):
        table.tap(table.page.locator(f"[data-player={name}]"))
    expect(table.page.locator(".standing")).to_be_hidden()
    table.press("Start the match")
    expect(table.page.locator("#board .name")).to_have_text(["Bo", "Cia", "Dan", "Eva"])
