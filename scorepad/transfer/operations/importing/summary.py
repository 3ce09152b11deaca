"""What the owner of a file can check an import by."""

from collections import Counter
from collections.abc import Iterator

from scorepad.core.text import Plural, Text
from scorepad.games.registry import GAMES
from scorepad.i18n.words import say
from scorepad.storage.models import Import
from scorepad.transfer.operations.importing.plan import Plan

_MOST_NAMED = 12


def who_won(plan: Plan) -> str:
    """Such as "54 matches. Tova won 16, Ulf 12." It counts those that are there already too."""
    wins: Counter[str] = Counter()
    replayed: dict[object, tuple[int, ...]] = {}  # Equally ranked totals have the same winners.
    for placed in plan.everything:
        totals = placed.result.totals or ()
        key = id(placed.blank), placed.result.winners, tuple(map(sorted(totals).index, totals))
        if key not in replayed:
            replayed[key] = placed.winners()
        wins.update(name for side in replayed[key] for name in placed.blank.sides[side] if name)
    matches = say(Plural("%(num)s match", "%(num)s matches", len(plan.everything)))
    if not wins:
        return f"{matches}."
    (name, most), *rest = wins.most_common(_MOST_NAMED)
    parts = [Text("%(name)s won %(number)s", name=name, number=most)]
    parts += [Text("%(name)s %(number)s", name=name, number=won) for name, won in rest]
    return f"{matches}. {', '.join(map(say, parts))}{'…' if len(wins) > _MOST_NAMED else '.'}"


def under_other_games(plan: Plan) -> Iterator[Text]:
    for (key, title), count in plan.other_games.most_common(3):
        yield Text(
            "Results that the group has already under %(game)s: %(number)s. "
            "Check the game, or they will count twice.",
            game=title.capitalize() or GAMES[key].label,
            number=count,
        )


def seems_the_same(record: Import | None) -> Text:
    if record is None:
        return Text(
            "An old import seems to be this sheet, read in another way. "
            "It can’t be undone, so discard its matches, or they will count twice."
        )
    return Text(
        "The import “%(name)s” seems to be this sheet, read in another way. "
        "Undo it, or its matches will count twice.",
        name=record.name or Text("Pasted cells"),
    )
