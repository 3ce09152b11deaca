"""Going back to a form that has been sent."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Api
from tests.support.matches import document
from tests.support.site import app_for


def test_going_back_to_a_refused_form_opens_it_and_sends_nothing_again(table, server):
    api, page = Api.for_new_group(app_for(server.environment)), table.page
    api.start(document())
    page.goto(f"/g/{api.key}/players")
    table.press("Kari")
    table.press("Merge with another spelling")
    table.choose("Ola")
    table.press("Merge")
    table.press("Open that match")
    # The browser drops its copy of the refusal once a cookie has changed, as the session's does.
    page.context.add_cookies([{"name": "any", "value": "new", "url": server.url}])
    page.go_back()
    expect(page.locator("h1")).to_have_text("Merge with another spelling")


def test_going_back_from_an_import_opens_the_form(table):
    table.sit_down("Kari", "Ola")
    table.press("Kasino")
    table.page.goto(f"{table.page.url}data/import")
    table.page.fill("[name=pasted]", "Date,Kari,Ola\n2024-03-09,16,9")
    table.page.select_option("[name=game]", "kasino")
    table.press("Show what was understood")
    table.shows("Nothing is saved yet.")
    table.press("Import them as Kasino")
    table.shows("1 match was added.")
    table.page.go_back()
    table.shows("Bring a spreadsheet")


def test_the_questions_fit_a_narrow_phone_with_thirty_columns(table):
    table.sit_down("Kari", "Ola")
    table.press("Kasino")
    page = table.page
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(f"{page.url}data/import")
    headings = ",".join(f"Långt_kolumnnamn_{number}" for number in range(30))
    page.fill("[name=pasted]", f"{headings}\nKari,Ola{',16' * 28}\nOla,Kari{',9' * 28}")
    for button, question in (
        ("Show what was understood", "Tap the row"),
        ("Continue", "Columns that"),
    ):
        table.press(button)
        table.shows(question)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        if button != "Continue":
            page.check("[name=rows][value=matches]")


def test_going_back_after_a_lost_reply_shows_the_new_link(table):
    table.start("Kari", "Ola")
    page, context = table.page, table.page.context
    page.goto(page.url.partition("/matches/")[0] + "/share?link=score")
    old_link, cookies = page.locator("#link").input_value(), context.cookies()

    def lose_the_reply(route):
        route.fetch(max_redirects=0)
        route.abort()

    context.route("**/replace", lose_the_reply)
    table.tap(page.locator("main summary"))
    with page.expect_event("load"):  # Of the browser's own page about the failure.
        table.press("Replace the link to keep score")
    context.add_cookies(cookies)
    page.go_back()
    expect(page.locator("#link")).not_to_have_value(old_link)
    assert page.goto(page.locator("#link").input_value()).ok


def start(table):
    table.seat("Kari", "Ola")
    with table.page.expect_event("framenavigated"):
        table.press("Start the match")


def start_and_lose_the_reply(table):
    """Gives the address of the match that the phone never heard of."""
    led_to = []

    def lose_the_reply(route):
        led_to.append(route.fetch(max_redirects=0).headers["location"])
        route.abort()

    table.page.context.route("**/*?game=*", lose_the_reply, times=1)
    start(table)
    expect(table.page.locator("#setup")).to_have_count(0)
    table.page.wait_for_load_state()  # Until then, the browser's error page can't be left.
    return led_to[0]


@pytest.mark.parametrize("has_a_group", [False, True])
def test_start_finds_a_match_whose_reply_was_lost_and_starts_another_once_it_is_played(
    open_phone, server, has_a_group
):
    table, played = open_phone(service_workers="block"), set()
    if has_a_group:
        table.start("Anna", "Bo")
    table.page.goto(table.page.url.rpartition("/")[0] + "/new" if has_a_group else "/?fresh=1")
    for _ in range(2):
        match = start_and_lose_the_reply(table)
        assert match not in played
        table.page.go_back()
        start(table)
        expect(table.page).to_have_url(server.url + match)
        table.page.wait_for_load_state()
        table.enter_points(8, 3)
        table.save(8, 3)
        played.add(match)
        table.page.go_back()
