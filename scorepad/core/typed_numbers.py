"""Whole numbers as people type them and spreadsheets save them, and sums of them."""

import re
import unicodedata

from scorepad.core.limits import MAX_NUMBER
from scorepad.core.problems import Problem, RefusedError
from scorepad.core.text import Text
from scorepad.core.values import excerpt, number_fault, tidy_name

_NUMBER = re.compile(
    r"""(?P<sign>[-+]?)\ ?
        (?P<digits>[0-9]{1,20}
                 | [1-9][0-9]{0,2} (?P<group>[\ .,'’]) [0-9]{3} ((?P=group)[0-9]{3}){0,5})
        ((?P<decimal>[.,])0{1,20})?""",
    re.VERBOSE,
)
_ROUND_THOUSAND = re.compile(r"[-+]? ?[1-9][0-9]{0,2}(?P<mark>[.,])000")
_DASHES = str.maketrans(dict.fromkeys("−–—\u2010\u2011\u2012", "-"))
# This runs on phones too, and the oldest browsers have no lookbehind in regular expressions.
_END_OF_TERM = re.compile(r"([0-9]) ?(?:\+ ?(?=-)|(?=[-+]))")
_TIMES = re.compile(r"([0-9]) ?[×xX*] ?")  # An x that follows no digit is only a letter.
LONGEST_SUM = 1_000  # Characters. Adding up several packs card by card takes about half.


def _plain(typed: str) -> str:
    plain = typed if typed.isascii() else "".join(map(_plain_character, typed))
    return tidy_name(plain).translate(_DASHES)


def _plain_character(character: str) -> str:
    """Full-width digits become ordinary ones. `½` and `²` stay, or `7²` would be read as 72."""
    plain = unicodedata.normalize("NFKC", character)
    is_full_width = "\uff10" <= character <= "\uff19"
    return plain if is_full_width or not any("0" <= each <= "9" for each in plain) else character


def read_whole_number(typed: str, decimal_mark: str | None, least: int = -MAX_NUMBER) -> int:
    """Reads `−260`, `1 485` and `16,0`. Without a known decimal mark, `5,000` is ambiguous."""
    text = _plain(typed)
    if text.startswith("(") and text.endswith(")"):
        text = f"-{text[1:-1]}"
    if thousand := _ROUND_THOUSAND.fullmatch(text):
        if decimal_mark is None:
            why = Text(
                "“%(typed)s” can be read in two ways. Write it with digits only.", typed=text
            )
            raise RefusedError(Problem("ambiguous_number", why))
        if thousand["mark"] != decimal_mark:
            text = text.replace(thousand["mark"], "")
    found = _NUMBER.fullmatch(text)
    if not found or (found["group"] and found["group"] in (decimal_mark, found["decimal"])):
        why = Text("“%(typed)s” is not a whole number.", typed=excerpt(text))
        raise RefusedError(Problem("not_a_number", why))
    return _in_range(int(found["sign"] + re.sub(r"\D", "", found["digits"])), least)


def read_sum(typed: str, decimal_mark: str, least: int = -MAX_NUMBER) -> int:
    """Reads `140+85+20`, `50 − 10`, `7×10+50` and a lone number. A plus at the end adds nothing."""
    if len(typed) > LONGEST_SUM:
        why = Text("Use at most %(most)s characters.", most=LONGEST_SUM)
        raise RefusedError(Problem("invalid_value", why))
    text = _plain(typed)
    terms = _END_OF_TERM.sub("\\1\n", text).split("\n")
    if terms[1:] and terms[-1] == "+":
        terms.pop()
    products = [_TIMES.sub("\\1\n", term).split("\n") for term in terms]
    factors = [factor for product in products for factor in product]
    if len(factors) == 1:
        return read_whole_number(terms[0], decimal_mark, least)
    if not all(_NUMBER.fullmatch(factor) for factor in factors):
        why = Text(
            "“%(typed)s” can’t be added up. Use whole numbers with +, − or × between them.",
            typed=excerpt(text),
        )
        raise RefusedError(Problem("not_a_number", why))
    return _in_range(sum(_multiplied(product, decimal_mark) for product in products), least)


def _multiplied(factors: list[str], decimal_mark: str) -> int:
    product = 1
    for factor in factors:
        product = _in_range(product * read_whole_number(factor, decimal_mark), -MAX_NUMBER)
    return product


def _in_range(number: int, least: int) -> int:
    if fault := number_fault(number, least):
        raise RefusedError(Problem("invalid_value", fault))
    return number
