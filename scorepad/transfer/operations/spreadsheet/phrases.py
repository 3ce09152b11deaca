"""Cells that hold words: teams, lists of players, names with scores, and marks for a win."""

import re
from enum import Enum, auto

from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import excerpt, read_name
from scorepad.transfer.operations.old_results import Side
from scorepad.transfer.operations.spreadsheet.numbers import is_numeric


class Mark(Enum):
    WON = auto()
    LOST = auto()
    TIED = auto()


_MARK_WORDS = {
    Mark.WON: "w win won winner v vinn vant vinner seier vinst vann vinnare seger",
    Mark.LOST: "l loss lost lose loser tap tapte taper f förlust förlorade förlorare",
    # T may be "tie" or the Norwegian "tap" (loss). A tie counts as a win only where nobody has won,
    # so both come out right.
    Mark.TIED: "t tie tied d draw u uavgjort o oavgjort lika likt",
}
_FLAG_WORDS = {
    Mark.WON: "1 1.0 1,0 true yes y ja j sann sant x * ✓ ✔",
    Mark.LOST: "0 0.0 0,0 false no n nei nej usann falskt",
}
_MARKS = {word: mark for mark, words in _MARK_WORDS.items() for word in words.split()}
_FLAGS = {word: mark for mark, words in _FLAG_WORDS.items() for word in words.split()}

_TEAM_MATES = re.compile(r" ?(?:[&+]|(?<!<)/) ?| (?:and|og|och) ", re.IGNORECASE)
_BETWEEN_SIDES = re.compile(r" ?(?:[;|]|,(?!\d)|(?<!\d),) ?| (?:vs?\.?|mot|versus) ", re.IGNORECASE)
_PAIRING = re.compile(r"([^\d,;|]+?) (?:[-–]|vs?\.?|mot) ([^\d,;|]+)", re.IGNORECASE)
_BETWEEN_SCORES = re.compile(r" ?[,;|/:] ?|(?<=\d) ?[-–—] ?")
_SCORE = r"[-−]?(?:\d{1,3}(?:[ .,]\d{3})+|\d+)(?:[.,]\d+)?(?: ?\+ ?\d+)*"
_NAME = r"(?:(?:player|spiller|spelare|team|lag) \d\d?\b|[^\d\s(]\D*?(?:(?<=[^\W\d])\d+)??)"
_NAMED_SCORE = re.compile(
    rf"(?P<name>{_NAME})(?: ?[:=] ?| [-–] | ?\(| )(?P<score>{_SCORE})(?: ?p\b)?\)?"
    r"(?: [-–/] | (?:and|og|och) | |$)",
    re.IGNORECASE,
)
_SCORES_BETWEEN_NAMES = re.compile(r"(\D+) (\d+) ?[-–] ?(\d+) (\D+)")
_PLACEHOLDER = re.compile(r"(player|spiller|spelare|team|lag) \d+", re.IGNORECASE)
_VERB = re.compile(  # In lower case only, since Won and Vann are names too.
    r"\w (won|wins|beat|beats|lost|got|scored|vant|vinner|slo|tapte|fikk|vann|slog|förlorade|fick"
    r"|vandt|tabte|fik|voitti|hävisi)\b(?!-)"
)
# What letters such as ø and å become when a file is decoded wrongly.
_GARBLED = re.compile(r"[\ufffd¡-©¬®¯±¶\xb8¼-¿÷†‡…‰€ƒ\u02c6√∆≈]|\w[ŒŠŽÂÊÕ][a-z]")
_LONGEST_LIST = 1_000  # Characters. Twelve sides with long names take less.


def mark_in(cell: str) -> Mark | None:
    return _MARKS.get(cell.casefold())


def flag_in(cell: str) -> Mark | None:
    """Read a cell in a column such as "Winner", where a yes or a 1 is a win too."""
    return mark_in(cell) or _FLAGS.get(cell.casefold())


def is_a_sentence(cell: str) -> bool:
    """Whether the cell has a verb, as in "Eskil vant med 18".

    Such a cell can't be read: the words are not a name, and 18 may be a total or a lead.
    """
    return bool(_VERB.search(cell))


def as_typed(cell: str) -> str:
    """Strip the apostrophe that keeps a spreadsheet from running the cell as a formula."""
    return cell[1:] if cell.startswith(("'=", "'+", "'-", "'@")) else cell


def team_in(cell: str) -> Side:
    if _GARBLED.search(cell):
        why = Text(
            "“%(name)s” has a symbol where a letter should be. "
            "Save the sheet as .xlsx or CSV UTF-8, or mend the name.",
            name=excerpt(cell),
        )
        raise RefusedError(Problem("garbled_name", why))
    names = [name for name in _TEAM_MATES.split(as_typed(cell)) if name]
    return tuple(map(read_name, names or [""]))


def parts_of(cell: str) -> list[str]:
    return [part for part in _BETWEEN_SIDES.split(cell) if part]


def names_in(cell: str) -> list[str]:
    """Return every name in the cell, whatever side it is on."""
    return [name for part in parts_of(as_typed(cell)) for name in _TEAM_MATES.split(part) if name]


def is_pairing(cell: str) -> bool:
    """Whether the cell names two opponents, as in "Runa – Eskil"."""
    return len(cell) <= _LONGEST_LIST and bool(_PAIRING.fullmatch(cell))


def sides_in(cell: str) -> list[Side]:
    """Split a cell into sides: "Runa, Eskil and Tove" has three, "Åsa & Bo, Cia & Dan" two."""
    parts = parts_of(re.sub(" [-–] ", " vs ", cell) if is_pairing(cell) else cell)
    sides = [team_in(part) for part in parts or [""]]
    if not re.search("[,;|]", cell) or any(len(side) > 1 for side in sides[:-1]):
        return sides
    return [(name,) for side in sides for name in side]


def scores_in(cell: str) -> list[str]:
    """Split a cell such as "16–9" or "17, 9, 6" into its scores."""
    return [score for score in _BETWEEN_SCORES.split(cell) if score]


def is_score_list(cell: str) -> bool:
    scores = scores_in(cell)
    is_one_number = is_numeric(cell) and ", " not in cell
    return len(scores) > 1 and all(map(is_numeric, scores)) and not is_one_number


def named_scores(cell: str) -> list[tuple[str, str]]:
    """Each name and score of "Runa 16, Eskil 12". Empty unless the whole cell is such pairs."""
    if len(cell) > _LONGEST_LIST:
        return []
    if found := _SCORES_BETWEEN_NAMES.fullmatch(cell):
        return [(found[1], found[2]), (found[4], found[3])]
    pairs = []
    for part in parts_of(cell):
        position = 0
        while position < len(part):
            if _PLACEHOLDER.fullmatch(part) or not (found := _NAMED_SCORE.match(part, position)):
                return []
            pairs.append((found["name"], found["score"]))
            position = found.end()
    return pairs
