"""Every form, sent twice, leads to the same page and has one effect.

A new route is found by itself. If its form needs something typed, say what in TYPED. If no page
holds its form as it is sent, say how it is made in MADE.
"""

from functools import partial

import pytest
from sqlalchemy import text

from scorepad.storage.database import Base, db
from tests.support.arrivals import arrival
from tests.support.forms import Filled, Scene, post_endpoints
from tests.support.matches import EIGHT_FOUR_INPUTS
from tests.support.phone import Phone
from tests.support.races import at_once
from tests.support.site import app_for
from tests.support.slow import slow_except

SHEET = b"Date,Kari,Ola\n2024-03-28,16,11\n"
TYPED = {
    "nights.draw": {"new_names": "Åsa, Bo, Cia, Dan"},
    "ending.name_winners": {"sides": "0"},
    "front.new_group": {"name": "Stugan"},
    "revising.edit_rules": {"target": "50"},
    "new_match.save_with_winners": {"sides": "0"},
    "players.edit": {"name": "Karina"},
    "players.everyone": {"name": "Åsa"},
    "house_rules.add_own_game": {"title": "Whist", "edit": ""},
    "house_rules.edit": {"target": "50"},
    "seasons.add": {"name": "Easter"},
    "seasons.edit": {"name": "Easter"},
    "group.settings": {"name": "Stugan"},
}
CHANGE_NOTHING = {
    "deals.check",
    "deals.preview",
    "nights.draw",
    "language.switch",
    "front.open_link",
}


def deal_form(scene, path="", selector="#deal", sent_to=""):
    inputs = scene.phone.open(scene.match + path).inputs(selector)
    return Filled(f"{scene.match}/deals{sent_to}", inputs).typed(EIGHT_FOUR_INPUTS)


def previewed_import(scene):
    form = scene.forms_at(f"{scene.home}/data/import")["transfer.import_old_results"]
    preview = form.typed({"file": SHEET, "game": "kasino"}).send(scene.phone)
    return form._replace(inputs=preview.inputs("main form")).typed({"confirm": "y"})


def draw_that_is_shown(scene):
    form = scene.forms_at(f"{scene.home}/draws/new")["nights.draw"].typed(TYPED["nights.draw"])
    return scene.forms_at(form.send(scene.phone).url)["nights.start"]


def undo_import(scene):
    previewed_import(scene).send(scene.phone)
    return scene.forms_at(f"{scene.home}/data")["transfer.undo_import"]


def restore(scene):
    export = scene.phone.client.get(f"{scene.home}/data/export.json").data
    return scene.forms_at("/restore")["restore.restore"].typed({"file": export})


def match_from_a_phone(scene):
    form = scene.forms_at(scene.match)["language.switch"].typed(arrival())
    return form._replace(action=f"{scene.home}/on-this-phone")


def alias_to_forget(scene):
    edit = f"{scene.home}/players/{scene.kari}/edit"
    scene.phone.open(edit).press("Save", {"name": "Karina"})
    return scene.forms_at(edit)["players.drop_alias"]


def guest_to_name(scene):
    scene.phone.open(f"{scene.match}/seats").press("Save", {"seat-0": ""})
    scene.phone.open(scene.match).save_points(16, 3)
    return scene.forms_at(scene.match)["seats.name_guests"]


def code_from_another_phone(scene):
    old_phone = Phone(scene.app)
    old_phone.start()
    link = old_phone.open("/new-phone").press("Show the code").html.find(id="link")["value"]
    return scene.forms_at(link)["handover.take"]


# These go to the same route as a new deal.
OTHER_ACTIONS = {
    "deals.act-change": partial(deal_form, path="/deals/1"),
    "deals.act-insert": partial(deal_form, path="/deals/1/insert"),
    "deals.act-remove": partial(deal_form, path="/deals/1", selector="#entry .lone"),
    "deals.act-undo": partial(deal_form, selector="#last-deal form"),
}
# No page has a form for old_forms.refuse, and tests/matches/test_old_forms.py shows that it saves
# nothing.
FORMS = [each for each in (*post_endpoints(), *OTHER_ACTIONS) if each != "old_forms.refuse"]
MADE = {
    **OTHER_ACTIONS,
    "transfer.import_old_results": previewed_import,
    "transfer.undo_import": undo_import,
    "deals.act": deal_form,
    "deals.check": partial(deal_form, sent_to="/check"),
    "deals.preview": partial(deal_form, sent_to="/preview"),
    "handover.take": code_from_another_phone,
    "front.open_link": lambda scene: scene.forms_at("/open")["front.open_link"].typed(
        {"link": scene.match}
    ),
    "ending.rematch": lambda scene: scene.forms_at(f"{scene.home}/")["ending.rematch"],
    "nights.start": draw_that_is_shown,
    "offline.take_in": match_from_a_phone,
    "players.drop_alias": alias_to_forget,
    "restore.restore": restore,
    "seats.name_guests": guest_to_name,
    "seats.join": lambda scene: scene.forms_at(f"{scene.pad}/join")["seats.join"].typed(
        {"name": "Åsa"}
    ),
}


@pytest.fixture(scope="module")
def app(new_site):
    return app_for(new_site())


@pytest.fixture(scope="module")
def page_numbers(app):
    """For each endpoint, the first of a scene's pages that has its form."""
    scene, numbers = Scene(app), {}
    for number, url in enumerate(scene.urls):
        for endpoint in scene.forms_at(url):
            numbers.setdefault(endpoint, number)
    return numbers


@pytest.fixture
def new_form(app, page_numbers, endpoint):
    """Gives a phone in a new scene, and the endpoint's form as filled in on it."""

    def new_form():
        scene = Scene(app)
        if endpoint in MADE:
            return scene.phone, MADE[endpoint](scene)
        assert endpoint in page_numbers, f"No page has a form for {endpoint}."
        form = scene.forms_at(scene.urls[page_numbers[endpoint]])[endpoint]
        return scene.phone, form.typed(TYPED.get(endpoint, {}))

    return new_form


def stored(app):
    """Each table's rows, but for the receipts themselves."""
    tables = (table for table in Base.metadata.sorted_tables if table.name != "receipts")
    with app.app_context():
        rows = {
            table.name: db.session.execute(text(f"SELECT * FROM {table.name}")) for table in tables
        }
        # A row's own repr cuts long values short.
        return {name: {repr(tuple(row)) for row in rows[name]} for name in rows}


def effect(before, after):
    """How many rows came and went in each table. A changed row does both."""
    return {name: (len(after[name] - old), len(old - after[name])) for name, old in before.items()}


def seen(page, endpoint):
    if endpoint.startswith("deals."):  # The same score, but a change is announced only once.
        for message in page.html.select("#flashes"):
            message.extract()
    return page.status, page.url, page.texts("main") or page.response.text


@pytest.mark.parametrize("endpoint", FORMS)
def test_a_form_that_is_sent_again_leads_to_the_same_page_and_has_one_effect(
    app, endpoint, new_form
):
    phone, form = new_form()
    before, reply_lost = stored(app), phone.twin()
    first = form.send(phone)
    once = stored(app)
    assert not first.errors
    assert (once == before) == (endpoint in CHANGE_NOTHING)
    for sender in (reply_lost, phone):
        assert seen(form.send(sender), endpoint) == seen(first, endpoint)
        assert stored(app) == once


@pytest.mark.parametrize(
    "endpoint", slow_except(FORMS, "deals.act", "new_match.start", "players.everyone")
)
def test_a_form_that_is_sent_twice_at_once_has_the_effect_of_one(
    app, endpoint, new_form, pytestconfig
):
    def sent(times):
        phone, form = new_form()
        before = stored(app)
        first, *others = at_once(*(partial(form.send, phone.twin()) for _ in range(times)))
        assert all(seen(page, endpoint) == seen(first, endpoint) for page in others)
        return first.status, effect(before, stored(app))

    of_one = sent(1)
    for _ in range(10 if pytestconfig.getoption("thorough") else 1):
        assert sent(2) == of_one
