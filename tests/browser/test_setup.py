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
        table.press("Mulle")
    table.page.get_by_label("Player 2", exact=True).fill("Ola")
    table.page.keyboard.press("Enter")
    expect(table.page.locator("#board .name")).to_have_text(["Kari", "Ola"])
    expect(table.page.locator("h1")).to_have_text("Mulle")
