"""The editor, used without JavaScript."""

from random import Random

import pytest

from scorepad.games.pad.blocks import Blocks
from scorepad.games.pad.examples import random_deal
from scorepad.games.pad.ready_made import READY_MADE
from scorepad.games.pad.rules import COLLECTING, DROPS, MARK_COUNT, ROWS, TWISTS
from scorepad.house_rules.editor.draft import name_of
from scorepad.house_rules.operations import rule_sets, save_rule_set
from scorepad.i18n.words import say
from scorepad.storage.models import RuleSet
from tests.games.test_cases import CASES
from tests.support.matches import document, score

BUTTONS = {
    "twists": TWISTS,
    "drops": DROPS,
    "collecting": COLLECTING,
    "mark_count": MARK_COUNT,
}


def send(page, edit, typed=None):
    """Presses the button with this value."""
    assert page.html.select(f'#editor button[value="{edit}"]'), f"No button for {edit}"
    inputs = page.inputs("#editor")
    for name, value in (typed or {}).items():
        assert page.html.select(f'#editor [name="{name}"]'), f"The form has no {name}"
        inputs[name] = value
    inputs["edit"] = edit
    return page.phone.post(page.html.find(id="editor")["action"], inputs)


def points(page):
    return page.texts("#points")[0]


def errors_at(page, block):
    return page.texts(f'[data-block="{block}"] .error')


@pytest.fixture
def listed(phone, api):
    return phone.open(f"/g/{api.key}/rules")


@pytest.fixture
def blank(phone, api):
    return phone.open(f"/g/{api.key}/rules/own-game")


@pytest.fixture
def skyjo(phone, api):
    return phone.open(f"/g/{api.key}/rules/for/pad?variant=skyjo")


def saved(api):
    return api("GET /export").json["rule_sets"]


def as_typed(value):
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return {None: "", False: "", True: "y"}[value] if type(value) not in (int, str) else str(value)


def build(page, preset):
    """Adds and fills in the preset's blocks. Returns the editor's key for each of the preset's."""
    rules, keys = preset.rules, {}
    typed = {key: rules[key] for key in ("wins", "target", "deal_limit", "match_tie")}
    typed |= {key: rules[key] for key in ("round_names", "out_from")}
    blocks = {}
    for index, row in enumerate(ROWS.read(rules)):
        page = send(page, f"add:{row['kind']}")
        options = row.pop("options", [])
        for _ in options[2:]:
            page = send(page, f"option:rows.{index}.options")
        blocks[f"rows.{index}"] = row
        blocks |= {f"rows.{index}.options.{n}": option for n, option in enumerate(options)}
    for path, block in blocks.items():
        block["name"] = name_of(block)
        keys[block.pop("key")] = page.inputs("#editor")[f"{path}.key"]
    for key, rule in BUTTONS.items():
        value = rule.read(rules) or []
        for index, block in enumerate(value if isinstance(value, list) else [value]):
            page = send(page, f"add:{key}")
            rows = {part: keys[block[part]] for part in ("mark", "number") if part in block}
            blocks[f"{key}.{index}" if isinstance(value, list) else key] = block | rows
    if last := Blocks(rules).last_name:
        page = send(page, "add:last_name")
        typed["last_name.name"] = say(last)
    typed |= {f"{path}.{part}": v for path, block in blocks.items() for part, v in block.items()}
    typed = {name: as_typed(value) for name, value in typed.items()}
    assert not page.press("Save", typed | {"title": f"Our {preset.key}"}).errors
    return keys


def matches_of(preset):
    """Its worked matches, and a long one at random."""
    worked = [each for each in CASES if each["match"].get("preset") == preset.key]
    yield from (each["match"] for each in worked if each["expect"] != "error")
    sides, blocks, chance = range(preset.sides[0]), Blocks(preset.rules), Random(preset.key)
    deals = [
        random_deal(blocks, len(sides), sides, chance)
        if blocks.rows
        else {"tallies": [{"points": chance.randint(0, 40)} for _ in sides]}
        for _ in range(30)
    ]
    yield document(*deals, game="pad", preset=preset.key, sides=[[None] for _ in sides])


def with_keys(keys, deal):
    tallies = [{keys.get(k, k): keys.get(v, v) for k, v in t.items()} for t in deal["tallies"]]
    return deal | {"tallies": tallies}


def outcome(match):
    result = score(match)
    by_deal = [(deal["counted"], deal["points"]) for deal in result["deals"]]
    return by_deal, result["finished"], result["winners"], result["places"]


def test_each_ready_made_game_can_be_built_from_nothing_and_scores_the_same(api, blank):
    keys = [build(blank, preset) for preset in READY_MADE]
    assert len(keys) == 25
    for preset, its_keys, built in zip(READY_MADE, keys, saved(api), strict=True):
        for match in matches_of(preset):
            deals = [with_keys(its_keys, deal) for deal in match["deals"]]
            rules = built["changes"] | match.get("rules", {})
            ours = match | {"preset": "standard", "rules": rules, "deals": deals}
            assert outcome(ours) == outcome(match), preset.key


def test_a_ready_made_game_that_is_saved_as_it_is_has_no_changes_and_its_own_default(api, phone):
    phone.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "sv"
    for preset in READY_MADE:
        phone.open(f"/g/{api.key}/rules/for/pad?variant={preset.key}").press("Spara")
    found = [(each["preset"], each["changes"], each["is_default"]) for each in saved(api)]
    assert found == [(preset.key, {}, True) for preset in READY_MADE]


def test_house_rules_for_a_ready_made_game_leave_the_plain_pad_alone(api, skyjo):
    listed = skyjo.press("Save", {"twists.0.times": "3", "rows.1.name": "<b>Sum</b>"})
    assert listed.texts(".rule-sets small")[0].startswith("Skyjo")
    again = skyjo.reload()
    assert (again.texts("h1"), points(again)) == (["Skyjo · Our rules"], "+24 +21 +3")
    assert again.texts("#tried small") == ["Ended the round", "<b>Sum</b>"]
    assert api("POST /matches", document(game="pad")).json["preset"] == "standard"
    again.follow("Make another").press("Save")
    assert [each["is_default"] for each in saved(api)] == [False, True]


def test_the_deal_to_try_follows_the_draft_and_nothing_is_saved(api, skyjo):
    cards = {"try.cards.0": "10", "try.cards.1": "10", "try.cards.2": "−2"}
    tried = skyjo.press("Try it", cards)
    assert points(tried) == "+20 +10 −2"
    assert "not alone lowest: Cards × 2" in tried.texts("#outcome")[0]
    broken = tried.press("Try it", {"twists.0.times": "many"})
    assert "can’t be scored yet" in broken.text
    assert points(broken.press("Try it", {"twists.0.times": "3"})) == "+30 +10 −2"
    assert points(send(tried, "remove:twists.0")) == "+10 +10 −2"
    assert saved(api) == []


def test_enter_in_a_box_neither_saves_nor_changes_the_draft(api, skyjo):
    first = skyjo.html.select_one("#editor button")
    entered = send(skyjo, first["value"], {"target": "50"})
    assert (entered.inputs("#editor")["target"], saved(api)) == ("50", [])
    assert len(entered.html.select(".block")) == len(skyjo.html.select(".block"))


@pytest.mark.parametrize(
    ("typed", "block", "message"),
    [
        ({"rows.1.least": "9", "rows.1.most": "2"}, "rows.1", "The most can’t be less"),
        ({"rows.1.table": "0, 1, x"}, "rows.1", "Use a whole number"),
        ({"rows.1.name": "ended the round"}, "rows.1", "is used twice"),
        ({"twists.0.times": "1"}, "twists.0", "This changes nothing"),
        ({"out_from": "30"}, "target", "can’t have a target too"),
        ({"rows.1.most": "0"}, "target", "no total can reach 100"),
    ],
)
def test_a_refusal_stands_at_its_block_and_the_draft_is_kept(api, skyjo, typed, block, message):
    refused = skyjo.press("Save", typed)
    assert (refused.status, refused.errors, saved(api)) == (422, errors_at(refused, block), [])
    assert message in refused.errors[0]
    assert typed.items() <= refused.inputs("#editor").to_dict().items()


def test_a_block_whose_row_is_removed_is_refused_until_it_gets_another(skyjo):
    refused = send(send(skyjo, "remove:rows.0"), "add:mark").press("Save", {"rows.1.name": "Last"})
    assert errors_at(refused, "twists.0") == ["The mark that this uses is gone. Choose another."]
    assert not refused.press("Save", {"twists.0.mark": "mark_1"}).errors


def test_a_game_can_start_from_a_ready_made_one_or_from_the_groups_own(api, blank):
    blank.press("Yaniv", {"title": "Mormor"}).press("Save", {"drops.0.to": "100"})
    blank.reload().press("Mormor").press("Save", {"title": "Stugan"})
    first, second = (each["changes"] for each in saved(api))
    assert (first["out_from"], first["drops"]) == (201, [{"at": 200, "to": 100}])
    assert second == first | {"title": "Stugan"}


def test_two_phones_keep_each_others_changes_and_hear_of_a_clash(api, skyjo, other_phone):
    mine = skyjo.press("Save").follow("Our rules")
    theirs = other_phone.open(mine.url)
    theirs.press("Save", {"target": "50", "twists.0.times": "3"})
    clash = send(mine, "add:drops").press(
        "Save", {"drops.0.at": "40", "drops.0.to": "0", "twists.0.times": "4"}
    )
    assert (clash.status, len(clash.errors)) == (409, 1)
    clash.press("Save")
    [changes] = (each["changes"] for each in saved(api))
    assert (changes["target"], changes["twists"][0]["times"], len(changes["drops"])) == (50, 4, 1)


def test_changing_or_deleting_a_game_leaves_its_matches_as_they_were(api, listed, blank):
    match = blank.press("Uno", {"title": "Mormor"}).press("Save").press("Start the match")
    address = f"GET /matches/{match.url.rpartition('/')[2]}"
    before = api(address).json
    assert before["rules"]["collecting"]
    send(listed.reload().follow("Mormor"), "remove:collecting").press("Save")
    listed.reload().follow("Mormor").press("Delete this game")
    assert (api(address).json, saved(api)) == (before, [])


def test_an_own_game_can_have_a_second_set_of_rules(api, listed, blank):
    blank.press("Uno", {"title": "Mormor"}).press("Save")
    copy = listed.reload().follow("Mormor").follow("Make another")
    send(copy, "try", {"name": "Short", "target": "200"}).press("Save")
    first, second = saved(api)
    assert (second["name"], second["is_default"]) == ("Short", True)
    assert second["changes"] == first["changes"] | {"target": 200}


def test_an_own_game_from_before_the_blocks_opens_and_is_saved_as_it_was(phone, group):
    rules = {"title": "Whist", "deal_limit": 2, "round_names": ["Spar", "Grand"], "deal_sum": 13}
    rule_set = RuleSet(group_id=group.id, game="pad", preset="standard")
    save_rule_set(rule_set, "Whist", rules, make_default=False)
    page = phone.open(f"/g/{group.edit_key}/rules/{rule_set.id}")
    in_view = [each["data-block"] for each in page.html.select(".blocks > .block")]
    assert in_view == ["wins", "deal_limit", "round_names", "deal_sum"]
    assert not page.press("Save").errors
    assert [each.changes for each in rule_sets(group.id)] == [rules]
