"""What a heading says about its column, and where a sheet's table and its headings begin."""

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from scorepad.transfer.operations.spreadsheet.dates import readings
from scorepad.transfer.operations.spreadsheet.numbers import is_numeric
from scorepad.transfer.operations.spreadsheet.phrases import mark_in, named_scores

SURELY_A_TABLE = 5  # What `likeness_to_a_table` gives a table with dates and headings.

_ROWS_TRIED = 200
_CELLS_TRIED = 60


class Kind(Enum):
    """What a heading says that its column holds."""

    NOBODY = auto()  # Says nothing about who played or won.
    DATE = auto()
    YEAR = auto()
    MONTH = auto()
    DAG = auto()  # Both the Nordic word for day, and a first name.
    MATCH = auto()
    TABLE = auto()
    DEAL = auto()
    ROUND = auto()  # A deal at some tables, and a whole match at others.
    GAME = auto()
    PLAYERS = auto()  # Their names, or how many they were.
    PERSON = auto()
    TEAM = auto()
    LOSER = auto()
    WINNER = auto()
    PLACE = auto()
    SCORE = auto()
    RESULT = auto()  # A score, names with scores, or who won.


_TOTAL = (
    "sum|summa|total|totalt|totals|totalsum|subtotal|delsum|delsumma|grand total"
    "|i alt|til sammen|tillsammans|sammenlagt|sammanlagt|tot|ialt|samlet|yhteensä|yht"
)
_AVERAGE = "average|avg|mean|snitt|gjennomsnitt|medel|genomsnitt|gennemsnit|keskiarvo"
_WINS = "wins|seire|seiere|segrar|vinster|sejre|voitot"
SUMS = f"{_TOTAL}|{_AVERAGE}|{_WINS}"

_NUMBER = "#|no|nr|num|number|nummer|nro|id"
_NUMBERED = rf"( ?({_NUMBER}))?"
_SEAT = r"( (\d+|[a-h]|one|two|three|four))?"
_NAME = "names?|navn|namn|nimi"
_UNIT = r"( (in |i )?(min|mins|minutes|minutter|minuter|h|t|kr|nok|sek|dkk|eur|played))?"
_SCORE = re.compile(
    r"\b(scores?|points?|pts|pkt|goals|pisteet|(slutt?|total|vinner|taper|vinnar|förlorar)?"
    r"(poeng|poäng)(sum|summa)?)\b"
)
_WORDS = {
    Kind.DATE: (
        r"((game|match|play|spille?|spel|kamp) ?)?(dates?|dato|datum|pvm|päivämäärä)( .*)?"
        r"|day|päivä"
    ),
    Kind.YEAR: "year|år|vuosi",
    Kind.MONTH: "month|måned|månad|mnd|kuukausi",
    Kind.DAG: "dag",
    Kind.NOBODY: (
        rf"({_NUMBER}|index|row|rad|deals|givar|giver|rounds|runder|omganger|omgångar|hands"
        r"|games|matches|kamper|matcher|partier|target|mål|played|spilt|spelade|spelat"
        r"|season|sesong|säsong|week|uke|vecka|weekday|ukedag|veckodag|timestamp"
        r"|where|location|venue|host|sted|hvor|var|paikka|weather|vær|väder|remarks?|merknad"
        r"|diff|difference|differanse|differens|skillnad|margin|unnamed \d+"
        r"|time|tid|hours?|timer|timmar|minutes?|mins|minutter|minuter|duration|varighet"
        r"|spilletid|speltid|start ?(time|tid)|dealer|givare|seat|rating|elo|count|antall?"
        r"|lead|ledelse|ledning|stakes?|innsats|insats|indsats|panos|pott?|cards|kort|length"
        r"|evening|kveld|kväll|aften|uge|kausi|viikko|aika|kesto|varighed|kierrokset"
        rf"|comments?|notes?|kommentar|kommentarer|notat|anteckning|{_AVERAGE}|{_WINS})"
        rf"{_NUMBERED}{_UNIT}|(number of|no of|antall?) .+|.*%.*|(player|spiller|spelare|user) id"
        r"|(deal|giv|hand|round|runde|runda|omgang|omgång|r) \d+"
    ),
    Kind.MATCH: (
        rf"(match|kamp|parti|play|session|ottelu){_NUMBERED}|(game|spill?|spel|peli) ?({_NUMBER})"
    ),
    Kind.TABLE: rf"(table|bord|pöytä){_NUMBERED}",
    Kind.DEAL: rf"(deal|giv|hand|hånd|jako){_NUMBERED}",
    Kind.ROUND: rf"(round|rnd|runde|runda|rond|omgang|omgång|omg|kierros|erä){_NUMBERED}",
    Kind.GAME: (
        rf"(card |board |which |hvilket |vilket |kort)?(game|spill?|spel|peli)"
        rf"( ?({_NAME}|title|type|typ))?|title|tittel|titel"
    ),
    Kind.PLAYERS: "players|spillere|spelare|teams|sides|participants|deltakere",
    Kind.PERSON: (
        rf"(players?|spillere?|spelare|spelar|participants?|deltakere?|deltagare|person|who"
        rf"|deltagere?|pelaajat?|hvem|vem|{_NAME}){_SEAT}( ?({_NAME}))?{_SEAT}|p \d+( name)?"
    ),
    Kind.TEAM: (
        rf"(teams?|lag|sides?|sida|pair|par|home|away|hjemme|borte|hemma|borta"
        rf"|hold|joukkue|opponents?|motstander|motståndare|modstander|vastustaja)"
        rf"{_SEAT}( ?(team|lag|player|{_NAME}))?{_SEAT}"
    ),
    Kind.LOSER: (
        rf"(losers?|tapere?|förlorare|runner up|second|third|fourth|andre|tredje|tvåa|trea"
        rf"|tabere?|häviäjä|[2-9] (nd|rd|th)){_SEAT}( (place|plass|plats|{_NAME}))?"
        r"|[2-9] ([ae] )?(plass|plats|plads|sija)"
    ),
    Kind.WINNER: (
        r"(is )?(winners?|winner s|won|won by|win|who won|vinnere?|vinnare|vant|vann|vunnet|seier"
        rf"|seger|segrare|vinst|vindere?|voittaja|hvem vant|vem vann|hvem vandt|w l|first|1 st)"
        rf"{_SEAT}( (place|{_NAME}))?|1 (a )?(plass|plats|plads|sija)"
    ),
    Kind.PLACE: (
        rf"(place|placing|placement|rank|position|pos|plass|plassering|plats|placering"
        rf"|plads|sija|sijoitus){_SEAT}"
    ),
    Kind.SCORE: rf"({_TOTAL}){_SEAT}|s \d+",
    Kind.RESULT: rf"(results?|resultat|resultater|outcome|utfall|tulos){_SEAT}",
}
_KINDS = {kind: re.compile(words) for kind, words in _WORDS.items()}
_NO_NAME = re.compile(r"|\d+|[a-h]|final|high|low|best|top|min|winning|losing|running")
_SEAMS = re.compile(r"(?<=[a-zæøåäö])(?=[A-Z])|(?<=[^\W\d])(?=\d)|(?<=\d)(?=[^\W\d])|[^\w#%]|_")
_OWNERS = {
    "winner": re.compile(r"\b(winn(er|ing)|vinn[ae]r|vinder|voittaja)"),
    "loser": re.compile(r"\b(los(er|ing)|taper|förlorar|taber|häviäjä)"),
}
_PERIOD = re.compile(
    r"\b((19|20)?\d\d \d\d|(19|20)\d\d|(season|spring|summer|autumn|fall|winter|år|[vh]t?"
    r"|(sesong|säsong|vår|høst|höst|sommer|sommar|vinter)(en|n)?)( \d\d)*)\b"
)
_SPAN = re.compile(r"\b(\d{4}) (\d{4}|\d\d)\b")
_LONGEST = 80


def words_of(heading: str) -> str:
    """Split a heading into lower-case words, so that `playerName1` equals `Player name 1:`."""
    return " ".join(_SEAMS.sub(" ", heading[:_LONGEST]).casefold().split())


def without_period(title: str) -> str:
    """What a title says besides the year or the season: "club" for "Club, spring 2019".

    "2016-2025" is no season, and is kept: it sums up the years.
    """
    words = words_of(title)
    if any(int(last) - int(first[-len(last) :]) > 1 for first, last in _SPAN.findall(words)):
        return words
    return " ".join(_PERIOD.sub("", words).split())


def kind_of(heading: str) -> Kind | None:
    if heading.replace(" ", "") in ("+/-", "+/−", "+-", "±"):
        return Kind.NOBODY
    words = words_of(heading)
    known = (kind for kind, pattern in _KINDS.items() if pattern.fullmatch(words))
    return next(known, Kind.SCORE if _SCORE.search(words) else None)


def owner_in(heading: str) -> str:
    """Whose column it is: `winner` for "Winning score", `2` for "Score 2", `home` for "Home"."""
    words = words_of(heading)
    owners = (owner for owner, pattern in _OWNERS.items() if pattern.search(words))
    return next(owners, " ".join(re.findall(r"\d+", words) or _SCORE.sub("", words).split()))


def name_in(heading: str) -> str:
    """The player in a heading such as "Anna’s points". Empty if there is none."""
    without = re.sub(rf"(['’]s)? ?{_SCORE.pattern}", "", heading.replace("_", " "), flags=re.I)
    name = without.strip(" :-()")
    if name.casefold() in ("my", "our", "your", "their", "his", "her", "din", "deres", "deras"):
        return heading
    is_a_word = _NO_NAME.fullmatch(words_of(name)) or kind_of(name) not in (None, Kind.DAG)
    return "" if is_a_word or kind_of(heading) is not Kind.SCORE else name


class Row(NamedTuple):
    number: int  # As the spreadsheet shows it.
    cells: list[str]
    came_from: Sequence[int | None] = ()  # Each cell's index in the sheet, if they have been moved.

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    def where(self, test: Callable[[str], object] = bool) -> list[int]:
        """Return the indexes of the filled cells that pass the test. Only the first are tried."""
        filled = islice((at for at, cell in enumerate(self.cells) if cell), _CELLS_TRIED)
        return [at for at in filled if test(self.cells[at])]


def filled_rows(grid: list[list[str]]) -> list[Row]:
    return [Row(number, cells) for number, cells in enumerate(grid, 1) if any(cells)]


def looks_transposed(rows: list[Row]) -> bool:
    """Whether its dates run along one row, with results below them."""
    dated = [row for row in rows[:_ROWS_TRIED] if row.where(readings)]
    return len(dated) == 1 and len(dated[0].where(readings)) > 1 and dated[0] is not rows[-1]


def likeness_to_a_table(grid: list[list[str]]) -> int:
    """Score how much a grid looks like results: 0 if empty, and more for dates and headings."""
    rows = filled_rows(grid)[:_ROWS_TRIED]
    if not _first_result(rows):
        return int(bool(rows))
    return 2 + 2 * any(map(_is_dated_result, rows)) + bool(likely_header(rows))


def likely_header(rows: list[Row]) -> int:
    """The number of the row that best names the cells of the first result. 0 if none does."""
    rows = rows[:_ROWS_TRIED]
    first = _first_result(rows)
    if first is None:
        return max(rows, key=lambda row: (_has_known_headings(row), len(row.where()))).number
    results = set(first.where()) - set(first.where(readings))

    def fit(row: Row) -> tuple[bool, int]:
        words = {row.cells[at] for at in results.intersection(row.where(_is_a_word))}
        return _has_known_headings(row), len(words) - len(row.where(is_numeric))

    least = min(2, len(first.where()))
    above = [row for row in rows if row.number < first.number and len(row.where()) >= least]
    best = max(reversed(above), key=fit, default=None)
    return best.number if best and fit(best) > (False, 0) else 0


def _first_result(rows: list[Row]) -> Row | None:
    tests: tuple[Callable[[Row], object], ...] = (
        _is_dated_result,
        lambda row: row.where(is_numeric)[1:] or row.where(lambda cell: named_scores(cell)[1:]),
        lambda row: row.where(_is_a_result) and row.where()[1:],
    )
    found = (row for test in tests for row in rows if test(row) and not _has_known_headings(row))
    return next(found, None)


def _is_dated_result(row: Row) -> bool:
    return bool(row.where(readings) and (row.where(_is_a_result) or row.where(_is_a_word)[1:]))


def _has_known_headings(row: Row) -> bool:
    kinds = [kind_of(row.cells[at]) for at in row.where(_is_a_word) if not mark_in(row.cells[at])]
    is_known = Kind.DATE in kinds or len([kind for kind in kinds if kind]) > 1
    return is_known and len(row.where()) > 1 and not row.where(readings)


def _is_a_result(cell: str) -> bool:
    return bool(is_numeric(cell) or mark_in(cell) or named_scores(cell)[1:])


def _is_a_word(cell: str) -> bool:
    return not is_numeric(cell) and not readings(cell)
