"""Reading and validating a match document. Every untrusted match is checked here."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from itertools import islice
from typing import Any

from scorepad.core import values
from scorepad.core.limits import MAX_DEALS, MAX_NAME, MAX_NUMBER
from scorepad.core.problems import Problem, RefusedError, refuse_any
from scorepad.core.text import Text
from scorepad.core.values import fold_name, read_name
from scorepad.engine.checks import deal_problems
from scorepad.engine.game import Game, Preset
from scorepad.engine.rules import Rules
from scorepad.engine.scoresheet import DETAILS, ENDINGS, PLAIN_FIELDS, Scoresheet, Sides

_KEYS = tuple(part.name for part in fields(Scoresheet))
# What the API adds to a stored match, so that one can be posted back as it came.
_IGNORED_KEYS = (
    *("id", "url", "version", "player_ids", "side_ids", "deal_ids"),
    *("result", "played_on", "table", "score_url"),
)
_MOST_PROBLEMS = 20


class SidesError(RefusedError):
    """The sides are malformed, don't suit the game, or seat someone twice."""


def read_document(document: object, games: Mapping[str, Game]) -> Scoresheet:
    """The match that `document` describes. Raises `RefusedError` if it is illegal."""
    if not isinstance(document, dict):
        raise RefusedError(Problem("not_a_match", Text("A match must be a JSON object.")))
    refuse_any(values.unknown_keys(document, (*_KEYS, *_IGNORED_KEYS)))
    given = {key: value for key, value in document.items() if value is not None}
    game = choose_game(given.get("game"), games)
    preset = read_preset(game, given.get("preset", game.presets[0].key))
    given.setdefault("deals", [])
    if "named_winners" not in given:
        given.pop("totals_when_named", None)
    scoresheet = Scoresheet(
        game=game,
        preset=preset,
        rules={**preset.rules, **read_rules(game, preset, given.get("rules", {}))},
        sides=_read_sides(game, preset, given.get("sides")),
        **{key: given[key] for key in PLAIN_FIELDS if key in given},
    )
    refuse_any(_problems_outside_deals(scoresheet))
    refuse_any(islice(_all_deal_problems(scoresheet), _MOST_PROBLEMS))
    return scoresheet


def revise_scoresheet(scoresheet: Scoresheet, **changes: Any) -> Scoresheet:
    """`scoresheet` with some of its parts changed, checked afresh as a whole."""
    return read_document(
        replace(scoresheet, **changes).as_document(), {scoresheet.game.key: scoresheet.game}
    )


def choose_game(key: Any, games: Mapping[str, Game]) -> Game:
    if fault := values.choice_fault(key, games):
        text = Text("That is not a known game. %(fault)s", fault=fault)
        raise RefusedError(Problem("unknown_game", text, "game"))
    return games[key]


def read_preset(game: Game, key: Any) -> Preset:
    if fault := values.choice_fault(key, game.preset_by_key):
        text = Text("That is not a known preset. %(fault)s", fault=fault)
        raise RefusedError(Problem("unknown_preset", text, "preset"))
    return game.preset_by_key[key]


def read_rules(
    game: Game, preset: Preset, rules: object, onto: Rules | None = None
) -> dict[str, Any]:
    """Validates house rules, as changes to the preset's or to the rules `onto`.

    A rule from another of the game's presets is kept, but ignored.
    """
    if not isinstance(rules, dict):
        raise RefusedError(*values.invalid("rules", Text("Use a JSON object.")))
    known = {**game.rule_by_key, **preset.rule_by_key}
    refuse_any(values.unknown_keys(rules, known))
    problems = (problem for key, value in rules.items() for problem in known[key].problems(value))
    refuse_any(islice(problems, _MOST_PROBLEMS))
    refuse_any(preset.scoring_class.rule_errors({**preset.rules, **(onto or {}), **rules}))
    return dict(rules)


def _read_sides(game: Game, preset: Preset, sides: object) -> Sides:
    if not (isinstance(sides, list) and all(isinstance(side, list) and side for side in sides)):
        raise _bad_sides(Text("Give the sides as lists of names, with null for a guest."))
    if len(sides) not in preset.sides:
        least, most = preset.sides[0], preset.sides[-1]
        if least == most:
            raise _bad_sides(Text("These rules are for %(sides)s sides.", sides=most))
        raise _bad_sides(
            Text("These rules are for %(least)s to %(most)s sides.", least=least, most=most)
        )
    if max(map(len, sides)) > game.largest_team:
        raise _bad_sides(Text("Players on one side: at most %(most)s.", most=game.largest_team))
    named = [[None if n is None else read_name(n, "sides") for n in side] for side in sides]
    seated = set()
    for name in (name for side in named for name in side if name):
        if fold_name(name) in seated:
            raise seated_twice(name)
        seated.add(fold_name(name))
    return named


def seated_twice(name: str) -> SidesError:
    text = Text("%(name)s can’t sit in two seats.", name=name)
    return SidesError(Problem("seated_twice", text, "sides"))


def _bad_sides(text: Text) -> SidesError:
    return SidesError(Problem("wrong_sides", text, "sides"))


def too_many_deals() -> Problem:
    text = Text("A match holds at most %(most)s deals.", most=MAX_DEALS)
    return Problem("too_many_deals", text, "deals")


def _problems_outside_deals(scoresheet: Scoresheet) -> Iterator[Problem]:
    last_seat = len(scoresheet.chairs) - 1
    yield from values.invalid(
        "first_dealer", values.number_fault(scoresheet.first_dealer, 0, last_seat)
    )
    if scoresheet.ended is not None:
        yield from values.invalid("ended", values.choice_fault(scoresheet.ended, ENDINGS))
    if not isinstance(scoresheet.deals, list):
        yield from values.invalid("deals", Text("Use a list."))
    elif len(scoresheet.deals) > MAX_DEALS:
        yield too_many_deals()
    if scoresheet.final_totals is not None:
        fault = Text("Give one total for each side, and no deals.")
        yield from _totals_problems(scoresheet, "final_totals", scoresheet.deals, fault)
    if scoresheet.named_winners is not None:
        yield from values.invalid("named_winners", _winners_fault(scoresheet))
        yield from values.invalid("totals_when_named", _totals_when_named_fault(scoresheet))
    for key, longest in {"house_rules": MAX_NAME, **DETAILS}.items():
        if (words := getattr(scoresheet, key)) is not None:
            yield from values.invalid(key, values.words_fault(words, longest))
    if scoresheet.starting_totals is None:
        return
    if scoresheet.game.takes_latecomers:
        fault = Text("Give one total for each side, and no final totals.")
        yield from _totals_problems(scoresheet, "starting_totals", scoresheet.final_totals, fault)
    else:
        yield from values.invalid("starting_totals", Text("This game has no starting totals."))


def _winners_fault(scoresheet: Scoresheet) -> Text | None:
    named, last = scoresheet.named_winners, len(scoresheet.sides) - 1
    are_sides = isinstance(named, list) and not any(values.number_fault(n, 0, last) for n in named)
    if named is not None and are_sides and len(set(named)) == len(named):
        return None
    return Text("List the sides that won, each once, by numbers from 0 to %(last)s.", last=last)


def _totals_when_named_fault(scoresheet: Scoresheet) -> Text | None:
    totals = scoresheet.totals_when_named
    are_totals = isinstance(totals, list) and all(map(values.is_whole, totals))
    if totals is None or (are_totals and len(totals) == len(scoresheet.sides)):
        return None
    return Text("Give one total for each side.")


def _totals_problems(
    scoresheet: Scoresheet, key: str, ruled_out_by: object, fault: Text
) -> Iterator[Problem]:
    totals = getattr(scoresheet, key)
    if ruled_out_by or not isinstance(totals, list) or len(totals) != len(scoresheet.sides):
        yield from values.invalid(key, fault)
        return
    for side, total in enumerate(totals):
        yield from values.invalid(key, values.number_fault(total, -MAX_NUMBER), side)


def _all_deal_problems(scoresheet: Scoresheet) -> Iterator[Problem]:
    for number, deal in enumerate(scoresheet.deals, 1):
        yield from deal_problems(deal, scoresheet, number)
