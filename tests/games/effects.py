"""Finding out what a rule does by scoring the same made-up matches with and without it."""

from dataclasses import replace
from functools import lru_cache
from random import Random

from scorepad.engine import rules as kinds
from scorepad.engine.checks import deal_problems
from scorepad.engine.fields import ADJUSTMENT, Count
from scorepad.engine.replay import replay
from scorepad.engine.scoresheet import Scoresheet
from tests.games.claims import own_scenes
from tests.support.matches import points

_POOL = 120  # Different deals under one set of rules.
_telling = {}  # The match that last showed a rule's effect. It usually does so again.


def under(sheet, **changes):
    return replace(sheet, rules={**sheet.scoring.rules, **changes})


def played(sheet, *deals):
    return replay(replace(sheet, deals=deals))


def points_of(sheet, *tallies, **extras):
    """What a first deal gives, unchecked. The sides that aren't named hold nothing."""
    others = [{}] * (len(sheet.sides) - len(tallies))
    return played(sheet, {"tallies": [*tallies, *others], **extras}).deals[0].points


def ends_after(sheet, deals):
    one = points(*range(len(sheet.sides)))
    return [played(sheet, *[one] * n).finished for n in (deals - 1, deals)] == [False, True]


def other_values(rule, sheet):
    """Other values that players might give the rule."""
    now = sheet.scoring.rules[rule.key]
    match rule:
        case kinds.Switch():
            values = [not now]
        case kinds.Choice():
            values = list(rule.options)
        case kinds.Number() if now is None:
            best = max(played(sheet, made_up(sheet, 0)).deals[0].points)
            values = {"deal_limit": [3], "target": [3 * best]}.get(rule.key, [6, 2 * best])
        case kinds.Number():
            values = [0, None, now + 1 if now < rule.most else now - 1]
        case _:
            values = []
    return [value for value in dict.fromkeys(values) if value != now and not rule.fault(value)]


def made_up(sheet, number):
    """A legal deal, entered in any of the ways that the game offers."""
    return _made_up(sheet.game, sheet.preset, sheet.scoring, number % _POOL)


@lru_cache(maxsize=20_000)
def _made_up(game, preset, scoring, seed):
    chance = Random(seed)
    sheet = Scoresheet(game, preset, scoring.rules, [[None]] * len(scoring.sides))
    entries = [each for each in scoring.item_entries() if each.fields] or scoring.entries
    board = scoring.opening_board()._replace(played=seed % (scoring.deal_limit or 1))
    for _ in range(2000):
        entry = chance.choice(entries) if seed else entries[0]
        tallies = [{} for _ in scoring.sides]
        extras = scoring.extras if seed % 7 == 6 else ()
        for field in (*entry.fields, *extras):
            for side, value in _sample(field, tallies, chance).items():
                tallies[side][field.key] = value
        own = scoring.simulated_deal(entry, board, chance)
        deal = own or {"tallies": tallies, **entry.sets}
        if not deal_problems(deal, sheet, 1):
            return deal
    raise AssertionError(f"No legal deal of {preset.key} under {scoring.rules}")


def _sample(field, tallies, chance):
    """The field's own sample, but with rare values made more common."""
    sides = range(len(tallies))
    if companion := getattr(field, "goes_with", None):
        return {side: chance.random() < 0.5 for side in sides if tallies[side].get(companion.key)}
    if field is ADJUSTMENT:
        return {chance.choice(sides): 1}
    if type(field) is Count and chance.random() < 0.3:
        return dict.fromkeys(sides, 1)
    return field.sample(sides, chance)


def scenes(sheet, most, also=None):
    """Matches, many of which begin close to a total that one of the rules names."""
    scoring, chance = sheet.scoring, Random(0)
    named = [*scoring.rules.values(), *(also or sheet).scoring.rules.values()]
    marks = [value for value in named if type(value) is int]
    marks += [max(marks, default=0)] * len(marks) + [0]
    limit = scoring.rules.get("deal_limit")
    yield from own_scenes(sheet)
    if scoring.scored_in_points:
        yield [points(*[max(marks)] * len(scoring.sides))] * (limit or 1)  # A tie at the end.
    for scene in range(most):
        source = also if also and scene % 2 else sheet
        length = limit or (12 if scene % 10 == 9 else 3)
        deals = [made_up(source, chance.randrange(scene + 3)) for _ in range(length)]
        if scoring.scored_in_points and scene % 3 == 1:
            deals.insert(0, points(*[chance.choice(marks) - 1] * len(scoring.sides)))
        elif scoring.scored_in_points and scene % 3 == 2:
            totals = (chance.choice(marks) - chance.randrange(6) for _ in scoring.sides)
            deals.insert(0, points(*totals))
        yield deals


def _outcome(sheet, deals):
    result = played(sheet, *deals)
    return (
        [problem.code for deal in deals for problem in deal_problems(deal, sheet, 1)],
        [
            (deal.totals, sheet.scoring.display.about_next_deal(deal.board_before, None))
            for deal in result.deals
        ],
        [
            warning.code
            for deal in result.deals
            for warning in deal.warnings
            if warning.code != "unlikely_sum"
        ],
        result.winners,
        result.places,
        result.board.out,
    )


def _differ(sheet, other, deals):
    mine, theirs = _outcome(sheet, deals), _outcome(other, deals)
    refused_by_both = mine[0] and theirs[0]
    return mine != theirs and not refused_by_both


def has_effect(rule, sheet, most):
    """Whether another value gives another result, warning or refusal, in `most` matches each."""
    others = [under(sheet, **{rule.key: value}) for value in other_values(rule, sheet)]
    key = (sheet.preset, len(sheet.sides), rule.key)
    if key in _telling and any(_differ(sheet, other, _telling[key]) for other in others):
        return True
    for together in zip(*(scenes(sheet, most, other) for other in others), strict=True):
        for other, deals in zip(others, together, strict=True):
            if _differ(sheet, other, deals):
                _telling[key] = deals
                return True
    return False


def scores(sheet, key):
    """Whether a side's points depend on this count."""
    first, *others = made_up(sheet, 0)["tallies"]
    deals = ({"tallies": [first | {key: taken}, *others]} for taken in (0, 4))
    return len({played(sheet, deal).totals for deal in deals}) > 1
