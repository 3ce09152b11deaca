from playwright.sync_api import expect


def chosen(table, label):
    return table.question(label).locator(".choice:has(:checked)")


def test_a_chosen_target_stands_when_the_variant_or_the_table_changes(table):
    table.page.goto("/?game=kasino")
    table.choose("11", table.question("Target"))
    table.tap(table.page.get_by_text("Rules, dealer and seats"))
    table.page.get_by_label("Rules", exact=True).select_option(label="American")
    expect(chosen(table, "Target")).to_have_text("11")
    table.page.goto("/?game=canasta")
    table.choose("6")
    expect(chosen(table, "Players")).to_have_text("3 teams of 2")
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
    table.choose("No limit", table.question("Number of deals"))
    table.seat("Bo", "bo")
    table.press("Start the match")
    table.shows("can’t sit in two seats")
    expect(table.page.locator("[data-rule] label:has(:checked)")).to_have_text(
        ["No limit", "Lowest total", "No limit"]
    )


def test_names_outlive_a_change_of_game_and_enter_starts_the_match(table):
    table.page.goto("/")
    table.page.get_by_label("Player 1", exact=True).fill("Kari")
    with table.page.expect_navigation():
        table.press("Hearts")
    table.page.get_by_label("Player 2", exact=True).fill("Ola")
    table.page.keyboard.press("Enter")
    expect(table.page.locator("#board .name")).to_have_text(["Kari", "Ola", "Player 3"])
    expect(table.page.locator("h1")).to_have_text("Hearts")


def seated(table):
    """The names under the faces that have a seat, in the order of their numbers."""
    numbers = table.page.locator(".people [aria-pressed=true]").evaluate_all(
        "(people) => people.map((each) => [Number(each.firstChild.dataset.seat), each.innerText])"
    )
    return [name for _, name in sorted(numbers)]


def tap_faces(table, *names):
    for name in names:
        table.tap(table.page.locator(".people").get_by_role("button", name=name, exact=True).first)


def new_match(table, *names, game="kasino"):
    table.sit_down(*names, game=game)
    table.page.goto(table.page.url.rpartition("/")[0] + "/new")


def test_game_players_target_and_start_are_on_the_first_screen(table):
    def fits():
        start = table.page.get_by_role("button", name="Start the match")
        for part in (*map(table.question, ("Game", "Players", "Target")), start):
            expect(part).to_be_in_viewport(ratio=1)
        target = table.question("Target").bounding_box()
        assert target["y"] + target["height"] <= start.bounding_box()["y"]

    table.page.set_viewport_size({"width": 390, "height": 664})
    table.page.goto("/")
    fits()
    table.press("Start the match")
    table.shows_totals(0, 0)

    new_match(table, *"ABCDEFGHIJKL", game="pad")
    table.page.goto(f"{table.page.url}?game=kasino&company=2x1&seat-0=L&seat-1=A")
    fits()
    tap_faces(table, "Others", "K")
    table.press("Start the match")
    expect(table.page.locator("#board .name")).to_have_text(["L", "A", "K"])


def test_start_is_on_the_first_screen_of_the_smallest_phone(open_phone):
    table = open_phone(viewport={"width": 320, "height": 568}, locale="sv-SE")
    start = table.page.get_by_role("button", name="Starta partiet")
    table.page.goto("/")
    expect(start).to_be_in_viewport(ratio=1)
    new_match(table, "Anna", "Bo", "Cia", "Dan")
    expect(start).to_be_in_viewport(ratio=1)


def test_seats_are_swapped_with_no_typing(mine):
    mine.enter_points(8, 4)
    mine.save(8, 4)
    mine.page.goto(f"{mine.page.url}/seats")
    mine.press("Swap seats 1 and 2")
    mine.press("Save")
    expect(mine.page.locator("#board .name")).to_have_text(["Ola", "Kari"])
    mine.shows_totals(4, 8)


def test_the_count_follows_from_the_faces_and_teams_are_a_switch(table):
    new_match(table, "Anna", "Bo", "Cia", game="pad")
    assert seated(table) == ["Anna", "Bo", "Cia"]
    expect(table.question("Players").get_by_role("textbox")).to_have_count(0)
    tap_faces(table, "Anna", "Guest", "Anna")
    assert seated(table) == ["Bo", "Cia", "Player 3", "Anna"]
    table.tap(table.page.get_by_role("switch", name="Teams"))
    table.shows("Bo & Player 3 against Cia & Anna")
    for name in ("Dan", "Eve", "Eva"):
        tap_faces(table, "New name")
        table.page.keyboard.type(name)
    tap_faces(table, "Eve")
    table.choose("2 teams of 3")
    expect(table.page.locator("#first_dealer option")).to_have_text(
        ["Bo", "Cia", "Player 3", "Anna", "Dan", "Eva", "Draw lots"]
    )

    table.press("How to play")
    table.page.go_back()
    table.press("Start the match")
    expect(table.page.locator("#board .name")).to_have_text(["Bo & P & D", "Cia & A & E"])


def test_a_guest_that_only_one_game_needed_does_not_come_along(table):
    new_match(table, "Anna", "Bo", "Cia", "Dan", game="hearts")
    tap_faces(table, "Anna", "Cia")
    table.shows("Guests take the empty seats.")
    with table.page.expect_navigation():
        table.press("Kasino")
    table.press("Start the match")
    expect(table.page.locator("#board .name")).to_have_text(["Bo", "Dan"])


def test_one_tap_and_three_letters_find_a_game_and_an_unknown_name_is_a_new_one(table):
    table.page.goto("/")
    found = table.page.locator(".finder li:visible")
    table.tap(table.page.get_by_role("searchbox"))
    games = {"rum": ["Rummikub", "Rummy 500", "Rommé"], "BON": ["Plump"], "hjä": ["Hearts"]}
    for letters, names in games.items():
        table.page.get_by_role("searchbox").fill(letters)
        expect(found).to_have_text([*names, f"New game: {letters}"])
    table.page.get_by_role("searchbox").fill("kasino")
    expect(found).to_have_text(["Kasino", "Krypkasino"])

    table.page.get_by_role("searchbox").fill("<b>Uno: $&")
    with table.page.expect_navigation():
        table.page.keyboard.press("Enter")
    expect(table.page.locator(".games [aria-current]")).to_have_text("<b>Uno: $&")
    table.press("Start the match")
    expect(table.page.locator("h1")).to_have_text("<b>Uno: $&")


def test_someone_without_a_seat_can_take_anothers(table):
    table.sit_down("Anna", "Bo", "Cia", "Dan", "Eva", game="pad")
    table.page.goto(table.page.url.replace("/matches/", "/matches/new?game=mulle&people_of="))
    table.shows("Waiting for a game with more: Eva")
    assert seated(table) == ["Anna", "Bo", "Cia", "Dan"]
    tap_faces(table, "Eva")
    table.shows("Every seat is taken.")
    tap_faces(table, "Anna", "Eva")
    expect(table.page.locator(".standing")).to_be_hidden()
    table.press("Start the match")
    expect(table.page.locator("#board .name")).to_have_text(["Bo", "Cia", "Dan", "Eva"])
