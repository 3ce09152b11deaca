from tests.games.effects import ends_after, points_of


def one_gives(contract, key, sign=1):
    return lambda sheet, n: points_of(sheet, {key: 1}, contract=contract)[0] == sign * n


CLAIMS = {
    r"avoid tricks, which give (\d+)": one_gives("pass", "tricks"),
    r"the clubs, which give (\d+)": one_gives("clubs", "clubs"),
    r"the queens, which give (\d+)": one_gives("queens", "queens"),
    r"king of clubs, which gives (\d+)": one_gives("king", "king"),
    r"last trick, which gives (\d+)": one_gives("last_trick", "last_trick"),
    r"which take (\d+) off": one_gives("grand", "tricks", -1),
    r"Each pass gives (\d+)": one_gives("kabal", "passes"),
    r"all 13 give nothing": lambda sheet: (
        not any(points_of(sheet, {"clubs": 13}, contract="clubs"))
    ),
    r"all (\d+) contracts are played": ends_after,
}
