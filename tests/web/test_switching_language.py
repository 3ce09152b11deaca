"""Changing language on a page that answered a form keeps the page, and what was entered."""

from tests.support.matches import EIGHT_FOUR_INPUTS


def test_a_refused_deal_comes_back_in_the_other_language(phone):
    refused = phone.start().press("Save deal", EIGHT_FOUR_INPUTS | {"sweeps-0": "many"})
    swedish = refused.press("Norsk").press("Svenska")
    assert (swedish.html.html["lang"], swedish.totals) == ("sv", [0, 0])
    assert swedish.errors
    assert swedish.errors != refused.errors
    assert swedish.press("English").press("Save deal", {"sweeps-0": "2"}).totals == [8, 4]


def test_a_deal_that_was_asked_about_is_not_saved_by_it(phone):
    asked = phone.start().press("Save deal", {"entry": "points", "points-0": 1, "points-1": 0})
    norwegian = asked.press("Norsk")
    assert (norwegian.totals, norwegian.inputs()["points-0"]) == ([0, 0], "1")
    assert norwegian.texts("#deal .warning")


def test_any_other_refused_form_keeps_what_was_typed(phone):
    swedish = phone.start("Bo", "bo").press("Svenska")
    assert (swedish.status, swedish.inputs("#setup")["seat-1"]) == (422, "bo")


def test_a_form_without_its_csrf_token_is_not_sent_again(phone):
    match = phone.start()
    sent = EIGHT_FOUR_INPUTS | {"deal_action": match.inputs()["deal_action"]}
    forged = phone.post(f"{match.url}/deals", sent)
    after = forged.press("Norsk")
    assert (after.url, after.totals) == (match.url, [0, 0])


def test_a_pasted_sheet_that_was_refused_outlasts_a_change_of_language(phone):
    form, pasted = phone.open(f"{phone.start().group_url}/data/import"), "Date,Kari\n2024-03-28,x"
    refused = form.press("Show what", {form.html.select_one("textarea")["name"]: pasted})
    assert refused.status == 422
    again = refused.press("Norsk")
    assert again.html.html["lang"] == "nb"
    assert again.html.select_one("textarea").text.strip() == pasted
