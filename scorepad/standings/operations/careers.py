"""One player's results: against each opponent, with each partner, in each game, and in a row."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from scorepad.known_games import KnownGame
from scorepad.matches.operations.history import Selection
from scorepad.players.operations.roster import players_of
from scorepad.standings.operations.queries import results_of
from scorepad.standings.operations.rivalries import Rivalry, outcome_between
from scorepad.standings.ranking.averages import GameTotals, totals_by_game
from scorepad.standings.ranking.results import StoredResult, comparable
from scorepad.storage.models import Player

_LEAST_MATCHES = 3  # For a nemesis, a best partner or a best game.

_T = TypeVar("_T")


@dataclass(frozen=True)
class Wins(Generic[_T]):
    """How a player has done with one partner, or in one game."""

    of: _T
    won: int
    played: int


class _Company(NamedTuple):
    """By the other player's id: the outcomes as opponents, and won or not as partners."""

    against: dict[int | None, list[int]]
    together: dict[int | None, list[bool]]


@dataclass(frozen=True)
class Career:
    player: Player
    results: Sequence[StoredResult]  # The player's own, oldest first.
    ranked: Sequence[StoredResult]  # Those of them that count in the standings.
    everyone: Sequence[Player]

    @cached_property
    def outcomes(self) -> list[bool]:
        """Won or not, for each of `ranked`."""
        player_id = self.player.id
        return [result.seat_of(player_id).place == 1 for result in self.ranked]

    @cached_property
    def games(self) -> list[GameTotals]:
        return totals_by_game(self.player.id, self.results)

    @cached_property
    def runs(self) -> list[int]:
        """The length of each streak, oldest first: positive for wins, and otherwise negative."""
        return [len(list(run)) * (1 if won else -1) for won, run in groupby(self.outcomes)]

    @cached_property
    def rivalries(self) -> list[Rivalry]:
        """The most met first."""
        against = self._company.against
        met = (Rivalry(each, against[each.id]) for each in self.everyone if each.id in against)
        return sorted(met, key=lambda each: -each.played)

    @cached_property
    def partnerships(self) -> list[Wins[Player]]:
        """The most played first."""
        together = self._company.together
        pairs = (
            Wins(each, sum(won), len(won))
            for each in self.everyone
            if (won := together.get(each.id))
        )
        return sorted(pairs, key=lambda each: (-each.played, -each.won))

    @property
    def nemeses(self) -> list[Rivalry]:
        feared = [each for each in self.rivalries if _LEAST_MATCHES <= each.behind > each.ahead]
        return _highest(feared, lambda each: each.behind / each.played)

    @property
    def best_partners(self) -> list[Wins[Player]]:
        return _best(self.partnerships)

    @property
    def best_games(self) -> list[Wins[KnownGame]]:
        """Untitled matches on the pad are left out, since they could be of any game."""
        by_game: defaultdict[KnownGame, list[bool]] = defaultdict(list)
        for result, won in zip(self.ranked, self.outcomes, strict=True):
            by_game[result.known].append(won)
        named = [game for game in by_game if game.folded_title or not game.takes_titles]
        return _best([Wins(game, sum(by_game[game]), len(by_game[game])) for game in named])

    @cached_property
    def _company(self) -> _Company:
        company, player_id = _Company(defaultdict(list), defaultdict(list)), self.player.id
        for result in self.ranked:
            own = result.seat_of(player_id)
            for other in result.seats:
                if other.side != own.side:
                    company.against[other.player_id].append(outcome_between(own, other))
                elif other is not own:
                    company.together[other.player_id].append(own.place == 1)
        return company


def career(player: Player, selection: Selection) -> Career:
    theirs = results_of(replace(selection, player_id=player.id))
    ranked = comparable(theirs, selection.game, selection.title)
    return Career(player, theirs, ranked, players_of(player.group_id))


def _best(candidates: Sequence[Wins[_T]]) -> list[Wins[_T]]:
    proven = [each for each in candidates if each.won and each.played >= _LEAST_MATCHES]
    return _highest(proven, lambda each: each.won / each.played)


def _highest(candidates: Sequence[_T], share: Callable[[_T], float]) -> list[_T]:
    """Return all who have the highest share. Equal fractions give equal floats."""
    highest = max(map(share, candidates), default=0)
    return [each for each in candidates if share(each) == highest]
