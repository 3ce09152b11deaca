"""What sweeps score, where they can cancel out or stop at a total."""

from collections.abc import Iterator, Sequence

from scorepad.engine.rules import Rules


def sweep_points(rules: Rules, sweeps: Sequence[int], totals: Sequence[int]) -> list[int]:
    """For each side, given the totals before the deal."""
    cancelled = min(sweeps) if rules["sweeps_cancel"] else 0
    cap = rules["sweep_cap"]
    capped = [cap is not None and total >= cap for total in totals]
    if rules["sweep_cap_scope"] == "table":
        capped = [any(capped)] * len(capped)
    return [
        0 if is_capped else (made - cancelled) * rules["sweep_points"]
        for made, is_capped in zip(sweeps, capped, strict=True)
    ]


def idle_sweep_rules(rules: Rules, sides: int) -> Iterator[str]:
    """A cap at or past the target comes up only in an extra deal after a tie."""
    if rules["sweep_cap"] and rules["target"] and rules["sweep_cap"] >= rules["target"]:
        if rules["match_tie"] == "shared":
            yield "sweep_cap"
        if sides == 2:  # They are level, so the cap stops both or neither.
            yield "sweep_cap_scope"
