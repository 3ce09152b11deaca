import re

from tests.games.effects import played, scores
from tests.support.matches import points

CLAIMS = {r"are a canasta of wild cards": lambda sheet: scores(sheet, "wild_canastas")}

SAID_IN_WORDS = {"minimum_below_zero", "first_minimum", "second_minimum", "third_minimum"}
SAID_IN_WORDS |= {"second_minimum_from", "third_minimum_from"}


def minimum_at(sheet, total):
    board = played(sheet, points(total, *range(len(sheet.sides) - 1))).board
    return sheet.scoring.display.about_next_deal(board, None)["opening_minimums"][0]


def faults(page, sheet):
    """The opening minimums on the sheet must be right on both sides of every step."""
    text, rules = page.text.replace(",", ""), sheet.scoring.rules
    said = {-1: int(re.search(r"Below 0 it is (\d+)\.", text)[1])}
    said |= {int(total): int(n) for total, n in re.findall(r"From (\d+): (\d+)\.", text)}
    steps = [start for key, start in rules.items() if key.endswith("_from") and start]
    below_target = [start for start in steps if start < (rules["target"] or start + 1)]
    for step in {0, *below_target, *said} - {-1}:
        for total in (step - 1, step) if step <= (rules["target"] or step) else (step,):
            if said[max(start for start in said if start <= total)] != minimum_at(sheet, total):
                yield f"has the wrong opening minimum at {total}"
