"""A browser without JavaScript: it reads real pages, and posts the forms that are on them."""

import json
from contextvars import Context
from functools import cached_property
from io import BytesIO
from urllib.parse import urljoin

from bs4 import BeautifulSoup
from flask.testing import FlaskClient
from werkzeug.datastructures import FileStorage, MultiDict

from tests.support.matches import points_inputs

_UNSENT = ("radio", "checkbox", "file")  # Until they are ticked or chosen.


class IsolatedClient(FlaskClient):
    """Keeps requests out of the test's own app context, whose `g` and session they would share."""

    def open(self, *args, **options):
        return Context().run(super().open, *args, **options)

    def resolve_redirect(self, response, buffered=False):
        """After a 307 a browser sends the whole body again. Werkzeug sends what was left unread."""
        response.request.environ["wsgi.input"].seek(0)
        return super().resolve_redirect(response, buffered)


def as_sent(value):
    return FileStorage(BytesIO(value), "upload") if isinstance(value, bytes) else value


def is_unseen(tag):
    """What is hidden still counts if it holds an input, since its form sends that."""
    return tag.name == "template" or ("hidden" in tag.attrs and not tag.select_one("[name]"))


class Page:
    def __init__(self, phone, response):
        self.phone = phone
        self.response = response
        self.status = response.status_code
        self.url = response.request.full_path.rstrip("?")

    @cached_property
    def html(self):
        html = BeautifulSoup(self.response.text, "html.parser")
        for unseen in [tag for tag in html.find_all() if is_unseen(tag)]:
            unseen.extract()
        return html

    def texts(self, selector):
        return [" ".join(found.get_text().split()) for found in self.html.select(selector)]

    @property
    def text(self):
        return self.texts("body")[0]

    @property
    def totals(self):
        return [
            int(text.replace("−", "-").replace(",", "")) for text in self.texts("#board .total")
        ]

    @property
    def errors(self):
        return self.texts(".error")

    @property
    def group_url(self):
        return self.url[: self.url.index("/", 3)]

    @property
    def action(self):
        """The action in the deal form's hidden input."""
        return json.loads(self.inputs()["deal_action"])

    def labelled(self, tag, label):
        found = [each for each in self.html.select(tag) if label in " ".join(each.text.split())]
        assert found, f"No {tag} says {label!r} in: {self.text}"
        return min(found, key=lambda each: len(each.text.strip()))

    def follow(self, label):
        return self.phone.open(urljoin(self.url, self.labelled("a", label)["href"]))

    def inputs(self, form="#deal"):
        """What the form would send as it stands."""
        form = self.html.select_one(form) if isinstance(form, str) else form
        sent = MultiDict()
        for control in form.select("input[name], select[name], textarea[name]"):
            if control.name == "select":
                option = control.select_one("[selected]") or control.option
                sent.add(control["name"], option["value"])
            elif control.name == "textarea":
                sent.add(control["name"], control.text.removeprefix("\r").removeprefix("\n"))
            elif control.get("type") not in _UNSENT or control.has_attr("checked"):
                sent.add(control["name"], control.get("value", ""))
        return sent

    def press(self, label, typed=None):
        """Fill in the form that has this button, and press it. None clears; bytes are a file."""
        button = self.labelled("form button:not([type=button]), button[form]", label)
        own = button.get("form")
        form = self.html.find(id=own) if own else button.find_parent("form")
        sent = self.inputs(form)
        for name, value in (typed or {}).items():
            assert form.select(f'[name="{name}"]'), f"The form has no {name}"
            sent.setlist(name, [] if value is None else [as_sent(value)])
        if button.has_attr("name"):
            sent.add(button["name"], button.get("value", ""))
        action = urljoin(self.url, button.get("formaction") or form.get("action", ""))
        if form.get("method") != "post":
            return self.phone.open(action.partition("?")[0], query_string=sent)
        return self.phone.post(action, sent, content_type=form.get("enctype"))

    def save_points(self, *scores):
        """Saves a deal and confirms any warning about only its sum, as for a deal of 3–1."""
        page = self.press("Save deal", points_inputs(*scores))
        asked = page.texts("#deal .warning[role=alert]")
        if len(asked) == 1 and asked[0].startswith("The points add up to"):
            return page.press("anyway")
        return page

    def reload(self):
        return self.phone.open(self.url)


class Phone:
    def __init__(self, app):
        self.client = IsolatedClient(app, app.response_class, use_cookies=True)

    def twin(self):
        """A copy of this browser with the same session. Its replies never reach the original."""
        twin = Phone(self.client.application)
        twin.client.set_cookie("scorepad", self.client.get_cookie("scorepad").value)
        return twin

    def open(self, url, **options):
        return Page(self, self.client.get(url, follow_redirects=True, **options))

    def post(self, url, data, **options):
        return Page(self, self.client.post(url, data=data, follow_redirects=True, **options))

    def start(self, *names, game="kasino", **choices):
        """Start a match from the front page."""
        names = names or ("Kari", "Ola")
        seats = {f"seat-{seat}": name for seat, name in enumerate(names)}
        typed = {"table": f"{len(names)}x1"} | seats | choices
        return self.open(f"/?game={game}").press("Start the match", typed)
