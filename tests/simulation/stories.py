"""Making up a story from a seed, and cutting one that fails down to the shortest."""

from collections import Counter
from random import Random
from typing import NamedTuple

from tests.simulation.entering import PLAYED, empty_sheet
from tests.simulation.evening import Evening
from tests.simulation.phones import Node
from tests.simulation.together import EveningTogether

# Methods of `Evening`, and how often each is chosen.
HARMLESS_MOVES = {
    "enter": 24,
    "slip": 3,
    "answer": 5,
    "connect": 14,
    "look": 3,
    "deliver": 4,
    "delay_reply": 2,
    "lose_request": 2,
    "lose_reply": 3,
    "delay_request": 2,
    "double_request": 2,
    "late_request_arrives": 2,
    "reload": 2,
    "change_seats": 3,
}
ALL_MOVES = HARMLESS_MOVES | {
    "undo": 8,
    "correct": 5,
    "insert": 3,
    "remove": 2,
    "join": 2,
    "leave": 2,
    "end_or_reopen": 1,
    "back_up": 2,
    "restore": 1,
}


# At an evening where each side counts for itself, these take the place of moves with whole deals.
COUNTING = {"count": 22, "count_for_another": 4, "count_three_deals": 3, "count_the_rest": 5}
WHOLE_DEALS = ("enter", "slip", "insert")


class Move(NamedTuple):
    name: str
    phone: int
    dice: int  # Settles whatever the move leaves open.


class Story(NamedTuple):
    seed: int
    game: str
    phones: int
    phones_agree: bool  # Each enters only what was really played, so nobody may be asked.
    moves: list[Move]

    def evening(self, node):
        is_together = any(move.name in COUNTING for move in self.moves)
        return (EveningTogether if is_together else Evening)(node, self)


def story_for(seed):
    chance = Random(seed)
    game, phones = PLAYED[seed % len(PLAYED)], chance.randint(2, 4)
    phones_agree = chance.random() < 0.3
    weights = HARMLESS_MOVES if phones_agree else ALL_MOVES
    if empty_sheet(game).scoring.counts_apart and chance.random() < 0.7:
        weights = {name: n for name, n in weights.items() if name not in WHOLE_DEALS} | COUNTING
        weights |= {} if phones_agree else {"correct": 12}
    moves = []
    for name in chance.choices(list(weights), list(weights.values()), k=chance.randint(8, 24)):
        is_right = name in ("enter", *COUNTING) and (phones_agree or chance.random() < 0.7)
        moves.append(Move(name, chance.randrange(phones), 0 if is_right else chance.randrange(6)))
    return Story(seed, game, phones, phones_agree, moves)


def failure_in(evening):
    try:
        evening.play()
    except Exception as failure:  # A crash is shortened and reported like any other failure.
        return failure
    return None


def shortest(node, story, kind):
    """Leave out one move after another, for as long as it fails in the same way."""
    while True:
        before = story
        for index in reversed(range(len(story.moves))):
            shorter = story._replace(moves=story.moves[:index] + story.moves[index + 1 :])
            if type(failure_in(shorter.evening(node))) is kind:
                story = shorter
        if story is before:
            return story


def report(node, story, failure):
    evening = shortest(node, story, type(failure)).evening(node)
    heading = f"Seed {story.seed}, {story.game}: {failure_in(evening)!r}"
    return "\n  ".join([heading, *evening.told])


def run(seeds, most_failures=1):
    """Gives a report of each failure, and a count of the outcomes seen in each game."""
    reports, seen = [], {game: Counter() for game in PLAYED}
    with Node() as node:
        for seed in seeds:
            evening = story_for(seed).evening(node)
            if failure := failure_in(evening):
                reports.append(report(node, evening.story, failure))
            seen[evening.story.game].update(evening.seen)
            if len(reports) == most_failures:
                break
    return reports, seen
