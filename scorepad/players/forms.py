"""The forms that add, change and merge players."""

from collections.abc import Iterable

from wtforms import BooleanField, HiddenField, RadioField

from scorepad.core.problems import RefusedError
from scorepad.core.text import Text
from scorepad.players.operations.editing import PlayersMetError
from scorepad.screen.labels import COLOURS
from scorepad.storage.models import EMOJI, Match, Player
from scorepad.web.fields import LineField, choices
from scorepad.web.forms import ButtonForm, Form, RevisingForm

_COLOUR_NAMES = (
    Text("Blue"),
    Text("Orange"),
    Text("Purple"),
    Text("Green"),
    Text("Pink"),
    Text("Turquoise"),
    Text("Gold"),
    Text("Grey"),
)


class NewPlayerForm(Form):
    name = LineField()


class PlayerForm(RevisingForm):
    name = LineField()
    colour = RadioField(
        coerce=int, choices=lambda: choices(dict(zip(range(COLOURS), _COLOUR_NAMES, strict=True)))
    )
    emoji = RadioField(
        coerce=lambda chosen: chosen or None,
        choices=lambda: choices({"": Text("No emoji")} | {emoji: emoji for emoji in EMOJI}),
    )
    retired = BooleanField()

    def __init__(self, player: Player) -> None:
        edited = ("name", "colour", "emoji", "retired")
        super().__init__({name: getattr(player, name) for name in edited})


class AliasForm(ButtonForm):
    alias = HiddenField()


class MergeForm(Form):
    kept = RadioField()
    met_in: Match | None = None

    def refuse(self, refusal: RefusedError) -> None:
        if isinstance(refusal, PlayersMetError):
            self.met_in = refusal.match
        super().refuse(refusal)

    def offer(self, others: Iterable[Player]) -> None:
        self.others = {str(player.id): player for player in others}
        self.kept.choices = choices({key: player.name for key, player in self.others.items()})
