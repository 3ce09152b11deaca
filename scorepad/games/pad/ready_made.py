"""The ready-made games. Each is only a name, a number of sides, and rules of the pad."""

from typing import Any

from scorepad.core.text import Text
from scorepad.engine.game import Preset
from scorepad.games.pad.scoring import Pad


def _game(
    key: str, label: Text, sides: tuple[int, int], *also_called: str, **rules: object
) -> Preset:
    allowed = range(sides[0], sides[1] + 1)
    return Preset(key, label, Pad, allowed, rules, is_a_game=True, also_called=also_called)


def _number(key: str, **parts: object) -> dict[str, Any]:
    return {"key": key, "kind": "number", **parts}


def _mark(key: str, **parts: object) -> dict[str, Any]:
    return {"key": key, "kind": "mark", **parts}


_CARDS = _number("cards", least=0)
_LOSER = [_mark("lost", points=1, held_by="one")]
_CROSSES = [crosses * (crosses + 1) // 2 for crosses in range(13)]

READY_MADE = (
    _game(
        "skyjo",
        Text("Skyjo"),
        (2, 8),
        wins="lowest",
        target=100,
        rows=[_mark("ended_round", held_by="one"), _number("cards")],
        twists=[
            {
                "mark": "ended_round",
                "number": "cards",
                "times": 2,
                "when": "not_alone_lowest",
                "spares_negative": True,
            }
        ],
    ),
    _game(
        "uno",
        Text("Uno"),
        (2, 10),
        target=500,
        rows=[_mark("went_out", held_by="one"), _number("cards", least=0, keys=[20, 50])],
        collecting={"mark": "went_out", "number": "cards"},
    ),
    _game(
        "rummikub",
        Text("Rummikub"),
        (2, 4),
        "Rummy tiles",
        rows=[_mark("went_out", held_by="one"), _number("tiles", least=0)],
        collecting={"mark": "went_out", "number": "tiles", "others_get": "minus"},
    ),
    _game(
        "romme",
        Text("Rommé"),
        (2, 6),
        "Romme",
        "Rummy",
        wins="lowest",
        target=500,
        rows=[_CARDS, _mark("in_one_turn", held_by="at_most_one")],
        twists=[{"mark": "in_one_turn", "number": "cards", "whose": "others", "times": 2}],
    ),
    _game(
        "flip_7",
        Text("Flip 7"),
        (2, 12),
        "Flip Seven",
        target=200,
        rows=[
            _number("numbers", least=0),
            _mark("doubled"),
            _number("bonus", least=0),
            _mark("seven_cards", points=15),
        ],
        twists=[{"mark": "doubled", "number": "numbers", "times": 2}],
    ),
    _game(
        "cabo",
        Text("Cabo"),
        (2, 5),
        "Kabo",
        "Cambio",
        wins="lowest",
        target=101,
        rows=[_mark("called", held_by="at_most_one"), _CARDS],
        twists=[
            {"mark": "called", "number": "cards", "times": 0, "when": "lowest"},
            {"mark": "called", "number": "cards", "plus": 10, "when": "not_lowest"},
        ],
        drops=[{"at": 100, "to": 50, "once": True}],
    ),
    _game(
        "yaniv",
        Text("Yaniv"),
        (2, 8),
        "Janiv",
        "Jhyap",
        wins="lowest",
        rows=[_mark("called", held_by="one"), _CARDS],
        twists=[
            {"mark": "called", "number": "cards", "times": 0, "when": "alone_lowest"},
            {"mark": "called", "number": "cards", "plus": 30, "when": "not_alone_lowest"},
        ],
        drops=[{"at": 200, "to": 150}],
        out_from=201,
    ),
    _game(
        "gurka",
        Text("Cucumber"),
        (2, 7),
        "Kurkku",
        wins="lowest",
        rows=[_number("card", least=0, most=14)],
        out_from=30,
    ),
    _game(
        "phase_10",
        Text("Phase 10"),
        (2, 6),
        "Fas 10",
        "Fase 10",
        wins="lowest",
        match_tie="shared",
        rows=[_number("cards", least=0, keys=[5, 10, 15, 25]), _mark("phase_done")],
        mark_count={"mark": "phase_done", "times": 10},
    ),
    _game(
        "president",
        Text("President"),
        (3, 8),
        "Boms",
        "Scum",
        target=11,
        rows=[
            _mark("president", points=2, held_by="one"),
            _mark("vice", points=1, held_by="another"),
        ],
    ),
    _game(
        "euchre",
        Text("Euchre"),
        (2, 2),
        target=10,
        rows=[
            {
                "key": "result",
                "kind": "choice",
                "options": [
                    {"key": "made", "points": 1},
                    {"key": "all_five", "points": 2},
                    {"key": "alone", "points": 4},
                    {"key": "euchred", "points": 2},
                ],
            }
        ],
    ),
    _game(
        "whist",
        Text("Whist"),
        (2, 2),
        "Vist",
        target=13,
        rows=[_number("tricks", table=[max(0, tricks - 6) for tricks in range(14)], sum=13)],
    ),
    _game(
        "scopa",
        Text("Scopa"),
        (2, 4),
        "Scopone",
        target=11,
        rows=[
            _number("sweeps", least=0),
            _mark("most_cards", points=1, held_by="at_most_one"),
            _mark("most_coins", points=1, held_by="at_most_one"),
            _mark("primiera", points=1, held_by="at_most_one"),
            _mark("seven_of_coins", points=1, held_by="one"),
        ],
    ),
    _game(
        "dutch_blitz",
        Text("Dutch Blitz"),
        (2, 8),
        "Ligretto",
        "Nertz",
        target=75,
        rows=[_number("played", least=0), _number("in_pile", times=-2, least=0)],
    ),
    _game(
        "qwixx",
        Text("Qwixx"),
        (2, 5),
        "Quixx",
        deal_limit=1,
        match_tie="shared",
        rows=[
            *[_number(colour, table=_CROSSES) for colour in ("red", "yellow", "green", "blue")],
            _number("misses", times=-5, least=0, most=4),
        ],
    ),
    _game(
        "sevens",
        Text("Sevens"),
        (3, 8),
        "Ristiseiska",
        "Fan Tan",
        wins="lowest",
        target=100,
        rows=[_CARDS, _mark("token", points=25, held_by="at_most_one")],
    ),
    _game(
        "skitgubbe",
        Text("Skitgubbe"),
        (2, 6),
        "Mattis",
        "Myllymatti",
        wins="lowest",
        match_tie="shared",
        rows=_LOSER,
        last_name={"key": "skitgubbe"},
    ),
    _game(
        "vandtia",
        Text("Idiot"),
        (2, 6),
        "Shithead",
        "Palace",
        wins="lowest",
        match_tie="shared",
        rows=_LOSER,
        last_name={"key": "idiot"},
    ),
    _game(
        "mexican_train",
        Text("Mexican Train"),
        (2, 8),
        "Domino",
        wins="lowest",
        deal_limit=13,
        match_tie="shared",
        round_names=[str(double) for double in range(12, -1, -1)],
    ),
    _game(
        "five_crowns",
        Text("Five Crowns"),
        (2, 7),
        "5 Crowns",
        wins="lowest",
        deal_limit=11,
        match_tie="shared",
        round_names=[*map(str, range(3, 11)), "J", "Q", "K"],
    ),
    _game("golf", Text("Golf"), (2, 6), wins="lowest", deal_limit=9, match_tie="shared"),
    _game("six_nimmt", Text("6 nimmt"), (2, 10), "Take 5", "Take 6", wins="lowest", target=66),
    _game("crazy_eights", Text("Crazy Eights"), (2, 7), "Mau-Mau", wins="lowest", target=100),
    _game("farkle", Text("Farkle"), (2, 8), "10 000", "10000", "Tiotusen", target=10_000),
    _game("scrabble", Text("Scrabble"), (2, 4), "Alfapet"),
)
