"""Who pays whom, after matches that were played for stakes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from scorepad.standings.ranking.results import StoredResult


class Purse(NamedTuple):
    """Someone who pays or is paid: a player, or else the guest in a seat, counted from 1."""

    player_id: int | None
    seat: int | None = None


class Payment(NamedTuple):
    payer: Purse
    payee: Purse
    amount: Fraction


def winnings(results: Iterable[StoredResult]) -> dict[Purse, Fraction]:
    """Return what each has won or lost. The sum is 0, since a pot that was left is shared."""
    won: defaultdict[Purse, Fraction] = defaultdict(Fraction)
    for result in (each for each in results if each.is_for_stakes):
        totals = result.totals
        team_sizes = Counter(seat.side for seat in result.seats)
        for side, player_id, *_ in result.seats:
            purse = Purse(player_id) if player_id else Purse(None, seat=side + 1)
            won[purse] += Fraction(totals[side], team_sizes[side])
    return won


def payments(balances: Mapping[Purse, Fraction]) -> list[Payment]:
    """Settle the balances in fewer payments than there are people. Nobody both pays and is paid."""
    owes = {purse: -amount for purse, amount in balances.items() if amount < 0}
    is_owed = {purse: amount for purse, amount in balances.items() if amount > 0}
    found = []
    while owes:
        payer, payee = _next_pair(owes, is_owed)
        amount = min(owes[payer], is_owed[payee])
        found.append(Payment(payer, payee, amount))
        for left, purse in ((owes, payer), (is_owed, payee)):
            left[purse] -= amount
            if not left[purse]:
                del left[purse]
    return found


def _next_pair(
    owes: Mapping[Purse, Fraction], is_owed: Mapping[Purse, Fraction]
) -> tuple[Purse, Purse]:
    """Pick two whom one payment settles, or else the biggest loser and the biggest winner."""
    owed_exactly = {amount: purse for purse, amount in is_owed.items()}
    for payer, amount in owes.items():
        if amount in owed_exactly:
            return payer, owed_exactly[amount]
    return max(owes, key=owes.__getitem__), max(is_owed, key=is_owed.__getitem__)
