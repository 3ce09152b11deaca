import re

from scorepad.engine.checks import deal_problems
from tests.games.effects import ends_after, played, points_of
from tests.support.matches import deal

SAID_IN_WORDS = {"pack_size"}


def gives(sheet, bid, tricks, points):
    return points_of(sheet, {"bid": bid, "tricks": tricks})[0] == points


def first_cards(sheet):
    return sheet.scoring.display.about_next_deal(played(sheet).board, None)["cards"]


def bids_that_add_up_warn(sheet):
    bids = deal({"bid": first_cards(sheet)}, *[{}] * len(sheet.sides[1:]), open=True)
    return bool(played(sheet, bids).deals[0].warnings)


def faults(page, sheet):
    """The pack on the sheet must allow an equal share of tricks, and no more."""
    share = int(re.search(r"The pack has (\d+) cards", page.text)[1]) // len(sheet.sides)
    deals = (deal({"tricks": n}, *[{}] * len(sheet.sides[1:])) for n in (share, share + 1))
    if [bool(deal_problems(each, sheet, 1)) for each in deals] != [False, True]:
        yield "gives the wrong size of pack"


CLAIMS = {
    r"Deal (\d+) cards? each": lambda sheet, cards: first_cards(sheet) == cards,
    r"a bid of (\d+) gives (\d+)": lambda sheet, bid, points: gives(sheet, bid, bid, points),
    r"A bid of 0 that is met gives (\d+)": lambda sheet, points: gives(sheet, 0, 0, points),
    r"taking 1 gives (\d+)": lambda sheet, points: gives(sheet, 0, 1, points),
    r"taking 1 gives [−-](\d+)": lambda sheet, points: gives(sheet, 0, 1, -points),
    r"may not (?:make the bids )?add up|changes theirs": bids_that_add_up_warn,
    r"ends after (\d+) deals": ends_after,
}
