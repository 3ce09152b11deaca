from tests.games.effects import played, points_of
from tests.support.matches import deal


def rounds(sheet, **boxes):
    others = [{}] * (len(sheet.sides) - 1)
    return [deal({"box": box, "score": score}, *others) for box, score in boxes.items()]


def upper_section(sheet, total):
    """Puts the whole sum in one box. That works because scoring doesn't check a deal."""
    return played(sheet, *rounds(sheet, ones=total)).totals[0] - total


def scenes(sheet):
    yield rounds(sheet, ones=3, twos=6, threes=9, fours=12, fives=15, sixes=18)
    yield rounds(sheet, ones=4, twos=6, threes=9, fours=12, fives=15, sixes=18)


CLAIMS = {
    r"add up to (\d+) or more, you get a bonus of (\d+)": lambda sheet, least, bonus: (
        (upper_section(sheet, least - 1), upper_section(sheet, least)) == (0, bonus)
    ),
    r"in any free box": lambda sheet: not played(sheet, *rounds(sheet, pair=4)).deals[0].warnings,
    r"first free box": lambda sheet: played(sheet, *rounds(sheet, pair=4)).deals[0].warnings,
    r"is a Yatzy, and gives (\d+)": lambda sheet, n: (
        points_of(sheet, {"box": "yatzy", "score": n})[0] == sheet.scoring.scores["yatzy"][0]
    ),
}
