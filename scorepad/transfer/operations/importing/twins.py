"""New names that may be another spelling of someone's name."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice
from typing import NamedTuple

from scorepad.core.values import fold_name
from scorepad.players.operations.roster import MAX_PLAYERS
from scorepad.transfer.operations.old_results import OldResult

_MOST_OFFERED = 30
_ALIKE = 0.8
_PLAIN_LETTERS = str.maketrans({"ø": "o", "æ": "a", "ð": "d", "ł": "l"})


class Twin(NamedTuple):
    name: str
    same_as: str


def likely_twins(
    new_names: Sequence[str], known_names: Iterable[str], results: Iterable[OldResult]
) -> list[Twin]:
    """Suggest joining each new name to a similar one that is known or more common.

    Two names that appear in the same match are two people, and are never suggested.
    """
    if len(new_names) > MAX_PLAYERS:  # They will be refused, and are too many to compare.
        return []
    played: Counter[str] = Counter()
    met: dict[str, set[str]] = {}
    for sides, times in Counter(result.sides for result in results).items():
        names = {fold_name(name) for side in sides for name in side if name}
        for name in names:
            played[name] += times
            met.setdefault(name, set()).update(names)
    commonest_first = sorted(new_names, key=lambda name: -played[fold_name(name)])
    return list(islice(_twins(commonest_first, known_names, met), _MOST_OFFERED))


def _twins(
    new_names: Sequence[str], known_names: Iterable[str], met: dict[str, set[str]]
) -> Iterator[Twin]:
    others = {name: (fold_name(name), _plain(name)) for name in known_names}
    for name in new_names:
        plain, company = _plain(name), met.get(fold_name(name), set())
        matcher = SequenceMatcher(b=plain)
        likeness = {
            other: _likeness(matcher, plain, spelling)
            for other, (folded, spelling) in others.items()
            if folded not in company
        }
        likeliest = max(likeness, key=likeness.__getitem__, default=None)
        if likeliest and likeness[likeliest] >= _ALIKE:
            yield Twin(name, likeliest)
        else:
            others[name] = fold_name(name), plain


def _likeness(matcher: SequenceMatcher[str], name: str, other: str) -> float:
    shorter, longer = sorted((name, other), key=len)
    if not shorter or shorter[0] != longer[0]:
        return 0
    if longer.startswith(f"{shorter} "):  # "Anna" and "Anna K".
        return _ALIKE
    if name != other and sorted(name) == sorted(other):  # "Kari" and "Kair".
        return _ALIKE
    matcher.set_seq1(other)
    return matcher.ratio() if matcher.quick_ratio() >= _ALIKE else 0


def _plain(name: str) -> str:
    """Normalise a name, so that Bjørn, Björn and Bjoern are equal."""
    letters = unicodedata.normalize("NFD", name.casefold().translate(_PLAIN_LETTERS))
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub("(?<=[ao])e|(?<=a)a", "", unaccented)
