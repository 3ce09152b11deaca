"""What sweeps score, where they can cancel out or stop at a total."""

from collections.abc import Iterator, Sequence

from scorepad.core.text import Text
from scorepad.engine.deal import Deal
from scorepad.engine.fields.field import Field
from scorepad.engine.lines import Line
from scorepad.engine.rules import Rules


def award_sweeps(
    lines: list[list[Line]], field: Field, deal: Deal, rules: Rules, totals: Sequence[int]
) -> None:
    """`totals` are from before the deal. Sweeps that give nothing get a line that says why."""
    if not rules["sweep_points"]:
        return
    sweeps, cap = field.column(deal), rules["sweep_cap"]
    cancelled = min(sweeps) if rules["sweeps_cancel"] else 0
    for side, made in enumerate(sweeps):
        if not made:
            continue
        total = max(totals) if rules["sweep_cap_scope"] == "table" else totals[side]
        if cap is not None and total >= cap:
            line = Line(field.key, Text("Sweeps don’t count from a total of %(cap)s", cap=cap), 0)
        elif made == cancelled:
            line = Line(field.key, Text("Sweeps cancel out"), 0)
        else:
            line = Line(field.key, field.label, (made - cancelled) * rules["sweep_points"])
        lines[side].append(line)


def idle_sweep_rules(rules: Rules, sides: int) -> Iterator[str]:
    """A cap at or past the target comes up only in an extra deal after a tie."""
    if rules["sweep_cap"] and rules["target"] and rules["sweep_cap"] >= rules["target"]:
        if rules["match_tie"] == "shared":
            yield "sweep_cap"
        if sides == 2:  # They are level, so the cap stops both or neither.
            yield "sweep_cap_scope"
