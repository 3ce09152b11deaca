"""The errors that say why an action is not carried out."""

from scorepad.core.problems import ConflictError, Problem, RefusedError, StaleError, TooLateError
from scorepad.core.text import Text


class QueriedError(RefusedError):
    """The deal is legal but unusual, so the player must confirm it before it is saved."""


def token_reused() -> ConflictError:
    text = Text("This form has already been saved, with other entries.")
    return ConflictError(Problem("token_reused", text))


def stale_version() -> StaleError:
    text = Text("The match has changed in the meantime. Look again, and try once more.")
    return StaleError(Problem("stale_version", text))


def players_changed() -> QueriedError:
    text = Text(
        "The players have changed. Check that everything is under the right name. "
        "If someone is missing, add them from the menu first."
    )
    return QueriedError(Problem("seats_changed", text))


def deal_changed(number: int) -> ConflictError:
    text = Text("Deal %(number)s has been changed or removed in the meantime.", number=number)
    return ConflictError(Problem("deal_changed", text, deal=number))


def deal_differs(number: int) -> ConflictError:
    text = Text("Deal %(number)s is already saved, and says something else.", number=number)
    return ConflictError(Problem("deal_differs", text, deal=number))


def deal_finished(number: int) -> ConflictError:
    text = Text("Deal %(number)s has been finished in the meantime.", number=number)
    return ConflictError(Problem("deal_finished", text, deal=number))


def deal_doubled(number: int) -> ConflictError:
    text = Text(
        "Another phone has just saved the same as deal %(number)s. "
        "Drop yours, unless it really is another deal.",
        number=number,
    )
    return ConflictError(Problem("deal_doubled", text, deal=number))


def step_doubled(number: int) -> ConflictError:
    text = Text("Another phone has just saved the same. Drop yours, unless it happened twice.")
    return ConflictError(Problem("step_doubled", text, deal=number))


def match_over(number: int) -> TooLateError:
    text = Text("The match is over, so it takes no new deal.")
    return TooLateError(Problem("match_over", text, deal=number))


def only_final_totals(number: int) -> ConflictError:
    text = Text("Only the final totals are known.")
    return ConflictError(Problem("match_over", text, deal=number))


def not_the_next_deal(number: int, upcoming: int) -> TooLateError:
    text = Text("The next deal is number %(number)s.", number=upcoming)
    return TooLateError(Problem("not_the_next_deal", text, deal=number))


def not_the_last_deal(number: int) -> ConflictError:
    text = Text("Deal %(number)s is no longer the last, so it was not undone.", number=number)
    return ConflictError(Problem("not_the_last_deal", text))
