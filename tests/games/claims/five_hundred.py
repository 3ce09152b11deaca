from tests.games.effects import points_of

CLAIMS = {
    r"it costs (\d+)": lambda sheet, n: points_of(sheet, {"penalties": 1})[0] == -n,
    r"a bonus of (\d+)": lambda sheet, n: points_of(sheet, {"went_out": True})[0] == n,
}
