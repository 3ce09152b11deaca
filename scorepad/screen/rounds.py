"""The form's refusals, reworded for a game of dice, which has rounds and no deals."""

from dataclasses import replace

from scorepad.core.problems import Problem
from scorepad.core.text import Text

_BY_CODE = {
    "deal_differs": Text("Round %(number)s is already saved, and says something else."),
    "deal_changed": Text("Round %(number)s has been changed or removed in the meantime."),
    "match_over": Text("The match is over, so it takes no new round."),
    "empty_deal": Text("Nothing is entered for this round."),
}


def about_a_round(problem: Problem) -> Problem:
    if words := _BY_CODE.get(problem.code):
        return replace(problem, text=Text(words.message, **problem.text.params))
    return problem
