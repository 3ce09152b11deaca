"""Games that are built from blocks, at the table: the form, the score sheet and the result."""

import pytest

from tests.support.matches import NAMES, deal, document

SEATED = [[name] for name in NAMES[:3]]
KARI, OLA, THIRD = NAMES[:3]


@pytest.fixture
def match_of(api, phone):
    def match_of(preset, *deals, sides=SEATED, **rules):
        path = api.start(document(*deals, game="pad", preset=preset, sides=sides, rules=rules))
        page = phone.open(f"/g/{api.key}{path}")
        page.tallies = lambda: [each["tallies"] for each in api(f"GET {path}").json["deals"]]
        return page

    return match_of


def asked(page):
    return [box["name"] for box in page.html.select("#deal > .question [name^=row_]")]


@pytest.mark.parametrize(
    ("preset", "typed", "tallies"),
    [
        ("vandtia", {"row_lost": "1"}, [{"lost": False}, {"lost": True}, {"lost": False}]),
        ("vandtia", {"row_lost": "1", "sits_out-2": "y"}, [{"lost": False}, {"lost": True}, {}]),
        ("gurka", {"row_card-2": "14"}, [{"card": 0}, {"card": 0}, {"card": 14}]),
        ("romme", {"row_cards-0": "9", "sits_out-1": "y"}, [{"cards": 9}, {}, {"cards": 0}]),
        (
            "uno",
            {"row_went_out": "0", "row_cards-1": "50+7", "sits_out-2": "y"},
            [{"went_out": True}, {"cards": 57}, {}],
        ),
    ],
)
def test_the_form_tells_who_played_and_comes_back_filled_in(
    match_of, phone, preset, typed, tallies
):
    match = match_of(preset)
    match.press("Save deal", typed)
    assert match.tallies() == [tallies]
    phone.open(f"{match.url}/deals/1").press("Save", {"note": "Checked"})
    assert match.tallies() == [tallies]


@pytest.mark.parametrize(
    ("preset", "typed", "error"),
    [
        ("gurka", {}, "Nothing is entered for this deal."),
        ("gurka", {"row_card-0": "15"}, f"{KARI}: Losing card must be from 0 to 14."),
        ("uno", {"row_went_out": "0", "adjustment-1": "5"}, "Fill in every box. Type 0 for none."),
        ("vandtia", {"row_lost": "1", "sits_out-1": "y"}, f"{OLA} sits out, and can’t have"),
    ],
)
def test_a_slip_in_the_rows_is_named_and_nothing_is_saved(match_of, preset, typed, error):
    match = match_of(preset)
    (shown,) = match.press("Save deal", typed).errors
    assert shown.startswith(error)
    assert match.tallies() == []


def test_the_last_number_of_a_known_sum_follows(match_of):
    whist = match_of("whist", sides=SEATED[:2])
    assert whist.press("Save deal", {"row_tricks-0": "4"}).totals == [0, 3]


def test_those_who_are_out_or_have_gone_home_are_not_asked(match_of):
    sides = [[name] for name in NAMES[:4]]
    first = deal({"card": 14}, {"card": 0, "left": True}, {"card": 0}, {"card": 0})
    match = match_of("gurka", first, sides=sides, out_from=14)
    assert asked(match) == ["row_card-2", "row_card-3"]
    match.press("Save deal", {"row_card-3": "5"})
    assert match.tallies()[1] == [{}, {}, {"card": 0}, {"card": 5}]


def test_the_score_sheet_spells_out_a_twist_a_drop_and_who_is_out(match_of):
    called = deal({"cards": 7, "called": True}, {"cards": 200}, {"cards": 7})
    match = match_of("yaniv", called, deal({"points": 0}, {"points": 0}, {"points": 194}))
    assert match.texts(".sheet summary > small:not(.deal-sum)") == [
        f"{KARI} · Made the call, not alone lowest: Cards + 30",
        f"{OLA} · Exactly 200 drops to 150",
        f"{THIRD} · Out at 201 or more",
    ]


def test_a_count_of_marks_shows_under_the_total_and_on_the_sheet(match_of):
    match = match_of("phase_10", deal({"phase_done": True}, {"cards": 5}, {"cards": 10}))
    assert match.texts("#board small") == ["1 of 10", "0 of 10", "0 of 10"]
    assert match.texts(".sheet .bid") == ["✓"]


def test_the_last_is_named_in_place_of_the_winners(match_of, phone):
    match = match_of("vandtia", deal_limit=1).press("Save deal", {"row_lost": "1"})
    said = f"{OLA} is the idiot"
    assert match.texts(".verdict h2") == [said]
    assert not match.html.select("#board .won")
    assert said in match.follow("Send the result").texts("#text")[0]
    evening = phone.open(match.html.select_one("#tonight a")["href"])
    assert evening.texts(".crowning, .match-card p") == [said, said]
    assert not evening.html.select(".match-card .won")
    assert said in phone.open(f"{evening.url}/send").texts("#text")[0]

    match_of("gurka", deal({"card": 0}, {"card": 1}, {"card": 2}), deal_limit=1)
    assert "idiot" not in phone.open(evening.url).texts(".crowning")[0]


@pytest.mark.parametrize(
    ("preset", "rules", "said"),
    [
        ("skyjo", {}, "but not a lower number than everyone else gets “Cards” × 2. A number below"),
        ("skyjo", {"wins": "highest", "target": 50}, "reaches 50. The highest total wins."),
        ("skyjo", {"target": 50}, "This is how we count, by our house rules."),
        ("rummikub", {}, "gets the others’ “Tiles left”. The others get minus their own."),
        ("cabo", {}, "(alone or tied) gets 0 points for “Cards”."),
        ("cabo", {"drops": [{"at": 90, "to": 0}]}, "exactly 90 drops to 0, every time."),
        ("yaniv", {}, "Whoever reaches 201 is out, and the last one in wins."),
        ("phase_10", {}, "when someone has had “Phase done” 10 times."),
        ("qwixx", {}, "“Green crosses” and “Blue crosses” from 0 to 12: 0, 1, 3, 6, 10,"),
        ("dutch_blitz", {}, "“Left in the pile” gives −2 points each."),
        ("vandtia", {}, "Whoever comes last is the idiot."),
    ],
)
def test_a_rules_sheet_is_made_from_the_blocks_in_force(match_of, phone, preset, rules, said):
    sheet = phone.open(match_of(preset, **rules).url + "/rules")
    assert said in sheet.texts(".rules-sheet")[0]
    assert sheet.texts(".rules-sheet > * > h2, .rules-sheet > h2") == [
        "Scoring",
        "The end",
        "An example deal",
    ]


def test_a_rows_name_stays_text(match_of, phone):
    name = "=<blink>%(who)s {0}"
    match = match_of(
        "standard",
        title=name,
        match_tie="shared",
        deal_limit=1,
        rows=[{"key": "note", "kind": "number", "name": name}, {"key": "lost", "kind": "mark"}],
        twists=[{"mark": "lost", "number": "note", "times": 2}],
        last_name={"name": name},
    )
    ended = match.press("Save deal", {"row_note-0": "-2", "row_lost-0": "y"})
    assert (ended.totals, ended.texts(".verdict h2")) == ([-4, 0, 0], [f"{KARI} is {name}"])
    others = [phone.open(f"{match.url}/{path}") for path in ("rules", "send", "deals/1")]
    for page in (match, ended, *others):
        assert name in page.text
        assert not page.html.select("blink")
    csv = phone.client.get(f"{match.group_url}/data/deals.csv").text
    assert csv.count(name) == csv.count(f"'{name}") > 0
