"""Filling a group with matches, without going through its pages."""

from datetime import date

from scorepad.club import matches
from scorepad.games.registry import read_scoresheet
from tests.support.matches import document


def play(group, day, sides, *deals, **rest):
    """`sides` as "Anna+Bo Cia+Dan", with "?" for a guest."""
    seated = [[None if n == "?" else n for n in side.split("+")] for side in sides.split()]
    sheet = read_scoresheet(document(*deals, sides=seated, **rest))
    return matches.start_match(group, sheet, date.fromisoformat(day))[0]
