from dataclasses import replace
from random import Random

import pytest

from scorepad.demo.deals import played_out
from scorepad.engine.replay import replay
from scorepad.games.registry import GAMES, read_scoresheet
from tests.support.matches import NAMES


def outline(result):
    deals = [(deal.number, deal.counted, deal.dealer, deal.totals) for deal in result.deals]
    return deals, result.totals, result.winners, result.places, result.next_dealer


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_replay_that_goes_on_from_another_gives_the_same(game):
    chance, sides = Random(1), game.usual_lineup.sides
    document = {"game": game.key, "preset": game.fitting_preset(sides).key}
    unplayed = read_scoresheet(document | {"sides": [[name] for name in NAMES[:sides]]})
    sheet = played_out(unplayed, chance, most_deals=8)
    stock = [*sheet.deals, *(deal | {"dealer": 0} for deal in sheet.deals)]
    earlier = replay(sheet)
    for _ in range(30):
        deals, at = list(sheet.deals), chance.randint(0, len(sheet.deals))
        deals[at : at + chance.randint(0, 1)] = chance.sample(stock, chance.randint(0, 1))
        sheet = replace(sheet, deals=deals)
        earlier = replay(sheet, earlier)
        assert outline(earlier) == outline(replay(sheet))
