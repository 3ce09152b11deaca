"""An action says what someone wants done, and names deals and sides by id."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from secrets import token_hex
from typing import NamedTuple

from scorepad.engine.deal import Deal
from scorepad.engine.steps.taking import Step

SAVES = ("add", "insert", "change")
REMOVALS = ("remove", "undo", "undo_step")  # "undo" removes a deal only while it is the last.


def new_id() -> str:
    return token_hex(8)


class Sender(NamedTuple):
    id: str  # The same for all that one browser sends.
    since: datetime  # What another phone saved after this moment may be the same thing.


@dataclass(frozen=True)
class Action:
    kind: str
    id: str | None  # The same each time that it is sent. A program may leave it out.
    deal_id: str  # A new deal's id is made where the deal is entered.
    sides: Sequence[str]  # Whose the tallies of `deal` and `was` are, in order.
    number: int = 1  # The deal's number as its sender saw it.
    after: str = ""  # The deal that it follows. It is empty for the first.
    before: str = ""  # The deal that a forgotten one goes in ahead of.
    deal: Deal | None = None  # What is to be saved. Of a step, only its own part.
    was: Deal | None = None  # What is changed or taken back, as its sender saw it.
    known: Sequence[str] = ()  # The ids under which the sender knew that to have been entered.
    replaces: Sequence[str] = ()  # The sender's earlier actions, which may or may not have come.
    confirmed: str | None = None  # The fingerprint of a deal that was warned of. None asks nothing.
    again: bool = False  # The player has said that it isn't the one that another phone saved.
    step: Step | None = None
    version: int | None = None  # A program's If-Match.
    sender: Sender | None = None
