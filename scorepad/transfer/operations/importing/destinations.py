"""Chooses the game that each title in a file counts in, and whether high or low wins."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from scorepad import known_games
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import fold_name
from scorepad.engine.game import Game
from scorepad.engine.rules import Rules
from scorepad.engine.scoresheet import title_in
from scorepad.games.registry import GAMES
from scorepad.i18n.words import say
from scorepad.known_games import READY_MADE, ready_made_named
from scorepad.matches.operations.history import rules_by_title
from scorepad.transfer.operations.game_names import game_named, pad
from scorepad.transfer.operations.old_results import History, OldResult

MAX_TITLES = 1_000
WAYS_TO_WIN = ("highest", "lowest")


@dataclass(frozen=True, eq=False)
class Destination:
    """The game and the rules that a title's results are stored under."""

    game: Game
    rules: Rules = field(default_factory=dict)  # Changes to the group's default for the game.


# By folded title. The results of any other title are not imported.
Destinations = Mapping[str, Destination]


@dataclass(frozen=True)
class Title:
    """A game as the file names it, with its results."""

    name: str  # Empty for the results that have none.
    results: list[OldResult]
    lowest_wins: bool | None  # As the file says, or as its winners show.

    @property
    def key(self) -> str:
        return fold_name(self.name)


def titles_in(history: History) -> list[Title]:
    """Group the results by title, the most played first."""
    by_key: dict[str, list[OldResult]] = {}
    for name, results in _by_spelling(history.results).items():
        by_key.setdefault(fold_name(name), []).extend(results)
    if len(by_key) > MAX_TITLES:
        text = Text("A file can have at most %(most)s different games.", most=MAX_TITLES)
        raise RefusedError(Problem("sheet_too_big", text))
    titles = []
    for results in sorted(by_key.values(), key=len, reverse=True):
        name = results[0].title
        titles.append(Title(name, results, history.lowest_wins.get(name, _lowest_won(results))))
    return titles


class Suggestions:
    """Suggests a destination for each title, from what the group has played before."""

    def __init__(self, group_id: int) -> None:
        self.group_id = group_id

    @cached_property
    def _last_played(self) -> dict[str, Rules]:
        return rules_by_title(self.group_id, pad().key)

    def is_familiar(self, title: Title) -> bool:
        is_ours = game_named(title.name) or ready_made_named(title.key)
        return title.key in self._last_played or bool(is_ours)

    def for_title(self, title: Title) -> Destination:
        game = game_named(title.name)
        if (
            game
            and game is not pad()
            and title.key not in self._last_played
            and _suits(game, title)
        ):
            return Destination(game)
        return self.on_the_pad(title)

    def on_the_pad(self, title: Title) -> Destination:
        game = game_named(title.name)
        if title.lowest_wins is None and game:
            title = Title(title.name, title.results, is_won_low(game))
        return self.completed(Destination(pad(), {"title": _pad_title(title)}), title)

    def completed(self, chosen: Destination, title: Title) -> Destination:
        """Fill in the pad's `wins` rule if it is missing.

        The rule is taken from the group's last match with that title, or else from the file, or
        else from the ready-made game of that name.
        """
        if chosen.game is not pad() or "wins" in chosen.rules:
            return chosen
        name = fold_name(title_in(chosen.rules))
        if last_time := self._last_played.get(name):
            return Destination(pad(), {"wins": last_time.get("wins", "highest"), **chosen.rules})
        lowest_wins = title.lowest_wins
        if lowest_wins is None and (ready_made := ready_made_named(name)):
            lowest_wins = known_games.is_won_low(ready_made)
        if lowest_wins is None:
            return chosen
        wins = "lowest" if lowest_wins else "highest"
        return Destination(pad(), {"wins": wins, **chosen.rules})


def destination_for(title: Title, choice: str) -> Destination | None:
    """Read the user's choice: a game's key, or `highest` or `lowest` for the pad."""
    if choice in WAYS_TO_WIN:
        return Destination(pad(), {"title": _pad_title(title), "wins": choice})
    if choice in READY_MADE:
        preset = READY_MADE[choice]
        name = title.name if ready_made_named(title.key) is preset else say(preset.label)
        wins = "lowest" if known_games.is_won_low(preset) else "highest"
        return Destination(pad(), {"title": name, "wins": wins})
    return Destination(GAMES[choice]) if GAMES.get(choice, pad()) is not pad() else None


def lacks_who_wins(destination: Destination, title: Title) -> bool:
    """Whether some result has no winner, and nobody has said if high or low wins."""
    is_open = destination.game is pad() and "wins" not in destination.rules
    return is_open and any(result.winners is None for result in title.results)


def choice_for(destination: Destination, title: Title) -> str:
    """The reverse of `destination_for`. Returns an empty string if the user must choose."""
    if destination.game is not pad():
        return destination.game.key
    if lacks_who_wins(destination, title):
        return ""
    wins = destination.rules.get("wins", "highest")
    name = fold_name(title_in(destination.rules))
    known = known_games.known_game(pad().key, "", name, wins == "lowest")
    return known.key if known.key in READY_MADE else wins


def _pad_title(title: Title) -> str:
    return "" if game_named(title.name) is pad() else title.name


def _by_spelling(results: Sequence[OldResult]) -> dict[str, list[OldResult]]:
    grouped: dict[str, list[OldResult]] = {}
    for result in results:
        grouped.setdefault(result.title, []).append(result)
    return grouped


def _lowest_won(results: Sequence[OldResult]) -> bool | None:
    """Whether the lowest total won more often than the highest. None if neither did."""
    won: Counter[str] = Counter()
    for result in results:
        if result.totals and result.winners:
            total = result.totals[result.winners[0]]
            won.update(low=total == min(result.totals), high=total == max(result.totals))
    return None if won["low"] == won["high"] else won["low"] > won["high"]


def is_won_low(game: Game) -> bool:
    return known_games.is_won_low(game.presets[0])


def _suits(game: Game, title: Title) -> bool:
    """Whether the game is won the same way as these results, and can seat all their line-ups."""
    if title.lowest_wins not in (None, is_won_low(game)):
        return False
    lineups = {(len(each.sides), max(map(len, each.sides))) for each in title.results}
    return all(
        sides in game.fitting_preset(sides).sides and team <= game.largest_team
        for sides, team in lineups
    )
