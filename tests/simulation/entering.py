"""What players type and tap, for any game. The same dice give the same points to the same names."""

from dataclasses import replace
from functools import cache
from random import Random

from scorepad.demo.deals import played_out
from scorepad.engine.form.questions import NOBODY
from scorepad.games.registry import GAMES, read_scoresheet
from scorepad.screen.deal_form import DealForm, filled_in_form
from tests.games.strategies import SAMPLE
from tests.support.matches import NAMES

MATCHES_IN_A_POOL = 4
DEALS_IN_A_MATCH = 8
READY_MADE = {preset.key: (game, preset) for game, preset in SAMPLE}
PLAYED = [*GAMES, *READY_MADE]


@cache
def empty_sheet(key):
    if key in READY_MADE:
        game, preset = READY_MADE[key]
        seated = [[name] for name in NAMES[: min(3, preset.sides[-1])]]
        return read_scoresheet({"game": game.key, "preset": key, "sides": seated})
    game = GAMES[key]
    sides, team_size, _ = game.usual_lineup
    names = iter(NAMES)
    teams = [[next(names) for _ in range(team_size)] for _ in range(sides)]
    preset = game.preset_for(sides, team_size).key
    return read_scoresheet({"game": key, "preset": preset, "sides": teams})


@cache
def _pool(key, sides):
    sheet, seeds = empty_sheet(key), range(MATCHES_IN_A_POOL)
    if sides != len(sheet.sides):
        sheet = replace(sheet, sides=[[name] for name in NAMES[:sides]])
    return [played_out(sheet, Random(seed), DEALS_IN_A_MATCH).deals for seed in seeds]


def _key(sheet):
    return sheet.preset.key if sheet.preset.is_a_game else sheet.game.key


def seats_of(sheet):
    """Where each side sits now, in the order that they began in."""
    return sorted(sheet.scoring.sides, key=lambda side: NAMES.index(sheet.sides[side][0]))


def made_up_match(sheet, chance):
    deals, seats = chance.choice(_pool(_key(sheet), len(sheet.sides))), seats_of(sheet)
    order = sorted(sheet.scoring.sides, key=seats.__getitem__)
    return [deal | {"tallies": [deal["tallies"][each] for each in order]} for deal in deals]


def _made_up_deal(sheet, number, chance):
    deals = made_up_match(sheet, chance)
    return deals[(number - 1) % len(deals)]


def _one_more(question, sheet, chance):
    return {"tap": f"{question.name}:{chance.choice(seats_of(sheet))}"}


def _side_and_value(question, sheet, chance):
    values = [offer.value for offer in question.offers] + [NOBODY] * question.optional
    side, value = chance.choice(seats_of(sheet)), chance.choice(values)
    return {question.name: str(side), "tap": f"{question.name}:{value}"}


def _turn(question, sheet, chance):
    side = chance.choice(seats_of(sheet))
    played = [bool(deal["tallies"][side]) for deal in sheet.deals]
    number = [*played, False].index(False) + 1
    tally = _made_up_deal(sheet, number, chance)["tallies"][side]
    tap = f"{question.name}:{tally['box']}:{tally.get('score', 0)}"
    return {question.name: f"{side}:{number}:{tally['box']}:", "tap": tap}


# By shape: how to answer a question whose own buttons save it. A new shape needs a line here.
_TAPS = {"one_more": _one_more, "side_and_value": _side_and_value, "turn": _turn}


def inputs_for(state, action, chance, label):
    """Inputs for a step if the form offers one, or else a whole deal with `label` as its note."""
    sheet, asked = state.scoresheet, DealForm(state, action).questionnaire
    deal = _made_up_deal(sheet, action.number, chance)
    steps = [entry for entry in asked.entries if entry.is_step]
    if not steps or (not state.deal_at(action.number) and chance.random() < 0.2):
        deal["note"] = label
        if "dealer" in (action.was or {}):
            deal["dealer"] = action.was["dealer"]
        return dict(filled_in_form(state, action, deal).inputs.values)
    entry = chance.choice(steps)
    own = [question for question, keys in asked.asked if entry.key in keys]
    if (question := chance.choice(own)).saves_at_once:
        return {"entry": entry.key} | _TAPS[question.shape](question, sheet, chance)
    written = (pair for each in own for pair in each.write(deal["tallies"]))
    return {"entry": entry.key} | {name: str(value) for name, value in written}
