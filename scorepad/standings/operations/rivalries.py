"""How two players have done against each other. Whoever is placed higher takes a meeting."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, takewhile

from scorepad.known_games import KnownGame
from scorepad.matches.operations.history import Selection
from scorepad.standings.operations.queries import results_of
from scorepad.standings.ranking.results import Placed, StoredResult
from scorepad.storage.models import Player

AHEAD, LEVEL, BEHIND = 1, 0, -1


def outcome_between(own: Placed, other: Placed) -> int:
    return (own.place < other.place) - (own.place > other.place)


@dataclass(frozen=True)
class Rivalry:
    """A player's meetings with one opponent."""

    opponent: Player
    outcomes: Sequence[int]  # AHEAD, LEVEL or BEHIND, oldest first.

    @property
    def played(self) -> int:
        return len(self.outcomes)

    @property
    def ahead(self) -> int:
        return self.outcomes.count(AHEAD)

    @property
    def level(self) -> int:
        return self.outcomes.count(LEVEL)

    @property
    def behind(self) -> int:
        return self.outcomes.count(BEHIND)

    @cached_property
    def leads(self) -> list[int]:
        """The player's lead after each meeting. It is negative when the opponent leads."""
        return list(accumulate(self.outcomes))

    @property
    def streak(self) -> int:
        """How many of the last meetings in a row ended as the very last did."""
        return len(list(takewhile(lambda each: each == self.outcomes[-1], reversed(self.outcomes))))


@dataclass(frozen=True)
class Meetings:
    results: Sequence[StoredResult]  # One for each of the rivalry's outcomes.
    rivalry: Rivalry

    @property
    def by_game(self) -> list[tuple[KnownGame, Rivalry]]:
        """The most played first."""
        outcomes: defaultdict[KnownGame, list[int]] = defaultdict(list)
        for result, outcome in zip(self.results, self.rivalry.outcomes, strict=True):
            outcomes[result.known].append(outcome)
        games = [(game, Rivalry(self.rivalry.opponent, its)) for game, its in outcomes.items()]
        return sorted(games, key=lambda each: -each[1].played)


def between(player: Player, opponent: Player, selection: Selection) -> Selection:
    return replace(selection, player_id=player.id, opponent_id=opponent.id)


def meetings_of(player: Player, opponent: Player, selection: Selection) -> Meetings:
    results = results_of(between(player, opponent, selection))
    own, other = player.id, opponent.id
    outcomes = [outcome_between(each.seat_of(own), each.seat_of(other)) for each in results]
    return Meetings(results, Rivalry(opponent, outcomes))
