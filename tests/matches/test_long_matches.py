import gzip
import json
from random import Random

import pytest

from tests.support.matches import document, points
from tests.support.worker import page_data, stored_in


def started(api, deals, sides=2):
    chance = Random(1)
    played = [points(*(chance.randint(0, 99) for _ in range(sides))) for _ in range(deals)]
    path = api.start(document(*played, game="pad"))
    return path, f"/g/{api.key}{path}"


def update(phone, page):
    """As the page's scripts ask for it."""
    return phone.open(page.url, headers={"Scorepad-Holds": stored_in(page.html)["earlier"]})


@pytest.mark.parametrize("sides", [2, 12])
def test_an_update_at_990_deals_is_at_most_twice_one_at_12(api, phone, sides):
    short, long = (update(phone, phone.open(started(api, n, sides)[1])) for n in (12, 990))
    assert len(long.response.data) <= 2 * len(short.response.data)
    assert len(gzip.compress(long.response.data)) <= 2 * len(gzip.compress(short.response.data))


def test_the_earlier_deals_are_a_tap_away_and_can_be_corrected(api, phone):
    page = phone.open(started(api, 25)[1])
    assert [row["id"] for row in page.html.select(".sheet details")][::19] == ["deal-6", "deal-25"]
    whole = page.follow("All the deals")
    assert len(whole.html.select(".sheet details")) == 25
    assert "Correct deal 1" in whole.follow("Correct or remove").text


def test_an_update_has_every_deal_if_an_earlier_one_has_changed(api, phone):
    path, url = started(api, 25)
    page = phone.open(url)
    assert len(json.loads(page_data(update(phone, page).html)["later-deals"])) == 10
    api(f"PUT {path}/deals/3", points(1, 2), version=1)
    assert stored_in(update(phone, page).html)["document"]["deals"][2] == points(1, 2)
