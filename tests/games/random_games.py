"""Random games that are built from the pad's blocks, and random matches of them."""

from dataclasses import replace

from scorepad.demo.deals import simulated_deal
from scorepad.engine.checks import deal_problems
from scorepad.games.registry import read_scoresheet
from tests.support.matches import NAMES, refusals

# Some of these mean something to JavaScript, to Python or to the deal form.
KEYS = ["constructor", "length", "items", "note", "action", "entry", "self", "a", "b2", "c_d"]
NAMES_OF_ROWS = ["Kort", "<b>", "%(who)s", "100%", "🂡 Å", "Cards", "{0}", "“x”", "2", "a & b"]
WHEN = ["always", "lowest", "alone_lowest", "not_lowest", "not_alone_lowest"]


def some_of(chance, **parts):
    return {key: value for key, value in parts.items() if chance.random() < 0.5}


def random_row(chance, key, name, kind):
    row = {"key": key, "name": name, "kind": kind}
    if kind == "mark":
        held_by = chance.choice(["one", "at_most_one"])
        return row | some_of(chance, points=chance.randint(-5, 25), held_by=held_by)
    if kind == "choice":
        options = [{"key": k, "name": k, "points": chance.randint(-3, 9)} for k in KEYS[:3]]
        return row | {"options": options}
    if chance.random() < 0.25:
        table = [chance.randint(-9, 20) for _ in range(chance.randint(4, 9))]
        return row | {"table": table} | some_of(chance, sum=chance.randint(0, 3))
    times = chance.choice([-2, 0, 3, 1000])
    return row | some_of(
        chance, times=times, least=chance.randint(-3, 2), most=chance.randint(2, 9)
    )


def random_rules(chance):
    """Rules of the right shape, which may contradict each other."""
    kinds = chance.choices(["number", "mark", "choice"], [5, 5, 1], k=chance.randint(0, 5))
    named = zip(chance.sample(KEYS, 5), chance.sample(NAMES_OF_ROWS, 5), kinds, strict=False)
    rows = [random_row(chance, *each) for each in named]
    marks, numbers = ([row["key"] for row in rows if row["kind"] == k] for k in ("mark", "number"))

    def pair():
        return {"mark": chance.choice(marks), "number": chance.choice(numbers)}

    def twist():
        parts = {"whose": "others", "plus": chance.randint(-9, 30), "spares_negative": True}
        times = {"times": chance.choice([-1, 0, 2, 10]), "when": chance.choice(WHEN)}
        return pair() | times | some_of(chance, **parts)

    drops = [{"at": at, "to": 0, "once": at % 2 == 0} for at in chance.sample(range(1, 40), 12)]
    rules = {"rows": rows} | some_of(
        chance, wins="lowest", match_tie="shared", drops=drops, last_name={"name": "<i>"}
    )
    endings = [{}, {"target": 90}, {"deal_limit": 6}, {"out_from": 40, "wins": "lowest"}]
    if marks:
        endings.append({"mark_count": {"mark": marks[0], "times": 3}})
    if marks and numbers:
        rules["twists"] = [twist() for _ in range(chance.randint(0, 3))]
        rules |= some_of(chance, collecting=pair() | some_of(chance, others_get="minus"))
    return rules | chance.choice(endings)


def random_game(chance):
    """A match document with valid random rules, and no deals."""
    while True:
        sides = [[name] for name in NAMES[: chance.choice([1, 2, 2, 3, 4, 6, 12])]]
        match = {"game": "pad", "rules": random_rules(chance), "sides": sides}
        if not refusals(match):
            return match


def random_match(chance):
    """Its deals are made for the start, so they also hold sides that are out or gone by then."""
    blank = read_scoresheet(random_game(chance))
    deals = []
    for _ in range(chance.randint(1, 10)):
        plain = simulated_deal(blank, chance)
        side = chance.randrange(len(blank.sides))
        tally = plain["tallies"][side]
        varied = [dict(each) for each in plain["tallies"]]
        varied[side] = chance.choice(
            [
                tally,
                tally,
                {},
                tally | {"adjustment": chance.randint(-9, 9)},
                tally | {"left": True},
            ]
        )
        if chance.random() < 0.1:
            varied = [{"points": chance.randint(-5, 40)} for _ in varied]
        deals.append(plain if deal_problems({"tallies": varied}, blank, 1) else {"tallies": varied})
    return replace(blank, deals=deals).as_document()
