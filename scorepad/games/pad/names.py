"""What the ready-made games call their rows and options, and whoever comes last."""

from scorepad.core.text import Text

# Stored matches are named by these keys, so none may be removed or given another meaning.
NAMES = {
    "all_five": Text("All five tricks"),
    "alone": Text("All five, alone"),
    "blue": Text("Blue crosses"),
    "bonus": Text("Bonus"),
    "called": Text("Made the call"),
    "card": Text("Losing card"),
    "cards": Text("Cards"),
    "doubled": Text("Has the ×2 card"),
    "ended_round": Text("Ended the round"),
    "euchred": Text("Stopped the makers"),
    "green": Text("Green crosses"),
    "in_one_turn": Text("Went out in one turn"),
    "in_pile": Text("Left in the pile"),
    "lost": Text("Lost the deal"),
    "made": Text("Three or four tricks"),
    "misses": Text("Missed throws"),
    "most_cards": Text("Most cards"),
    "most_coins": Text("Most coins"),
    "numbers": Text("Number cards"),
    "phase_done": Text("Phase done"),
    "played": Text("Cards played"),
    "president": Text("President"),
    "primiera": Text("Primiera"),
    "red": Text("Red crosses"),
    "result": Text("Result"),
    "seven_cards": Text("Seven cards"),
    "seven_of_coins": Text("Seven of coins"),
    "sweeps": Text("Sweeps"),
    "tiles": Text("Tiles left"),
    "token": Text("Has the token"),
    "tricks": Text("Tricks"),
    "vice": Text("Vice-president"),
    "went_out": Text("Went out"),
    "yellow": Text("Yellow crosses"),
}
LAST_NAMES = {"idiot": Text("the idiot"), "skitgubbe": Text("the skitgubbe")}


def as_typed(name: str) -> Text:
    """A user's own name for something. It is never translated."""
    return Text("%(value)s", value=name)
