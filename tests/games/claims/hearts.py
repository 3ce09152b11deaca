from tests.games.effects import points_of

MOON = {"hearts": 13, "spade_queen": True}

CLAIMS = {
    r"each one that you take gives (\d+)": lambda sheet, n: points_of(sheet, {"hearts": 1})[0] == n,
    r"queen of spades, who gives (\d+)": lambda sheet, n: (
        points_of(sheet, {"spade_queen": True})[0] == n
    ),
    r"who takes (\d+) off": lambda sheet, n: points_of(sheet, {"diamond_jack": True})[0] == -n,
    r"each of the others gets (\d+)": lambda sheet, n: points_of(sheet, MOON)[:2] == (0, n),
    r"take (\d+) off their own": lambda sheet, n: (
        points_of(sheet, MOON | {"subtracts": True})[:2] == (-n, 0)
    ),
}
