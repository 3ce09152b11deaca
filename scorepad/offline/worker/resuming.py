"""Resumes each replay from a recent result, since Brython takes milliseconds to score a deal."""

from collections.abc import Callable

from scorepad.engine.replay import Result
from scorepad.engine.scoresheet import Scoresheet

_MOST_KEPT = 16
_UNDONE_AT_ONCE = 2  # An undo can drop this many: a deal, and the preview of the next.


def resuming(replay: Callable[[Scoresheet, Result | None], Result]) -> Callable[..., Result]:
    """Wraps `replay` with a cache of results. The bundle applies it for every caller."""
    kept: dict[str, list[Result]] = {}
    latest: tuple[Scoresheet, Result] | None = None  # One save asks for it several times.

    def resumed(sheet: Scoresheet) -> Result:
        nonlocal latest
        if latest and latest[0] is sheet:
            return latest[1]
        played = (sheet.game.key, sheet.preset.key, sheet.rules)
        frame = repr((played, sheet.sides, sheet.first_dealer, sheet.starting_totals))
        recent, length = kept.pop(frame, []), len(sheet.deals)
        nearest = sorted(recent, key=lambda each: abs(len(each.deals) - length))
        result = replay(sheet, nearest[0] if nearest else None)
        # The preview of a correction replays only the first deals, and must not lose the rest.
        longer = [each for each in recent if len(each.deals) > length + _UNDONE_AT_ONCE]
        kept[frame], latest = [result, *longer[-1:]], (sheet, result)
        if len(kept) > _MOST_KEPT:
            del kept[next(iter(kept))]
        return result

    return resumed
