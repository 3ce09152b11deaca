"""The same match once more."""

from dataclasses import replace

from scorepad.engine.rules import Rules
from scorepad.engine.scoresheet import Scoresheet


def played_again(scoresheet: Scoresheet, set_aside: Rules | None) -> Scoresheet:
    """Unplayed, and with the rules that it had before anyone chose to play on."""
    return replace(
        scoresheet,
        rules={**scoresheet.rules, **(set_aside or {})},
        deals=[],
        ended=None,
        final_totals=None,
        starting_totals=None,
        named_winners=None,
    )
