"""The forms that make, open and change a group."""

import re
from urllib.parse import unquote

from flask import request, url_for
from wtforms import HiddenField, SelectChoice, SelectField, StringField

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.groups.operations import admit, time_zones
from scorepad.matches.operations.matches import find_match
from scorepad.web.addresses import whole_url
from scorepad.web.fields import BrowserZoneField, LineField
from scorepad.web.forms import ButtonForm, Form, RevisingForm

_MOST_LINKS = 10
_LONGEST_HOST = 60
_LINK = re.compile(
    r"(?:^|/g/)(?P<key>[0-9a-f]{32})(?:/matches/(?P<match>[0-9a-f]{32}|[0-9a-f]{16}))?"
)
_HANDOVER = re.compile(r"/new-phone/(?P<code>[0-9a-f]{32})")
_HOST = re.compile(r"://([^/]+)")


class NewGroupForm(Form):
    time_zone = BrowserZoneField()
    name = LineField()


class PastedLinkForm(Form):
    link = StringField()

    def address(self) -> str:
        """The group, match or handover that the first working link in the text opens.

        The address is built from the link's key, so it is always on this server.
        """
        # Mail programs break a link over lines, and wrap it in an address of their own.
        text = "".join(unquote(self.link.data or "").split()).lower()
        links = list(_LINK.finditer(text))[:_MOST_LINKS]
        for link in links:
            if admission := admit(link["key"]):
                match_id = admission.only_match or link["match"]
                if match_id and find_match(admission.group, match_id):
                    return url_for("match.show", key=link["key"], match_id=match_id)
                return url_for("group.home", key=link["key"])
        if handover := _HANDOVER.search(text):
            return url_for("handover.take", code=handover["code"])
        raise RefusedError(Problem("unknown_link", _why_not(text, links), "link"))


def _why_not(text: str, links: list[re.Match[str]]) -> Text:
    if not links:
        return Text("There is no link to a group in that. Copy the whole link, and paste it here.")
    hosts = _HOST.findall(text[: links[0].start()])
    if hosts and hosts[-1] not in (request.host, *_HOST.findall(whole_url(""))):
        return Text(
            "That link is for another Scorepad, at %(host)s. Open it in the browser instead.",
            host=hosts[-1][:_LONGEST_HOST],
        )
    return Text("That link no longer works. Ask someone in the group for a new one.")


class GroupForm(RevisingForm):
    name = LineField()
    time_zone = SelectField(
        choices=lambda: [
            SelectChoice(zone, zone.replace("_", " ")) for zone in sorted(time_zones())
        ]
    )


class ReplaceLinkForm(ButtonForm):
    link = SelectField(choices=[SelectChoice(link) for link in ("score", "watch", "both")])
    seen = HiddenField()  # The view key at the time when the page was shown.
