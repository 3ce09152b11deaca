"""Kasino's house rules and table agreements, with the Norwegian game's values."""

from dataclasses import replace

from scorepad.core.text import Text
from scorepad.engine.rules import DEAL_LIMIT, MATCH_TIE, TARGET, Agreement, Choice, Number, Switch

_TIED_MAJORITY = {
    "nobody": Text("Nobody scores"),
    "split": Text("The points are split, rounded down"),
    "carry": Text("The points carry over to the next deal"),
}

SWEEP_POINTS = Number("sweep_points", 1, Text("Sweeps"), Text("Points for each sweep."))

SCORING_RULES = (
    replace(TARGET, default=16),
    DEAL_LIMIT,
    replace(
        MATCH_TIE,
        options={**MATCH_TIE.options, "most_spades": Text("Most spades in the last deal wins")},
    ),
    Number("ace_points", 1, Text("Aces"), Text("Points for each ace.")),
    Number("big_casino_points", 2, Text("Big casino"), Text("Points for the ten of diamonds.")),
    Number("little_casino_points", 1, Text("Little casino"), Text("Points for the two of spades.")),
    Number("most_spades_points", 1, Text("Most spades"), Text("Points for taking most spades.")),
    Number("most_cards_points", 1, Text("Most cards"), Text("Points for taking most cards.")),
    Number(
        "last_capture_points",
        1,
        Text("Last capture"),
        Text("Points for making the last capture of the deal."),
    ),
    SWEEP_POINTS,
    Number("decks", 1, Text("Decks"), Text("One deck, or two shuffled together."), least=1, most=2),
    Choice(
        "tied_spades",
        "nobody",
        Text("A tie for most spades"),
        Text("What becomes of the points when several have equally many."),
        _TIED_MAJORITY,
        needs="most_spades_points",
    ),
    Choice(
        "tied_cards",
        "nobody",
        Text("A tie for most cards"),
        Text("What becomes of the points when several have equally many."),
        _TIED_MAJORITY,
        needs="most_cards_points",
    ),
    Number(
        "spades_over",
        None,
        Text("A point for each spade over"),
        Text("Replaces most spades: with 6, eight spades give 2 points. Leave it empty for off."),
        least=1,
        optional=True,
    ),
    Switch(
        "sweeps_cancel",
        False,
        Text("Sweeps cancel out"),
        Text("The smallest number of sweeps is first taken from everyone."),
        needs=SWEEP_POINTS.key,
    ),
    Number(
        "sweep_cap",
        None,
        Text("No sweeps from a total of"),
        Text("Sweeps stop scoring at this total. Leave it empty to let them always score."),
        least=1,
        optional=True,
        needs=SWEEP_POINTS.key,
    ),
    Choice(
        "sweep_cap_scope",
        "side",
        Text("Whose sweeps stop scoring"),
        Text("Matters only when sweeps stop at a total."),
        {"side": Text("Only those who are there"), "table": Text("Everyone’s, once one is there")},
        needs="sweep_cap",
    ),
    Switch(
        "count_as_taken",
        False,
        Text("Count cards as they are taken"),
        Text("Aces, casinos and sweeps count at once, so a match can be won in mid-deal."),
        needs=TARGET.key,
    ),
)

BUILDING = Agreement(
    "building",
    False,
    Text("Building"),
    Text("You may build: lay a card on table cards, and name a sum that you hold the card for."),
    Text("There is no building."),
)

AGREEMENTS = (
    Agreement(
        "values_above_ten",
        True,
        Text("Cards count above 10"),
        Text("Jack is 11, queen 12 and king 13."),
        Text("An ace is 1. A jack, queen or king takes one card of its own rank, and no sum."),
    ),
    Agreement(
        "ace_one_or_fourteen",
        False,
        Text("An ace is 1 or 14"),
        Text("An ace from the hand is 1 or 14, as you choose."),
        Text("An ace from the hand is 14."),
        beside="aces",
        needs="values_above_ten",
    ),
    Agreement(
        "high_casinos",
        True,
        Text("The casinos are 15 and 16"),
        Text("From the hand, ♠2 is 15 and ♦10 is 16."),
        Text("♠2 and ♦10 capture at their face value."),
        beside="big_casino",
    ),
    BUILDING,
    Agreement(
        "raise_builds",
        True,
        Text("Raising a build"),
        Text("Where building is allowed, an opponent may raise a build."),
        Text("An opponent may not raise a build."),
        needs=BUILDING.key,
    ),
    Agreement(
        "last_card_sweep",
        True,
        Text("A sweep with the very last card"),
        Text("A sweep with the very last card scores as a sweep too."),
        Text("Clearing the table with the very last card is only the last capture."),
        beside="last_capture",
        needs="late_sweeps",
    ),
    Agreement(
        "late_sweeps",
        True,
        Text("Sweeps in the last hand"),
        Text("Sweeps also score after the last cards are dealt."),
        Text("Sweeps don’t score after the last cards are dealt."),
        beside="sweeps",
        needs=SWEEP_POINTS.key,
    ),
    Agreement(
        "swap_point_cards",
        False,
        Text("Swap out point cards"),
        Text("Point cards turned up at the start are swapped for other cards."),
        Text("Point cards turned up at the start stay on the table."),
    ),
    Agreement(
        "five_of_spades_clears",
        False,
        Text("The five of spades clears the table"),
        Text("♠5 takes every card on the table."),
        Text("♠5 is a five like any other."),
    ),
)
