"""Femkamp's contracts, and the house rules that say what they cost."""

from dataclasses import replace
from typing import NamedTuple

from scorepad.core.text import Text
from scorepad.engine.fields.counts import Count, Supply
from scorepad.engine.fields.field import Field
from scorepad.engine.fields.marks import Holders, Mark
from scorepad.engine.lines import each, worth
from scorepad.engine.rules import Number, Rules, Switch
from scorepad.games.tricks import PACK, SUIT, TRICKS, AllTricks

FEMKAMP_RULES = (
    Number(
        "trick_points",
        1,
        TRICKS.label,
        Text("Points for each trick in the pass. In the grand they are taken off."),
    ),
    Number("club_points", 1, Text("Clubs"), Text("Points for each club.")),
    Switch(
        "all_clubs_free",
        False,
        Text("All the clubs are free"),
        Text("Whoever takes all 13 clubs gets no points for them."),
        needs="club_points",
    ),
    Number("queen_points", 4, Text("Queens"), Text("Points for each queen. Some play 5.")),
    Number(
        "king_points",
        0,
        Text("King of clubs"),
        Text("Above 0, this adds a contract in which the king of clubs gives so many points."),
    ),
    Number(
        "last_trick_points",
        0,
        Text("Last trick"),
        Text("Above 0, this adds a contract in which the last trick gives so many points."),
    ),
)

CLUBS = Supply("clubs", Text("Clubs"), what=Text("The clubs"), total=SUIT)
QUEENS = Supply("queens", Text("Queens"), what=Text("The queens"), total=4)
KING = Mark("king", Text("King of clubs"), holders=Holders.ONE)
LAST_TRICK = Mark("last_trick", Text("Last trick"), holders=Holders.ONE)
PASSES = Count("passes", Text("Passes"), each(1))
CARDS_LEFT = Count("cards_left", Text("Cards left"), each(1))


class Contract(NamedTuple):
    key: str
    label: Text
    fields: tuple[Field, ...]
    points: int  # For each of what its fields count.
    is_played: bool = True


KABAL = Contract("kabal", Text("Kabal"), (PASSES, CARDS_LEFT), 1)
CONTRACT_KEYS = ("pass", "clubs", "queens", "king", "last_trick", "grand", KABAL.key)


def contracts_under(rules: Rules, sides: int) -> tuple[Contract, ...]:
    """In the order of play, with those that the rules leave out."""

    def counting(key: str, label: Text, field: Field, points: int) -> Contract:
        hint = each(points) if points >= 0 else Text("−%(points)s each", points=-points)
        return Contract(key, label, (replace(field, hint=hint),), points)

    def extra(label: Text, mark: Mark, points: int) -> Contract:
        return Contract(mark.key, label, (replace(mark, hint=worth(points)),), points, points > 0)

    tricks = AllTricks(TRICKS.key, TRICKS.label, what=TRICKS.label, total=PACK // sides)
    return (
        counting("pass", Text("Pass"), tricks, rules["trick_points"]),
        counting("clubs", CLUBS.label, CLUBS, rules["club_points"]),
        counting("queens", QUEENS.label, QUEENS, rules["queen_points"]),
        extra(Text("King"), KING, rules["king_points"]),
        extra(LAST_TRICK.label, LAST_TRICK, rules["last_trick_points"]),
        counting("grand", Text("Grand"), tricks, -rules["trick_points"]),
        KABAL,
    )
