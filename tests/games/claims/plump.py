from tests.games.effects import ends_after, played, points_of
from tests.support.matches import deal


def gives(sheet, bid, tricks, points):
    return points_of(sheet, {"bid": bid, "tricks": tricks})[0] == points


def first_cards(sheet):
    return sheet.scoring.display.about_next_deal(played(sheet).board, None)["cards"]


def bids_that_add_up_warn(sheet):
    bids = deal({"bid": first_cards(sheet)}, *[{}] * len(sheet.sides[1:]), open=True)
    return bool(played(sheet, bids).deals[0].warnings)


CLAIMS = {
    r"Deal (\d+) cards? each": lambda sheet, cards: first_cards(sheet) == cards,
    r"a bid of (\d+) gives (\d+)": lambda sheet, bid, points: gives(sheet, bid, bid, points),
    r"A bid of 0 that is met gives (\d+)": lambda sheet, points: gives(sheet, 0, 0, points),
    r"taking 1 gives (\d+)": lambda sheet, points: gives(sheet, 0, 1, points),
    r"taking 1 gives [−-](\d+)": lambda sheet, points: gives(sheet, 0, 1, -points),
    r"may not (?:make the bids )?add up|changes theirs": bids_that_add_up_warn,
    r"ends after (\d+) deals": ends_after,
}
