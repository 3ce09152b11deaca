"""One match played twice over: on the server, and on a phone that never hears from it again."""

import json
from contextvars import Context
from html.parser import HTMLParser

from bs4 import BeautifulSoup

from scorepad.engine.form.questionnaire import questionnaire_for
from scorepad.engine.replay import replay
from scorepad.games.registry import read_scoresheet
from scorepad.i18n.languages import LANGUAGES, use_language
from scorepad.i18n.words import say
from tests.support.phone import Page, Phone
from tests.support.worker import page_data, stored_in

# Parts of a page that only the server can draw, or only a phone.
_ONLY_ONE_HAS = {"flashes", "remark", "afterwards", "data-needs-server", "unsent", "footer"}
_TELLS_OF_THE_STORED = {
    f"data-{name}" for name in ("snapshot", "deals", "version", "mark", "drawn", "csrf")
}
_TOKENS = ("csrf_token", "form_token", "group_token")


def soup(html):
    return BeautifulSoup(html, "html.parser")


def _without_new_ids(action):
    """An action's own id is random, and a new deal's id is made from it."""
    own = action.pop("id")
    return action | {"deal_id": "new"} if action["deal_id"] == own else action


class _Outline(HTMLParser):
    def __init__(self):
        super().__init__()
        self.parts, self.skipped = [], []

    def handle_starttag(self, tag, attrs):
        attributes = {name: value or "" for name, value in attrs}
        marks = {tag, *attributes, attributes.get("id"), *attributes.get("class", "").split()}
        if self.skipped:
            self.skipped += [tag] if tag == self.skipped[0] else []
        elif marks & _ONLY_ONE_HAS:
            self.skipped = [tag]
        else:
            if attributes.get("name") in _TOKENS:
                attributes["value"] = bool(attributes["value"])
            if attributes.get("name") == "deal_action":
                attributes["value"] = _without_new_ids(json.loads(attributes["value"]))
            kept = {k: v for k, v in attributes.items() if k not in _TELLS_OF_THE_STORED}
            self.parts.append((tag, kept))

    def handle_endtag(self, tag):
        if tag in self.skipped:
            self.skipped.pop()

    def handle_data(self, data):
        if data.strip() and not self.skipped:
            self.parts.append(" ".join(data.split()))


def comparable(html):
    """The page's tags and texts, in order. A drawn page answers no POST, so lacks that script."""
    outline = _Outline()
    outline.feed(html)
    return [part for part in outline.parts if "/posted.js" not in str(part)]


def swedish_phone(app):
    phone = Phone(app)
    phone.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "sv"
    return phone


class Twins:
    def __init__(self, worker, api, document):
        self.worker, self.api, self.phone = worker, api, swedish_phone(api.client.application)
        self.path = api.start(document)
        self.url = f"/g/{api.key}{self.path}"
        first = self.phone.open(self.url)
        self.data, self.match, self.queued_actions = (
            page_data(first.html),
            stored_in(first.html),
            [],
        )
        self.group = self.phone.client.get(f"/g/{api.key}/kit").json

    def ask(self, call, **more):
        known = {"match": self.match, "queuedActions": self.queued_actions, "group": self.group}
        return self.worker.ask(call, self.data, **known | more)

    def screen(self, path="", **show):
        """Returns the screen that the phone draws, after asserting that it equals the server's."""
        drawn = self.ask("screen", **show)["page"]
        assert comparable(drawn) == comparable(self.phone.client.get(self.url + path).text)
        return soup(drawn)

    def queued_from(self, form, typed=None):
        fields = list(Page.inputs(None, form).items(multi=True))
        fields = [pair for pair in fields if pair[0] not in (typed or {})]
        fields += (typed or {}).items()
        action = dict(fields).get("deal_action", "")
        kind = json.loads(action)["kind"] if action else form["action"].split("/")[-1]
        return {
            "id": str(len(self.queued_actions)),
            "kind": kind,
            "action": action,
            "fields": fields,
        }

    def send(self, form, typed=None):
        """Sends the form to phone and server, asserts that they agree, and gives the outcome."""
        queued = self.queued_from(form, typed)
        posted = dict(queued["fields"])
        if form.get("id") == "deal":
            preview = form["action"] + "/preview"
            assert self.ask("preview", queued=queued) == self.post(preview, posted).json
        answer, sent = self.ask("check", queued=queued), self.post(form["action"], posted)
        if answer["outcome"] == "ok":
            assert sent.status_code == 303
            self.queued_actions.append(queued)
            return "ok"
        assert comparable(answer["page"]) == comparable(sent.text)
        if answer["outcome"] == "queried":
            return self.send(soup(answer["page"]).select_one("#deal"), typed)
        return answer["outcome"]

    def post(self, address, inputs):
        return self.phone.client.post(address, data=inputs)

    def scoresheet(self):
        return read_scoresheet(self.api(f"GET {self.path}").json)


def answers(scoresheet, deal):
    """What to type into the form for the next deal or step, so as to come nearer to `deal`."""
    result = replay(scoresheet)
    asked = questionnaire_for(scoresheet.scoring, *result.before(result.next_to_finish))
    entered = {key for tally in deal["tallies"] for key in tally}

    def fit(entry):
        return len(entered & {field.key for field in entry.fields})

    def in_swedish():
        use_language(LANGUAGES["sv"])
        entry = max(asked.entries, key=fit)
        written = (pair for each in asked.questions(entry) for pair in each.write(deal["tallies"]))
        return {"entry": entry.key} | {name: say(value) for name, value in written}

    return Context().run(in_swedish)
