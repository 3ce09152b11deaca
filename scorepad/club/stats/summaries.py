"""A ledger summed up as JSON whose size doesn't grow with the number of matches.

A phone keeps one for each table, and adds the results that it knows one by one. The table comes
out as the whole ledger would give it, but for what each of the earlier evenings gave.
"""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import Any, NamedTuple

from scorepad.club.stats.ledger import Account, Gain, Ledger
from scorepad.club.stats.results import StoredResult
from scorepad.club.stats.standings import FORM_LENGTH

Json = dict[str, Any]


class _Day(NamedTuple):
    day: date
    gain: Gain
    outcomes: list[bool]


def summary_of(ledger: Ledger, best_days: int | None) -> Json:
    matches = _summed_up(ledger.matches, None)
    return {
        "matches": matches,
        "days_left_out": len(ledger.matches.days) - len(matches["days"]),
        "accounts": [[key, _summed_up(each, best_days)] for key, each in ledger.accounts.items()],
    }


def ledger_from(summary: Json, results: Sequence[StoredResult], rank_by: str) -> Ledger:
    """`results` are those that the summary leaves out, oldest first."""
    ledger = Ledger(results, rank_by)
    ledger.days_left_out = summary["days_left_out"]
    ledger.matches = _joined(summary["matches"], ledger.matches)
    for player_id, account in summary["accounts"]:
        ledger.accounts[player_id] = _joined(account, ledger.accounts[player_id])
    return ledger


def _days_of(account: Account) -> list[_Day]:
    starts = account.played_before
    return [
        _Day(day, account.gains[index], account.outcomes[starts[index] : starts[index + 1]])
        for index, day in enumerate(account.days)
    ]


def _summed_up(account: Account, best_days: int | None) -> Json:
    """The last days stay as they are, since the form and the arrows are read from them."""
    days = _days_of(account)
    kept = _fewer(days[:-FORM_LENGTH], best_days) + days[-FORM_LENGTH:]
    return {
        "days": [[day.isoformat(), _as_json(gain), len(outcomes)] for day, gain, outcomes in kept],
        "won": sum(account.outcomes),
        "form": [int(won) for won in account.outcomes[-FORM_LENGTH:]],
        "went_home": len(account.went_home_on),
    }


def _fewer(days: list[_Day], best_days: int | None) -> list[_Day]:
    """One day in place of all; or only the best, the first of which takes the others' matches."""
    if not days:
        return []
    if not best_days:
        outcomes = [won for each in days for won in each.outcomes]
        return [_Day(days[-1].day, sum(each.gain for each in days), outcomes)]
    first, *others = sorted(days, key=lambda each: -each.gain)
    dropped = [won for each in others[best_days - 1 :] for won in each.outcomes]
    return [first._replace(outcomes=first.outcomes + dropped), *others[: best_days - 1]]


def _joined(summed_up: Json, account: Account) -> Account:
    form = [bool(won) for won in summed_up["form"]]
    won = summed_up["won"] - sum(form)
    lost = sum(played for _, _, played in summed_up["days"]) - len(form) - won
    outcomes = [True] * won + [False] * lost + form
    days = []
    for day, gain, played in summed_up["days"]:
        exact = Fraction(*gain) if isinstance(gain, list) else gain
        days.append(_Day(date.fromisoformat(day), exact, outcomes[:played]))
        outcomes = outcomes[played:]
    went_home_on = [days[0].day for _ in range(summed_up["went_home"])]
    joined = Account(went_home_on=went_home_on + account.went_home_on)
    for each in sorted(days + _days_of(account), key=lambda each: each.day):
        joined.add(*each)
    return joined


def _as_json(gain: Gain) -> float | list[int]:
    return [gain.numerator, gain.denominator] if isinstance(gain, Fraction) else gain
