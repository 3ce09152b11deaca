"""Chicago's house rules."""

from dataclasses import replace

from scorepad.core.text import Text
from scorepad.engine.rules import DEAL_LIMIT, MATCH_TIE, TARGET, Agreement, Number, Switch
from scorepad.games.chicago.fields import HANDS, LAST_TRICK

_FOR_THE_BEST_HAND = Text("Points when this is the best hand.")

RULES = (
    replace(TARGET, default=52),
    DEAL_LIMIT,
    replace(MATCH_TIE, default="shared"),
    *(Number(f"{key}_points", h.points, h.label, _FOR_THE_BEST_HAND) for key, h in HANDS.items()),
    Number("last_trick_points", 5, LAST_TRICK.label, Text("Points for taking the fifth trick.")),
    Number(
        "chicago_points",
        15,
        Text("Chicago"),
        Text("Won by calling all five tricks and taking them, and lost by failing."),
    ),
    Switch(
        "below_zero",
        False,
        Text("Totals can go below zero"),
        Text("Anyone may call Chicago, and a failed call costs its full price."),
    ),
    Switch(
        "chicago_to_win",
        False,
        Text("It takes a Chicago to win"),
        Text("Only those who have made a Chicago can reach the target."),
        needs=TARGET.key,
    ),
    Number(
        "exchange_limit",
        42,
        Text("No exchange from"),
        Text("Whoever begins a deal with this much may not exchange. Some play 46, or no limit."),
        least=1,
        optional=True,
    ),
    Agreement(
        "three_exchanges",
        True,
        Text("Three exchanges"),
        Text("Cards are exchanged three times, and the best hand scores after the first two."),
        Text("Cards are exchanged twice, and the best hand scores after the first time."),
    ),
)
