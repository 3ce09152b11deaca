from tests.games.effects import played, points_of
from tests.support.matches import deal, points


def after(sheet, total, *tallies):
    others = len(sheet.sides) - 1
    then = [deal(tally, *[{}] * others) for tally in tallies]
    return played(sheet, points(total, *[0] * others), *then)


def scenes(sheet):
    """Two who have both made a Chicago are level at the target."""
    others = [{}] * (len(sheet.sides) - 2)
    made, level = {"chicago": "made"}, sheet.scoring.target or 0
    yield [
        deal(made, {}, *others),
        deal({}, made, *others),
        points(level, level, *map(len, others)),
    ]


def barred_from(sheet, limit):
    boards = (after(sheet, total).board for total in (limit - 1, limit))
    return [0 in sheet.scoring.display.about_next_deal(b, None)["no_exchange"] for b in boards] == [
        0,
        1,
    ]


def call_takes(sheet, least):
    calls = (after(sheet, total, {"chicago": "failed"}) for total in (least - 1, least))
    return [(bool(each.deals[-1].warnings), each.totals[0]) for each in calls] == [(1, 0), (0, 0)]


def only_a_caller_wins(sheet, target):
    waiting = after(sheet, target)
    return not waiting.finished and after(sheet, target, {"chicago": "made"}).winners == (0,)


CLAIMS = {
    r"two pairs give (\d+)": lambda sheet, n: points_of(sheet, {"first_hand": "two_pairs"})[0] == n,
    r"The last trick gives (\d+)": lambda sheet, n: points_of(sheet, {"last_trick": True})[0] == n,
    r"take all five and win (\d+)": lambda sheet, n: points_of(sheet, {"chicago": "made"})[0] == n,
    r"begins the deal with (\d+) or more": barred_from,
    r"It takes (\d+) points to call it": call_takes,
    r"who has made a Chicago has (\d+) or more": only_a_caller_wins,
}
