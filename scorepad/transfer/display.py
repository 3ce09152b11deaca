"""Words and figures for an import's summary page, so that the user can check it before saving."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from scorepad.core.text import Plural, Text
from scorepad.engine.replay import replay
from scorepad.i18n.words import game_name, say, side_names
from scorepad.known_games import KnownGame
from scorepad.storage.models import Import
from scorepad.transfer.operations.importing.plan import Plan
from scorepad.transfer.operations.importing.scoresheets import Placed

_FIRST, _LAST = 4, 1

_MOST_NAMED = 12


class ShownSide(NamedTuple):
    name: str
    total: int | None
    has_won: bool


class ShownMatch(NamedTuple):
    played_on: date
    game: str
    deals: int
    sides: list[ShownSide]


def preview_of(plan: Plan) -> Iterator[ShownMatch | None]:
    """Yield the first few new matches and the last one. None stands for those in between.

    The last is shown because a sheet's footer may have been mistaken for a match.
    """
    first, rest = plan.new[:_FIRST], plan.new[_FIRST:]
    yield from map(_shown, first)
    if len(rest) > _LAST:
        yield None
    yield from map(_shown, rest[-_LAST:])


def _shown(placed: Placed) -> ShownMatch:
    scoresheet = placed.scoresheet()
    result = replay(scoresheet)
    sides = [
        ShownSide(
            name, result.totals[side] if scoresheet.is_scored else None, side in result.winners
        )
        for side, name in enumerate(side_names(scoresheet.sides))
    ]
    return ShownMatch(placed.result.played_on, game_name(scoresheet), len(scoresheet.deals), sides)


def who_won(plan: Plan) -> str:
    """Sum up the file, as in "54 matches. Tova won 16, Ulf 12." Duplicates are counted too."""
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
    """Warn of results that the group already has under another game."""
    for (key, title), count in plan.other_games.most_common(3):
        yield Text(
            "Results that the group has already under %(game)s: %(number)s. "
            "Check the game, or they will count twice.",
            game=title.capitalize() or KnownGame(key).label,
            number=count,
        )


def seems_the_same(record: Import | None) -> Text:
    """Warn that an earlier import seems to be the same sheet. None is one with no record."""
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
