"""The page "What can my card take?", with no JavaScript."""

import pytest

from scorepad.house_rules.operations import save_rule_set
from scorepad.storage.models import RuleSet
from tests.support.matches import document

ASKING = "What can my card take?"


@pytest.fixture
def sheet_of(api, phone):
    def sheet_of(**terms):
        match = api("POST /matches", document(**terms)).json
        return phone.open(f"/g/{api.key}/matches/{match['id']}/rules")

    return sheet_of


def lay(page, *ranks):
    """Taps the cards, each of which is a button that adds itself to the form."""
    for rank in ranks:
        key = page.html.select_one(f"#captures button[value='{rank}']:not([disabled])")
        sent = page.inputs("#captures")
        sent.add(key["name"], key["value"])
        page = page.phone.open(page.url.partition("?")[0], query_string=sent)
    return page


def play(page, card):
    assert page.html.select_one(f"[name=card][value='{card}']")
    return page.press("Show what it takes", {"card": card})


def test_tapped_cards_are_answered_under_the_rules_of_the_match(sheet_of):
    sheet = sheet_of(rules={"ace_one_or_fourteen": True})
    page = play(lay(sheet.follow(ASKING), "A", "5", "8"), "A")
    assert page.texts("#taken :is(h2, li)") == [
        *("As 14 It takes", "8+5+A A sweep!"),
        *("As 1 It takes", "A"),
    ]
    assert play(page, "10D").texts("#taken h2") == ["As 16 It takes nothing"]
    assert lay(page, "K").texts("#taken li") == ["8+5+A", "K+A", "A"]
    assert page.follow("Clear").inputs("#captures").to_dict() == {}
    assert page.follow("Kasino").url == sheet.url


@pytest.mark.parametrize(
    ("game", "variant", "taken"),
    [("kasino", "swedish", "2"), ("mulle", "glimne", "K+2 A sweep!"), ("krypkasino", "", "2")],
)
def test_the_sheet_before_a_match_leads_to_it_with_its_variant(phone, game, variant, taken):
    page = lay(phone.open(f"/rules/sheet/{game}?variant={variant}").follow(ASKING), "K", "2")
    card = "2S" if page.html.select("[value='2S']") else "2"
    assert play(page, card).texts("#taken li") == [taken]


def test_a_watcher_can_ask_under_the_groups_house_rules(group, phone):
    ours = RuleSet(group_id=group.id, game="kasino", preset="swedish")
    save_rule_set(ours, "Ours", {"five_of_spades_clears": True, "sweep_points": 0}, True)
    page = phone.open(f"/g/{group.view_key}/rules/sheet/kasino").follow(ASKING)
    assert play(lay(page, "K", "9"), "5S").texts("#taken li") == ["K+9 The whole table!"]


def test_many_captures_are_folded_and_a_full_table_takes_no_more(sheet_of):
    table = ["10", "9", "8", "7", "6", "5", "4", "3", "3", "2", "A", "A"]
    page = play(lay(sheet_of().follow(ASKING), *table), "2S")
    assert (len(page.texts("#taken > ul > li")), page.texts("summary")) == (3, ["32 more ways"])
    assert len(set(page.texts("#taken li"))) == 35
    assert not page.html.select("button[name=table]:not([disabled])")


@pytest.mark.parametrize(
    ("table", "card", "message", "kept"),
    [
        (["7", "<b>"], "7", "“<b>” is not a card.", 1),
        (["7", ""], "", "“” is not a card.", 1),
        (["7"], "11S", "“11S” is not a card.", 1),
        (["7"] * 4, "7", "7: 5 are counted, but the pack has 4.", 4),
        (["2", "3", "4", "5"] * 50, "", "The table can have at most 12 cards.", 13),
    ],
)
def test_impossible_cards_get_a_message_and_the_rest_stay(phone, table, card, message, kept):
    page = phone.open("/rules/sheet/kasino/captures", query_string={"table": table, "card": card})
    assert (page.status, len(page.inputs("#captures").getlist("table"))) == (400, kept)
    assert page.errors[0].startswith(message)


def test_a_game_without_captures_has_no_such_page(sheet_of):
    sheet = sheet_of(game="canasta")
    assert ASKING not in sheet.text
    assert sheet.phone.open(sheet.url.replace("/rules", "/captures")).status == 404
