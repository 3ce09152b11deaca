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
