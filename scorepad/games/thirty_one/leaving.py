"""Going home: marked on the deal after which it happens, or on its own between two deals."""

from dataclasses import dataclass

from scorepad.core.text import Text
from scorepad.engine.entries import Entry
from scorepad.engine.fields.marks import Holders, Mark
from scorepad.engine.questions.question import Question, Tallies, Written
from scorepad.engine.questions.taps import Ticks


def is_only_leaving(tallies: Tallies) -> bool:
    return {key for tally in tallies for key, value in tally.items() if value} == {LEFT.key}


@dataclass(frozen=True, eq=False)
class Leavers(Ticks):
    """A form asks this in both ways. Each is filled in only with its own kind of going home."""

    @property
    def if_unanswered(self) -> Text | None:
        return Text("Tap who goes home.") if self.required else None

    def write(self, tallies: Tallies) -> Written:
        return super().write(tallies) if is_only_leaving(tallies) == self.required else ()


class Leaving(Mark):
    def question(self, name: str, sides: range) -> Question:
        on_its_own = self.holders.at_least_one
        return Leavers(self, f"{name}_now" if on_its_own else name, sides, required=on_its_own)


LEFT = Leaving("left", Text("Who goes home after this deal?"))
GOING_HOME = Entry(
    "home",
    Text("Going home"),
    (Leaving(LEFT.key, Text("Who goes home now?"), holders=Holders.ONE_OR_MORE),),
)
