"""Putting messages, sides, problems and results into words, in the reader's language."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from scorepad.core.problems import Problem
from scorepad.core.text import Plural, Text, Who
from scorepad.engine.replay import Result, ScoredDeal
from scorepad.engine.scoresheet import Scoresheet, Sides, round_the_table
from scorepad.i18n.languages import LANGUAGES, Language, current_language


def say(text: Text | str, side_names: Sequence[str] = ()) -> str:
    """Translate `text` and fill in its parameters. A plain string is returned as it is."""
    if isinstance(text, str):
        return text
    if not text.params:
        return current_language().translations.gettext(text.message)
    return _say(text, current_language(), side_names)


def _say(value: object, language: Language, side_names: Sequence[str]) -> str:
    match value:
        case Plural():
            message = language.translations.ngettext(value.message, value.plural, value.num)
        case Text():
            message = language.translations.gettext(value.message)
        case int():
            return language.number(value)
        case date():
            return language.day(value)
        case Who():
            return language.listed(side_names[side] for side in value.sides)
        case list():
            return language.listed(_say(item, language, side_names) for item in value)
        case _:
            return str(value)
    return message % {key: _say(param, language, side_names) for key, param in value.params.items()}


def with_cents(amount: float) -> str:
    """Format a number with up to two decimals, and none if it is whole."""
    language, hundredths = current_language(), round(amount * 100)
    whole, cents = divmod(abs(hundredths), 100)
    decimals = f"{language.decimal_mark}{cents:02d}".rstrip("0") if cents else ""
    return ("−" if hundredths < 0 else "") + language.number(whole) + decimals


def game_name(scoresheet: Scoresheet) -> str:
    named = scoresheet.preset if scoresheet.preset.is_a_game else scoresheet.game
    return scoresheet.title or say(named.label)


def seat_names(sides: Sides) -> list[str]:
    """What to call each seat round the table, guests included."""
    return [
        chair.name or say(Text("Player %(number)s", number=seat))
        for seat, chair in enumerate(round_the_table(sides), 1)
    ]


def side_names(sides: Sides) -> list[str]:
    members: list[list[str]] = [[] for _ in sides]
    for chair, name in zip(round_the_table(sides), seat_names(sides), strict=True):
        members[chair.side].append(name)
    return [
        say(Text("Team %(number)s", number=side + 1))
        if len(names) > 1 and not any(sides[side])
        else " & ".join(names)
        for side, names in enumerate(members)
    ]


def in_its_deal(problem: Problem) -> Text:
    """A problem's message, with the deal that it is about."""
    if problem.deal is None:
        return problem.text
    return Text("Deal %(number)s: %(what)s", number=problem.deal, what=problem.text)


def problem_as_json(problem: Problem, names: Sequence[str] = ()) -> dict[str, Any]:
    where = {"deal": problem.deal, "side": problem.side, "field": problem.field}
    return {
        "code": problem.code,
        "message": say(problem.text, names),
        **{key: value for key, value in where.items() if value is not None},
    }


def in_every_language(text: Text) -> list[str]:
    return [_say(text, language, ()) for language in LANGUAGES.values()]


def result_as_json(scoresheet: Scoresheet, result: Result) -> dict[str, Any]:
    names = side_names(scoresheet.sides)
    return {
        "totals": list(result.totals),
        "scored": scoresheet.is_scored,
        "finished": result.finished,
        "winners": list(result.winners),
        "places": result.places,
        "reason": result.reason and say(result.reason, names),
        "warnings": [problem_as_json(warning, names) for warning in result.warnings],
        "deals": [_deal_as_json(deal, names) for deal in result.deals],
        "next": None if result.finished else _next_deal(scoresheet, result),
    }


def _next_deal(scoresheet: Scoresheet, result: Result) -> dict[str, object]:
    board, begun = result.before(result.next_to_finish)
    return {
        "dealer": scoresheet.chairs[result.next_dealer].name,
        "dealer_seat": result.next_dealer,
        **({"open": True} if begun else {}),
        **scoresheet.scoring.display.about_next_deal(board, begun),
    }


def _deal_as_json(deal: ScoredDeal, names: list[str]) -> dict[str, Any]:
    dispute = [problem_as_json(problem, names) for problem in deal.dispute]
    return {
        "counted": deal.counted,
        **({"missing": list(deal.missing), "dispute": dispute} if deal.waits else {}),
        "points": list(deal.points),
        "totals": list(deal.totals),
        "warnings": [problem_as_json(warning, names) for warning in deal.warnings],
        "lines": [
            [{"item": line.item, "points": line.points} for line in lines] for lines in deal.lines
        ],
    }
