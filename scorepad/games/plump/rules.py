"""Plump's house rules and table agreements, with the Swedish game's values."""

from scorepad.core.text import Text
from scorepad.engine.rules import Agreement, Choice, Number, Switch

PLUMP_RULES = (
    Number(
        "most_cards",
        10,
        Text("Largest hand"),
        Text("The most cards each in a deal, if the pack has enough."),
        least=1,
    ),
    Choice(
        "order",
        "down_up",
        Text("Order of the deals"),
        Text("How the number of cards changes from deal to deal."),
        {
            "down_up": Text("Down to one card, and up again"),
            "up_down": Text("Up from one card, and down again"),
            "down": Text("Down to one card"),
        },
    ),
    Number(
        "exact_points",
        10,
        Text("Bid met"),
        Text("Points for taking exactly as many tricks as you bid."),
    ),
    Number(
        "points_per_trick",
        1,
        Text("Each trick of a bid that is met"),
        Text("Added to the points for meeting the bid."),
    ),
    Switch(
        "squared",
        False,
        Text("Tricks are squared"),
        Text("In a bid that is met, 3 tricks count as 9."),
        needs="points_per_trick",
    ),
    Number(
        "zero_points",
        5,
        Text("A bid of 0 that is met"),
        Text("Points for it, in place of those for other bids."),
    ),
    Number(
        "miss_penalty",
        0,
        Text("Penalty for a miss"),
        Text("Taken off for each trick over or under the bid."),
    ),
    Switch(
        "tricks_score_on_miss",
        False,
        Text("Tricks score on a miss"),
        Text("A miss still gives 1 point for each trick taken."),
    ),
    Switch(
        "bids_may_add_up",
        False,
        Text("The bids may add up"),
        Text("The bids may add up to the number of cards, so that everyone can meet theirs."),
    ),
    Agreement(
        "bids_at_once",
        False,
        Text("All bid at once"),
        Text("Everyone shows their bid at the same time, with their fingers."),
        Text("You bid in turn, starting after the dealer."),
    ),
    Agreement(
        "trumps",
        False,
        Text("Trumps"),
        Text("There are trumps."),
        Text("There are no trumps."),
    ),
    Agreement(
        "trumps_in_turn",
        False,
        Text("The suits are trumps in turn"),
        Text("The suits are trumps in turn: spades, hearts, diamonds, clubs."),
        Text("A card is turned up after the deal, and its suit is trumps."),
        needs="trumps",
    ),
)

BONDEBRIDGE = {"order": "up_down", "zero_points": 10, "bids_at_once": True, "trumps": True}
