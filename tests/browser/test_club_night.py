from playwright.sync_api import expect

from tests.browser.test_for_everyone import violations
from tests.browser.test_text_fits import NAMES, misfits
from tests.support.api import Api
from tests.support.matches import points
from tests.support.phone import Phone
from tests.support.season import enter
from tests.support.site import app_for

TV = {"width": 1920, "height": 1080}


def test_a_table_scores_with_no_connection_and_the_tv_and_the_home_follow(open_phone, server):
    api = Api.for_new_group(app_for(server.environment))
    names = ["Kari", "Ola"]
    asked = {"game": "kasino", "players": names, "sides": 2, "team_size": 1}
    (match,) = api("POST /draws", asked).json["matches"]
    tv, table = open_phone(viewport=TV).page, open_phone()
    tv.goto(f"/g/{api.group['view_key']}/night?day={match['played_on']}")
    home = open_phone().page
    home.goto(f"/g/{api.key}/")
    refused = []
    table.page.context.on("response", lambda reply: reply.status == 403 and refused.append(reply))
    table.page.goto(match["score_url"].removeprefix("http://localhost"))
    table.page.context.set_offline(True)
    table.enter_eight_four()
    table.save()
    table.page.wait_for_function("() => Object.keys(localStorage).some((key) => /deal/.test(key))")
    expect(tv.locator(".side b")).to_have_text(["0", "0"])
    table.page.context.set_offline(False)
    expect(tv.locator(".side", has_text="Kari").locator("b")).not_to_have_text("0")
    expect(home.locator(".match-card")).to_contain_text("Deal 2")
    assert not refused
    assert len(api(f"GET /matches/{match['id']}").json["deals"]) == 1


def test_the_tv_follows_a_new_season_and_comes_back_with_a_deleted_group(open_phone, server):
    app = app_for(server.environment)
    api, organiser = Api.for_new_group(app), Phone(app)
    enter(api, "2025-03-06", "Kari Ola", [70, 30])
    tv = open_phone(viewport=TV).page
    tv.goto(f"/g/{api.group['view_key']}/night?day=2025-03-06")
    figures = tv.locator(".night-ranking b")
    expect(figures).to_have_text(["1", "0"])
    season = {"name": "Spring", "game": "pad", "title": "Whist", "rank_by": "points"}
    assert api("POST /seasons", season).status_code == 201
    expect(figures).to_have_text(["70", "30"])
    deleted = organiser.open(f"/g/{api.key}/settings").press("Delete the group")
    expect(tv.locator("h1")).to_have_text("This group is deleted")
    deleted.press("Bring the group back")
    expect(figures).to_have_text(["70", "30"])


def test_a_night_is_drawn_with_taps_and_fits_a_narrow_phone_and_a_tv(open_phone, server):
    api, organiser = Api.for_new_group(app_for(server.environment)), open_phone()
    page = organiser.page
    page.goto(f"/g/{api.key}/draws/new?game=canasta")
    organiser.type("New names", ", ".join([*NAMES, *(f"Member {n}" for n in range(29))]))
    organiser.press("Draw the tables")
    people = page.locator("#swap .person")
    expect(people).to_have_count(41)
    first, *middle, last = people.all_inner_texts()
    people.first.tap()
    people.last.tap()
    expect(people).to_have_text([last, *middle, first])
    shown = page.url
    organiser.press("Start 10 tables")
    expect(page.locator(".at-table")).to_have_count(10)
    night = page.url
    for match in api("GET /matches").json["matches"][:8]:
        api(f"PUT /matches/{match['id']}/deals/1", points(5490, -1250))
    for url in (shown, f"/g/{api.key}/draws/new", night):
        page.goto(url)
        assert not violations(organiser), url
        assert not misfits(page), url
    page.set_viewport_size(TV)
    page.reload()
    expect(page.locator("#room")).to_be_in_viewport(ratio=1)
