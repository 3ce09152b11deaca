"""What the page "What can my card take?" shows for the cards that have been tapped."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from scorepad.core.problems import RefusedError
from scorepad.core.text import Text
from scorepad.engine.scoring import Scoring
from scorepad.games.kasino.captures import (
    MOST_ON_THE_TABLE,
    RANKS,
    Capturing,
    Play,
    is_card,
    rank_of,
)


class TappedCards(NamedTuple):
    table: list[str]  # Ranks, since no suit matters there.
    card: str | None  # One of `hand_keys`.
    plays: list[Play]
    refusal: Text | None
    hand_keys: list[str]
    table_keys: Sequence[str] = RANKS
    most: int = MOST_ON_THE_TABLE


def capturing_of(scoring: Scoring[Any]) -> Capturing | None:
    """Returns None for a game in which no card takes others."""
    return getattr(scoring, "capturing", None)


def tapped_cards(capturing: Capturing, table: Sequence[str], card: str | None) -> TappedCards:
    """Answers for these cards. After a refusal, those that are cards stay on the table."""
    table = table[: MOST_ON_THE_TABLE + 1]  # One too many is enough to show the mistake.
    plays, refusal = [], None
    try:
        capturing.check(table, [])
        if card:
            plays = capturing.plays(card, table)
    except RefusedError as error:
        refusal = error.problems[0].text
    hand_keys = [*RANKS, *capturing.named_cards]
    if card not in hand_keys:
        card = rank_of(card) if card and is_card(card) else None
    ranks = [rank_of(each) for each in table if is_card(each)]
    return TappedCards(ranks, card, plays, refusal, hand_keys)
