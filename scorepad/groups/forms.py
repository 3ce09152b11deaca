"""The forms that make and change a group."""

from wtforms import HiddenField, SelectChoice, SelectField

from scorepad.groups.operations import time_zones
from scorepad.web.fields import BrowserZoneField, LineField
from scorepad.web.forms import ButtonForm, Form, RevisingForm


class NewGroupForm(Form):
    time_zone = BrowserZoneField()
    name = LineField()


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
