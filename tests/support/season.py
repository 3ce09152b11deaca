"""Filling a group with matches, without going through its pages."""

from dataclasses import replace
from datetime import date

from scorepad.games.registry import read_scoresheet
from scorepad.matches.operations import deals, matches
from scorepad.screen.actions import action_at
from tests.support.matches import document


def play(group, day, sides, *deals, **rest):
    """Stores a match. `sides` is written as "Anna+Bo Cia+Dan", with "?" for a guest."""
    sheet = read_scoresheet(document(*deals, sides=_seated(sides), **rest))
    return matches.start_match(group, sheet, date.fromisoformat(day))[0]


def enter(api, day, sides, totals, **rest):
    """Stores a match by its final totals, through the API. The default is Whist on the pad."""
    match = {"game": "pad", "rules": {"title": "Whist"}, "sides": _seated(sides)} | rest
    return api.start(match | {"played_on": str(day), "final_totals": totals})


def _seated(sides):
    return [[None if n == "?" else n for n in side.split("+")] for side in sides.split()]


def correct(match, number, deal):
    action = action_at(deals.state_of(match), "change", number)
    deals.perform(match, replace(action, deal=deal))
