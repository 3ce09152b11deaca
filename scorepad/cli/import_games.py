"""What the options of `scorepad import-sheet` say about a file's games."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from click import ClickException

from scorepad.core.typed_numbers import read_whole_number
from scorepad.core.values import fold_name
from scorepad.engine.game import Game
from scorepad.engine.rules import Number, Rules, Switch
from scorepad.engine.scoresheet import title_in
from scorepad.games.registry import GAMES
from scorepad.transfer.game_names import game_named, pad
from scorepad.transfer.importing.destinations import (
    Destination,
    Suggestions,
    Title,
    destination_for,
    is_won_low,
    lacks_who_wins,
    titles_in,
)
from scorepad.transfer.importing.plan import Order
from scorepad.transfer.old_results import History, OldResult


@dataclass(frozen=True)
class GameOptions:
    game: Game | None
    rules: Sequence[str]
    only: Sequence[str]
    mapped: Sequence[str]

    @property
    def lowest_wins(self) -> bool:
        return bool(self.game and ("wins=lowest" in self.rules or is_won_low(self.game)))

    def wanted_results(self, history: History) -> list[OldResult]:
        keys = {title.key for title in self._wanted(titles_in(history))}
        return [result for result in history.results if fold_name(result.title) in keys]

    def directed(self, order: Order, group_id: int) -> Order:
        titles, suggestions = titles_in(order.history), Suggestions(group_id)
        given = Destination(self.game, _changes(self.game, self.rules)) if self.game else None
        has_titles = any(title.name for title in titles)
        if not (given or self.rules or has_titles) and order.memory.game:
            given = Destination(GAMES[order.memory.game], order.memory.rules)
        if not given and (self.rules or not has_titles):
            raise ClickException("Say with --game which game the results count in.")
        wanted, mapped = self._wanted(titles), dict(self._mapped(titles))
        destinations = {}
        for title in wanted:
            if given and order.history.app and _is_one_game(given):
                is_meant = len(wanted) == 1 or self.only or _names(title, given) or not title.name
                found = suggestions.completed(given, title) if is_meant else None
            else:
                found = _by_its_title(title, given, suggestions)
            if found := mapped.get(title.key, found):
                destinations[title.key] = found
        self._require_who_wins(titles, destinations)
        if titles and not destinations:
            raise ClickException("None of the file’s games is that one. Choose with --only TITLE.")
        untitled, memory = destinations.get(""), order.memory.model_copy()
        memory.game, rules = (untitled.game.key, untitled.rules) if untitled else ("", {})
        memory.rules = {key: rules[key] for key in ("title", "wins") if key in rules}
        return replace(order, destinations=destinations, memory=memory)

    def _require_who_wins(self, titles: list[Title], destinations: dict[str, Destination]) -> None:
        """With --game pad, the pad's own rule says who wins."""
        for title in titles if self.game is not pad() else ():
            found = destinations.get(title.key)
            if title.name and found and lacks_who_wins(found, title):
                raise ClickException(
                    f"Say who wins “{title.name}”. "
                    f"Use --map '{title.name}=highest' or --map '{title.name}=lowest'."
                )

    def _wanted(self, titles: list[Title]) -> list[Title]:
        return [_titled(titles, name, "--only") for name in self.only] or titles

    def _mapped(self, titles: list[Title]) -> Iterator[tuple[str, Destination]]:
        for name, _, choice in (option.rpartition("=") for option in self.mapped):
            title = _titled(titles, name, "--map")
            if not (destination := destination_for(title, choice)):
                choices = ", ".join(key for key, game in GAMES.items() if game is not pad())
                raise ClickException(f"Write --map TITLE=GAME, with highest, lowest or: {choices}.")
            yield title.key, destination


def _titled(titles: list[Title], name: str, option: str) -> Title:
    if found := next((title for title in titles if title.key == fold_name(name)), None):
        return found
    raise ClickException(f"The file has no game called “{name}”. Check {option}.")


def _is_one_game(given: Destination) -> bool:
    return given.game is not pad() or bool(title_in(given.rules))


def _by_its_title(
    title: Title, given: Destination | None, suggestions: Suggestions
) -> Destination | None:
    """Beside titles, --game is for the rows that have none, or keeps them all on the pad."""
    if given is None:
        return suggestions.for_title(title) if title.name else None
    if not title.name or _names(title, given):
        return suggestions.completed(given, title)
    if _is_one_game(given):
        return suggestions.for_title(title)
    return Destination(pad(), {**suggestions.on_the_pad(title).rules, **given.rules})


def _names(title: Title, given: Destination) -> bool:
    if given.game is pad():
        return title.key == fold_name(title_in(given.rules))
    return game_named(title.name) is given.game


def _changes(game: Game, rules: Sequence[str]) -> Rules:
    changes: dict[str, object] = {}
    for key, equals, value in (rule.partition("=") for rule in rules):
        if not equals:
            raise ClickException(f"Give the rule a value: --rule {key}=VALUE.")
        match game.rule_by_key.get(key):
            case Number():
                changes[key] = read_whole_number(value, None) if value else None
            case Switch():
                changes[key] = {"true": True, "false": False}.get(value.lower(), value)
            case _:
                changes[key] = value
    return changes
