"""The pages that read a match's deals, when some are partly in or disputed."""

import pytest

from tests.api.test_parts import ENDED, OTHER, skyjo
from tests.support.matches import deal

OF_THE_MATCH = (
    *("", "/display", "/options", "/sheet", "/rules", "/rules/edit", "/log", "/details"),
    *("/seats", "/leave", "/winners", "/send", "/print", "/deals/1", "/deals/2", "/deals/2/insert"),
)
OF_THE_GROUP = ("", "/history", "/standings", "/standings/snapshot.json", "/records")


@pytest.mark.parametrize("last", [OTHER, {"cards": 100}], ids=["under way", "played past them"])
def test_every_page_opens_and_none_counts_a_deal_that_waits(api, phone, last):
    match = api.start(skyjo(deal(OTHER, None), deal(ENDED, ENDED, disputed=True)))
    api(f"PUT {match}/deals/1", deal(ENDED, None), version=1)
    saved = api(f"PUT {match}/deals/3", deal(ENDED, last)).json
    assert saved["result"]["totals"] == [3, last["cards"]]
    group = api.group["url"].rstrip("/")
    pages = [saved["url"] + each for each in OF_THE_MATCH] + [group + each for each in OF_THE_GROUP]
    pages.append(f"{group}/evenings/{saved['played_on']}")
    assert {page: phone.open(page).status for page in pages} == dict.fromkeys(pages, 200)
    assert phone.open(saved["url"]).totals == [3, last["cards"]]


@pytest.mark.parametrize("waiting", [deal(ENDED, None), deal(ENDED, ENDED, disputed=True)])
def test_a_removed_deal_that_waited_is_put_back_as_it_was(api, phone, waiting):
    match = api.start(skyjo(waiting, deal(ENDED, OTHER)))
    log = phone.open(api(f"DELETE {match}/deals/1", version=1).json["url"] + "/log")
    log.press(log.texts("form[action$=restore] button")[0])
    assert api(f"GET {match}").json["deals"] == [waiting, deal(ENDED, OTHER)]


def test_restoring_a_corrected_tally_keeps_one_that_has_come_since(api, phone):
    match = api.start(skyjo(deal(ENDED, None)))
    api(f"PUT {match}/deals/1", deal(ENDED | {"cards": 9}, None), version=1)
    log = phone.open(api(f"PUT {match}/deals/1", deal(None, OTHER)).json["url"] + "/log")
    log.press(log.texts("form[action$=restore] button")[0])
    assert api(f"GET {match}").json["deals"] == [deal(ENDED, OTHER)]
