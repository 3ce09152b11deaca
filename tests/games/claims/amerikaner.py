from tests.games.effects import points_of


def nine_bid(sheet, lost=0):
    return points_of(sheet, {"bid": 9}, {"partner": True}, {"tricks": lost})


def tricks_are(sheet, tricks):
    return nine_bid(sheet, tricks - 9)[0] > 0 > nine_bid(sheet, tricks - 8)[0]


CLAIMS = {
    r"There are (\d+) tricks": tricks_are,
    r"Deal (\d+) cards each": tricks_are,
    r"both lose it\.$": lambda sheet: nine_bid(sheet)[:2] == (9, 9),
    r"bidder it counts double": lambda sheet: nine_bid(sheet)[:2] == (18, 9),
    r"partner it counts half": lambda sheet: nine_bid(sheet)[:2] == (9, 5),
    r"wins or loses (\d+)": lambda sheet, n: points_of(sheet, {"amerikaner": True})[0] == n,
}
