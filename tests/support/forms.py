"""Finding the real form of every route that takes a POST, by reading real pages."""

from functools import partial
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

from flask import Flask
from werkzeug.datastructures import MultiDict

from scorepad.app import PAGES
from scorepad.groups.operations import create_group, delete_group
from scorepad.matches.operations import matches
from scorepad.players.operations.editing import add_player
from tests.support.matches import points
from tests.support.phone import Phone, as_sent
from tests.support.routes import addresses, furnished_group
from tests.support.season import play


def post_endpoints():
    app = Flask(__name__)
    for blueprint in PAGES:
        app.register_blueprint(blueprint)
    return sorted({rule.endpoint for rule in app.url_map.iter_rules() if "POST" in rule.methods})


class Filled(NamedTuple):
    """A form that is ready to be sent, any number of times. Bytes are a file."""

    action: str
    inputs: MultiDict
    enctype: str | None = None

    def typed(self, values):
        inputs = self.inputs.copy()
        for name, value in values.items():
            inputs.setlist(name, [value])
        return self._replace(inputs=inputs)

    def send(self, phone):
        sent = MultiDict((name, as_sent(value)) for name, value in self.inputs.items(multi=True))
        return phone.post(self.action, sent, content_type=self.enctype)


def forms_on(page):
    """Each form with its first button pressed, and the first choice made where none is."""
    for form in page.html.select("form[method=post]"):
        inputs = page.inputs(form)
        for radio in form.select("[type=radio]"):
            if not any(inputs.getlist(radio["name"])):
                inputs.add(radio["name"], radio["value"])
        button = form.select_one("button:not([type=button])")
        if button and button.has_attr("name"):
            inputs.add(button["name"], button.get("value", ""))
        yield Filled(urljoin(page.url, form.get("action", "")), inputs, form.get("enctype"))


class Scene:
    """A phone, and groups in which every form has a page to be on and something to do."""

    def __init__(self, app):
        self.app, self.phone = app, Phone(app)
        with app.app_context():
            group, ids = furnished_group()
            self.duplicate = add_player(group, "Karin").id
            discarded = play(group, "2025-01-03", "Kari Ola")
            matches.discard_match(discarded)
            other_matches = [
                play(group, "2025-01-04", "Kari Ola", points(16, 3)),
                play(group, "2025-01-05", "Kari Ola", points(1, 2), game="pad"),
                discarded,
            ]
            deleted = create_group("Deleted")
            delete_group(deleted)
            self.phone.open(f"/g/{create_group('Other').edit_key}/")
        self.home = f"/g/{group.edit_key}"
        self.match = f"{self.home}/matches/{ids['match_id']}"
        self.kari = ids["player_id"]
        pages = partial(addresses, app, "GET", group.edit_key)
        self.urls = [f"{self.home}/share?link=score", f"/g/{deleted.edit_key}/", "/?fresh=1"]
        self.urls += [rule.rule for rule in app.url_map.iter_rules() if _is_plain_page(rule)]
        self.urls += pages(ids | {"player_id": self.duplicate})
        for match in other_matches:
            self.urls += pages(ids | {"match_id": match.public_id}, needing={"match_id"})
        self.pad = f"{self.home}/matches/{other_matches[1].public_id}"

    def forms_at(self, url):
        """The page's forms, by the endpoint that each is sent to."""
        routes = self.app.url_map.bind("localhost")
        found = {}
        for form in forms_on(self.phone.open(url)):
            found.setdefault(routes.match(urlsplit(form.action).path, "POST")[0], form)
        return found


def _is_plain_page(rule):
    return not rule.arguments and {"GET", "POST"} <= rule.methods
