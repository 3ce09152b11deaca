"""From a request to the score sheet after it. The server and the phones both go through here."""

from dataclasses import replace
from typing import NamedTuple

from scorepad.core.limits import MAX_DEALS
from scorepad.core.problems import ConflictError, Problem, RefusedError, RepeatWarning, refuse_any
from scorepad.core.text import Text
from scorepad.engine.checks import deal_problems
from scorepad.engine.deal import Deal
from scorepad.engine.document import too_many_deals
from scorepad.engine.fingerprints import fingerprint
from scorepad.engine.replay import ScoredDeal, replay
from scorepad.engine.saving import (
    AsStep,
    AtVersion,
    Before,
    Decision,
    Effect,
    Ledger,
    RemoveRequest,
    SaveRequest,
    TheStep,
    decide,
    decide_removal,
    repeat,
)
from scorepad.engine.scoresheet import Scoresheet
from scorepad.engine.seating import with_dealers_moved_on
from scorepad.engine.steps.extending import step_between
from scorepad.engine.steps.taking import take_step
from scorepad.engine.steps.undoing import without_step


class Outcome(NamedTuple):
    effect: Effect
    scoresheet: Scoresheet
    logged: Deal | None = None  # What a corrected or removed deal said, or what a step entered.


def outcome_of_saving(scoresheet: Scoresheet, request: SaveRequest, ledger: Ledger) -> Outcome:
    """Raises `RefusedError` for an impossible deal, and `ConflictError` for a disputed one."""
    number, deal, logged = request.number, request.deal, None
    if not isinstance(request.basis, AsStep):
        refuse_any(deal_problems(deal, scoresheet, number))
        effect = _unless_conflict(decide(scoresheet, request, ledger))
    elif ledger.token_came_with:
        effect = _unless_conflict(repeat(ledger, fingerprint(deal, scoresheet.scoring)))
    else:
        effect, deal, logged = take_step(scoresheet, number, deal, request.basis)
        refuse_any(deal_problems(deal, scoresheet, number))
    if effect in (Effect.AGREED, Effect.REPEATED):
        return Outcome(effect, scoresheet)
    deals = list(scoresheet.deals)
    if effect is Effect.CORRECTED:
        logged = deals[number - 1]
        is_a_program = isinstance(request.basis, AtVersion)
        if is_a_program and (step := step_between(logged, deal, scoresheet.scoring)):
            effect, logged = Effect.STEPPED, step
    replaced = 0 if effect is Effect.INSERTED else 1
    deals[number - 1 : number - 1 + replaced] = [deal]
    if len(deals) > MAX_DEALS:
        raise RefusedError(too_many_deals())
    saved = replace(scoresheet, deals=deals)
    if effect is Effect.INSERTED:
        saved = with_dealers_moved_on(scoresheet, saved, number)
    return Outcome(effect, saved, logged)


def outcome_of_removing(scoresheet: Scoresheet, request: RemoveRequest, ledger: Ledger) -> Outcome:
    deals, index = list(scoresheet.deals), request.number - 1
    if isinstance(request.basis, TheStep) and not ledger.token_came_with:
        left = without_step(scoresheet, request.number, request.basis.step)
        deals[index : index + 1] = [left] if left else []
        return Outcome(Effect.UNSTEPPED, replace(scoresheet, deals=deals))
    effect = _unless_conflict(decide_removal(scoresheet, request, ledger))
    if effect is Effect.REPEATED:
        return Outcome(effect, scoresheet)
    removed = deals.pop(index)
    shortened = replace(scoresheet, deals=deals)
    if not isinstance(request.basis, AtVersion):  # A program's deals keep the dealers it gave them.
        shortened = with_dealers_moved_on(scoresheet, shortened, request.number)
    return Outcome(effect, shortened, removed)


def fresh_warnings(before: Scoresheet, request: SaveRequest, scored: ScoredDeal) -> list[Problem]:
    """What to ask about. A step isn't asked again about what the deal held already."""
    further_down = _repeats_further_down(before, request, scored.entered)
    if not isinstance(request.basis, AsStep):
        return [*scored.warnings, *further_down]
    earlier = replay(before).deals[request.number - 1 : request.number]
    known = {(each.code, each.side) for deal in earlier for each in deal.warnings}
    known.add(("left_open", None))
    return [each for each in scored.warnings if (each.code, each.side) not in known] + further_down


def _repeats_further_down(before: Scoresheet, request: SaveRequest, deal: Deal) -> list[Problem]:
    """A correction can take a box or a contract that a later deal has, and so spoil that deal."""
    is_inserted = isinstance(request.basis, Before)
    later = before.deals[request.number - is_inserted :]
    if not later:
        return []
    after = replace(before, deals=[*before.deals[: request.number - 1], deal, *later])
    was, now = (replay(sheet).deals[-len(later) :] for sheet in (before, after))
    return [
        replace(each, text=_spoils(before, old.number, each.text))
        for old, new in zip(was, now, strict=True)
        for each in new.warnings
        if isinstance(each, RepeatWarning)
        and not any((known.code, known.side) == (each.code, each.side) for known in old.warnings)
    ]


def _spoils(scoresheet: Scoresheet, number: int, why: Text) -> Text:
    if scoresheet.scoring.has_dealer:
        return Text("This clashes with deal %(number)s: %(why)s", number=number, why=why)
    return Text("This clashes with round %(number)s: %(why)s", number=number, why=why)


def _unless_conflict(decision: Decision) -> Effect:
    if isinstance(decision, ConflictError):
        raise decision
    return decision
