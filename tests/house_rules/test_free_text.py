"""The free text of house rules, which the rules sheet prints under "How we play"."""

import pytest

from tests.support.matches import document

TYPED = " Loser makes <b>coffee</b> & tea.\r\n\r\n100% {{ no }} </textarea> talk \r\n"
KEPT = "Loser makes <b>coffee</b> & tea.\n\n100% {{ no }} </textarea> talk"


def printed(sheet):
    return [each.text for each in sheet.html.select(".our-words p")]


def printed_for(match):
    return printed(match.phone.open(f"{match.url}/rules"))


@pytest.fixture
def form(phone, api):
    return phone.open(f"/g/{api.key}/rules/for/kasino")


@pytest.fixture
def match(phone, api, form):
    form.press("Save", {"how_we_play": TYPED})
    return phone.open(f"/g/{api.key}/matches/new?game=kasino").press("Start the match")


def test_it_stays_text_with_its_line_breaks_wherever_it_is_shown(phone, api, form, match):
    assert printed_for(match) == printed(form.reload().follow("How to play")) == [KEPT]
    assert form.reload().inputs(".rules")["how_we_play"].strip() == KEPT
    assert "<b>coffee</b>" in phone.open(f"/g/{api.key}/rules").text
    phone.open(f"{match.url}/rules/edit").press("Save", {"how_we_play": ""})
    assert printed_for(match) == []
    assert "Before: Loser makes <b>coffee</b>" in phone.open(f"{match.url}/log").text


def test_a_match_and_its_rematch_keep_the_text_that_it_began_with(form, match):
    form.reload().press("Save", {"how_we_play": "Winner deals"})
    rematch = match.save_points(16, 2).press("Rematch")
    assert printed_for(match) == printed_for(rematch) == [KEPT]


def test_a_rematch_is_offered_under_the_new_text(form, match):
    form.reload().press("Save", {"how_we_play": "Winner deals"})
    rematch = match.save_points(16, 2).press("Rematch under")
    assert printed_for(rematch) == ["Winner deals"]


def test_a_game_of_ones_own_has_it_too(phone, api):
    form = phone.open(f"/g/{api.key}/rules/own-game?title=Whist")
    match = form.press("Save", {"how_we_play": TYPED}).press("Start the match")
    assert printed_for(match) == [KEPT]


def test_too_long_a_text_is_refused_and_stays_in_the_form(form):
    assert "At most 1,000 characters" in form.text
    longest = "abc\r\n" * 249 + "abcd"  # A line break counts as one.
    refused = form.press("Save", {"how_we_play": longest + "e"})
    assert refused.errors == ["Use at most 1,000 characters."]
    assert refused.inputs(".rules")["how_we_play"].endswith("abcde")
    assert not form.press("Save", {"how_we_play": longest}).errors


def test_it_travels_in_the_export(other_phone, api, match):
    restored = other_phone.open("/restore").press("Restore", {"file": api("GET /export").data})
    assert printed(other_phone.open(f"{restored.group_url}/rules/sheet/kasino")) == [KEPT]
    export = other_phone.client.get(f"{restored.group_url}/data/export.json").json
    assert export["matches"][0]["document"]["rules"]["how_we_play"] == KEPT


def test_a_program_gets_it_as_a_rule_and_must_give_text(api, match):
    assert api("POST /matches", document()).json["rules"]["how_we_play"] == KEPT
    for wrong in (7, ["a"], "a\x00", "a" * 1001):
        assert api("POST /matches", document(rules={"how_we_play": wrong})).status_code == 422
