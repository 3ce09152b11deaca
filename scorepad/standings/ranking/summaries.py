"""A ledger summed up as JSON whose size doesn't grow with the number of matches.

A phone keeps one summary for each table, and adds the results that it knows itself. The table comes
out the same as from the whole ledger, except that it can't list each earlier evening.
"""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import Any, NamedTuple

from scorepad.standings.ranking.ledger import Account, Ledger
from scorepad.standings.ranking.results import StoredResult
from scorepad.standings.ranking.standings import FORM_LENGTH
from scorepad.standings.ranking.ways import Gain

Json = dict[str, Any]


class _Day(NamedTuple):
    day: date
    gain: Gain
    outcomes: list[bool]


def summary_of(ledger: Ledger, best_days: int | None = None, form_from: date = date.max) -> Json:
    """Sum up a ledger, merging each player's earlier days into as few as the ranking needs.

    The last day is not merged, since the arrows compare with the table before it. Nor are a
    player's last few days from `form_from` on, so that the recent form stays right when a result is
    added between them.
    """
    apart_from = min([form_from, *ledger.matches.days[-1:]])
    numbers: dict[date, int] = {}  # Each day is written out once.

    def summed_up(account: Account, best: int | None) -> list[Any]:
        days = _days_of(account)
        first_apart = max(bisect_left(account.days, apart_from), len(days) - FORM_LENGTH)
        kept = [
            [numbers.setdefault(day, len(numbers)), _as_json(gain), len(outcomes)]
            for day, gain, outcomes in _merged(days[:first_apart], best) + days[first_apart:]
        ]
        form = "".join(str(int(won)) for won in account.outcomes[-FORM_LENGTH:])
        return [kept, sum(account.outcomes), form, len(account.went_home_on)]

    matches = summed_up(ledger.matches, None)
    return {
        "matches": matches,
        "days_left_out": len(ledger.matches.days) - len(matches[0]),
        "accounts": [[key, summed_up(each, best_days)] for key, each in ledger.accounts.items()],
        "days": [day.isoformat() for day in numbers],
    }


def ledger_from(summary: Json, results: Sequence[StoredResult], rank_by: str) -> Ledger:
    """Rebuild a ledger from a summary and the `results` that it leaves out, oldest first."""
    ledger, days = Ledger(results, rank_by), [date.fromisoformat(day) for day in summary["days"]]
    ledger.days_left_out = summary["days_left_out"]
    ledger.matches = _joined(summary["matches"], days, ledger.matches)
    for player_id, account in summary["accounts"]:
        ledger.accounts[player_id] = _joined(account, days, ledger.accounts[player_id])
    return ledger


def _days_of(account: Account) -> list[_Day]:
    starts = account.played_before
    return [
        _Day(day, account.gains[index], account.outcomes[starts[index] : starts[index + 1]])
        for index, day in enumerate(account.days)
    ]


def _merged(days: list[_Day], best_days: int | None) -> list[_Day]:
    """Merge the days into one, or with `best_days` keep only the best.

    The matches of the dropped days move to the best day, so that they still count as played.
    """
    if not days:
        return []
    if not best_days:
        outcomes = [won for each in days for won in each.outcomes]
        return [_Day(days[-1].day, sum(each.gain for each in days), outcomes)]
    first, *others = sorted(days, key=lambda each: -each.gain)
    dropped = [won for each in others[best_days - 1 :] for won in each.outcomes]
    return [first._replace(outcomes=first.outcomes + dropped), *others[: best_days - 1]]


def _joined(summed_up: list[Any], dates: list[date], account: Account) -> Account:
    """Unpack a summed-up account, and add the days of `account` to it."""
    kept, won, written_form, went_home = summed_up
    form = [each == "1" for each in written_form]
    won_earlier = won - sum(form)
    lost_earlier = sum(played for _, _, played in kept) - len(form) - won_earlier
    outcomes = [True] * won_earlier + [False] * lost_earlier + form
    days = []
    for number, gain, played in kept:
        exact = Fraction(*gain) if isinstance(gain, list) else gain
        days.append(_Day(dates[number], exact, outcomes[:played]))
        outcomes = outcomes[played:]
    joined = Account(went_home_on=[days[0].day for _ in range(went_home)] + account.went_home_on)
    for each in sorted(days + _days_of(account), key=lambda each: each.day):
        joined.add(*each)
    return joined


def _as_json(gain: Gain) -> float | list[int]:
    return [gain.numerator, gain.denominator] if isinstance(gain, Fraction) else gain
