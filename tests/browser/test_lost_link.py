from playwright.sync_api import expect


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
    with page.expect_event("framenavigated"):  # To the browser's own page about the failure.
        table.press("Replace the link to keep score")
    context.add_cookies(cookies)
    page.go_back()
    expect(page.locator("#link")).not_to_have_value(old_link)
    assert page.goto(page.locator("#link").input_value()).ok
