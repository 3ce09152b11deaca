"""The pad's house rules, and the JSON of the blocks that a game is built from."""

from scorepad.core.limits import MAX_NAME, MAX_NUMBER
from scorepad.core.schemas import by_kind, list_of, one_of, or_null, record, whole
from scorepad.core.text import Text
from scorepad.engine.rules import ENDING_RULES, Choice, Names, Number, Structure, Words
from scorepad.games.pad.names import LAST_NAMES

MAX_ROWS = MAX_OPTIONS = MAX_TWISTS = MAX_DROPS = 12
MAX_TABLE = 60
MAX_KEYS = 4
MAX_POINTS = 100_000
MAX_TIMES = 1_000
MAX_TWIST_TIMES = 100
MAX_COUNT = 100
MAX_FACTOR = 10_000  # A number and all its twists together. Totals then stay exact in JSON.

TITLE = Words("title", "", Text("Name of the game"), Text("Each name has standings of its own."))
WINS = Choice(
    "wins",
    "highest",
    Text("Who wins"),
    Text("If the lowest wins, the match ends when anyone reaches the target."),
    {"highest": Text("Highest total"), "lowest": Text("Lowest total")},
)
ROUND_NAMES = Names(
    "round_names",
    [],
    Text("Names of the rounds"),
    Text("In order, with commas between them. Leave it empty to number them."),
)
DEAL_SUM = Number(
    "deal_sum",
    None,
    Text("A deal adds up to"),
    Text("Such as 0 or 13. The last side’s points then follow from the others’."),
    least=-MAX_POINTS,
    most=MAX_POINTS,
    optional=True,
)
RULES = (TITLE, WINS, *ENDING_RULES, ROUND_NAMES, DEAL_SUM)

_KEY = {"type": "string", "maxLength": 30, "pattern": "^[a-z][a-z0-9_]*$"}
_NAME = or_null({"type": "string", "maxLength": MAX_NAME})
_POINTS = whole(-MAX_POINTS, MAX_POINTS)
_POINTS_OR_0 = whole(-MAX_POINTS, MAX_POINTS, default=0)
_TOTAL = whole(-MAX_NUMBER, MAX_NUMBER)
_OFF = {"type": "boolean", "default": False}

_NUMBER = record(
    key=_KEY,
    kind=one_of("number"),
    name=_NAME,
    times=whole(-MAX_TIMES, MAX_TIMES, default=1),
    table=list_of(_POINTS, MAX_TABLE, default=[]),
    least=or_null(_TOTAL),
    most=or_null(_TOTAL),
    sum=or_null(_TOTAL),
    keys=list_of(_POINTS, MAX_KEYS, default=[]),
)
_MARK = record(
    key=_KEY,
    kind=one_of("mark"),
    name=_NAME,
    points=_POINTS_OR_0,
    held_by=one_of("any", "one", "at_most_one", "another", default="any"),
)
_CHOICE = record(
    key=_KEY,
    kind=one_of("choice"),
    name=_NAME,
    options=list_of(record(key=_KEY, name=_NAME, points=_POINTS_OR_0), MAX_OPTIONS, minItems=2),
)
_TWIST = record(
    mark=_KEY,
    number=_KEY,
    whose=one_of("holder", "others", default="holder"),
    times=whole(-MAX_TWIST_TIMES, MAX_TWIST_TIMES, default=1),
    plus=_POINTS_OR_0,
    when=one_of(
        "always", "lowest", "alone_lowest", "not_lowest", "not_alone_lowest", default="always"
    ),
    spares_negative=_OFF,
)

ROWS = Structure(
    "rows",
    [],
    Text("Rows"),
    Text("What is entered for each deal: numbers, marks and choices."),
    list_of(by_kind(_NUMBER, _MARK, _CHOICE), MAX_ROWS),
)
TWISTS = Structure(
    "twists",
    [],
    Text("Twists"),
    Text("A mark changes a number, for its holder or for the others."),
    list_of(_TWIST, MAX_TWISTS),
)
COLLECTING = Structure(
    "collecting",
    None,
    Text("Collecting"),
    Text("The holder of a mark gets the sum of the others’ numbers."),
    or_null(record(mark=_KEY, number=_KEY, others_get=one_of("zero", "minus", default="zero"))),
)
OUT_FROM = Number(
    "out_from",
    None,
    Text("Out from"),
    Text("A side that reaches this total is out. The last one in wins."),
    least=1,
    optional=True,
)
DROPS = Structure(
    "drops",
    [],
    Text("Drops"),
    Text("A total that lands exactly on one number drops to another."),
    list_of(record(at=_TOTAL, to=_TOTAL, once=_OFF), MAX_DROPS),
)
MARK_COUNT = Structure(
    "mark_count",
    None,
    Text("Count of marks"),
    Text("The match ends when a side has had a mark this many times."),
    or_null(record(mark=_KEY, times=whole(1, MAX_COUNT))),
)
LAST_NAME = Structure(
    "last_name",
    None,
    Text("Name for the last"),
    Text("The result names whoever came last, in place of the winners."),
    or_null(record(key=or_null(one_of(*LAST_NAMES)), name=_NAME)),
)
BLOCKS = (ROWS, TWISTS, COLLECTING, OUT_FROM, DROPS, MARK_COUNT, LAST_NAME)
