from playwright.sync_api import expect


def chosen(table, label):
    return table.question(label).locator("label:has(:checked)")


def test_a_chosen_target_stands_when_the_variant_or_the_table_changes(table):
    table.page.goto("/?game=kasino")
    table.choose("11", table.question("Target"))
    table.page.get_by_label("Rules", exact=True).select_option(label="American")
    expect(chosen(table, "Target")).to_have_text("11")
    table.page.goto("/?game=canasta")
    table.choose("3 teams of 2")
    expect(chosen(table, "Target")).to_have_text("7,500")
    table.choose("7,500")
    table.choose("2 teams of 3")
    expect(chosen(table, "Target")).to_have_text("7,500")


def test_a_title_brings_its_rules_and_a_cleared_one_stays_cleared_through_a_refusal(table):
    table.page.goto("/?game=pad")
    table.page.get_by_label("Name of the game").fill("Hearts")
    table.choose("Lowest total")
    table.choose("5", table.question("Number of deals"))
    table.page.locator("[type=text][name=target]").fill("99")
    table.press("Start the match")
    table.shows("to 99")

    table.page.goto("/?game=pad")
    expect(chosen(table, "Who wins")).to_have_text("Highest total")
    table.page.get_by_label("Name of the game").fill("hearts")
    expect(chosen(table, "Who wins")).to_have_text("Lowest total")
    table.page.locator("[type=text][name=target]").fill("")
    table.choose("None", table.question("Number of deals"))
    for seat in ("Player 1", "Player 2"):
        table.page.get_by_label(seat, exact=True).fill("Bo")
    table.press("Start the match")
    table.shows("can’t sit in two seats")
    expect(table.page.locator("[data-rule] label:has(:checked)")).to_have_text(
        ["Lowest total", "None", "None"]
    )


def test_a_seat_that_was_taken_away_stays_away(table):
    table.sit_down("Anna", "Bo", "Cia")
    table.page.goto("/?game=kasino")
    for name in ("Anna", "Bo", "Cia"):
        table.tap(table.page.locator(f"[data-player={name}]"))
    table.choose("2", table.question("Players"))
    table.tap(table.page.locator("[data-player=Anna]"))
    expect(table.page.locator("[data-player][aria-pressed=true]")).to_have_text(["Bo"])
    expect(table.page.locator("#first_dealer option")).to_have_text(["Bo", "Player 2", "Draw lots"])


def test_names_outlive_a_change_of_game_and_enter_starts_the_match(table):
    table.page.goto("/")
    table.page.get_by_label("Player 1", exact=True).fill("Kari")
    with table.page.expect_navigation():
        table.press("Hearts")
    table.page.get_by_label("Player 2", exact=True).fill("Ola")
    table.page.keyboard.press("Enter")
    expect(table.page.locator("#board .name")).to_have_text(["Kari", "Ola", "Player 3"])
    expect(table.page.locator("h1")).to_have_text("Hearts")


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
