"""What a heading says about its column, in English and the larger Nordic languages."""

import re
from enum import Enum, auto


class Kind(Enum):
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
_LONGEST = 80


def words_of(heading: str) -> str:
    """`playerName1` and `Player name 1:` give the same."""
    return " ".join(_SEAMS.sub(" ", heading[:_LONGEST]).casefold().split())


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
