"""One player's results: against each opponent, with each partner, and in a row."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from scorepad.matches.operations.history import Selection
from scorepad.players.operations import players_of
from scorepad.standings.operations.queries import results_of
from scorepad.standings.ranking.results import StoredResult, comparable
from scorepad.storage.models import Player


class Rivalry(NamedTuple):
    opponent: Player
    ahead: int
    level: int
    behind: int


class Partnership(NamedTuple):
    partner: Player
    won: int
    played: int


@dataclass(frozen=True)
class Career:
    results: list[StoredResult]
    ranked: Sequence[StoredResult]  # The results that count in the standings.
    outcomes: list[bool]  # Won or not, for each of `ranked`.
    rivalries: list[Rivalry]
    partnerships: list[Partnership]

    @property
    def runs(self) -> list[int]:
        """The length of each streak, oldest first: positive for wins, and otherwise negative."""
        return [len(list(run)) * (1 if won else -1) for won, run in groupby(self.outcomes)]


def career(player: Player, selection: Selection) -> Career:
    outcomes = []
    against: defaultdict[int | None, Counter[str]] = defaultdict(Counter)
    together: defaultdict[int | None, list[bool]] = defaultdict(list)
    theirs = results_of(replace(selection, player_id=player.id))
    ranked = comparable(theirs, selection.game, selection.title)
    for result in ranked:
        seats = {seat.player_id: seat for seat in result.seats}
        own = seats.pop(player.id)
        outcomes.append(own.place == 1)
        for other_id, other in seats.items():
            if other.side == own.side:
                together[other_id].append(own.place == 1)
            elif own.place < other.place:
                against[other_id]["ahead"] += 1
            elif own.place > other.place:
                against[other_id]["behind"] += 1
            else:
                against[other_id]["level"] += 1
    others = players_of(player.group_id)
    rivalries = [
        Rivalry(opponent, ahead=met["ahead"], level=met["level"], behind=met["behind"])
        for opponent in others
        if (met := against.get(opponent.id))
    ]
    partnerships = [
        Partnership(partner, won=sum(won), played=len(won))
        for partner in others
        if (won := together.get(partner.id))
    ]
    return Career(
        theirs,
        ranked,
        outcomes,
        sorted(rivalries, key=lambda each: -(each.ahead + each.level + each.behind)),
        sorted(partnerships, key=lambda each: (-each.won, each.played)),
    )
