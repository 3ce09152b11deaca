"""Every preset's rules sheet, as it is and with each single change, against its scoring."""

import re

import pytest

from scorepad.engine.checks import deal_problems
from scorepad.engine.rules import Agreement, Words
from scorepad.games.registry import read_scoresheet
from scorepad.i18n.words import say
from scorepad.matches.operations import matches
from tests.games.claims import own_claims, own_faults, said_in_words
from tests.games.effects import has_effect, other_values, played, scenes, scores, under
from tests.games.lessons import wrong_example, wrong_hard_parts, wrong_pictures
from tests.games.strategies import READY_MADE, VARIANTS
from tests.support.matches import NAMES, deal, document, points


def others(sheet, named):
    return [{}] * (len(sheet.sides) - named)


def from_total(sheet, total):
    return played(sheet, points(total, *range(len(sheet.sides) - 1)))


def winners_have(pick, sheet):
    for deals in scenes(sheet, 15):
        result = played(sheet, *deals)
        best = pick(n for side, n in enumerate(result.totals) if side not in result.board.out)
        if any(result.totals[side] != best for side in result.winners):
            return False
    return True


def is_won_in_mid_deal(sheet):
    return any(entry.sets.get("cut_short") for entry in sheet.scoring.entries)


def ends_only_after_a_whole_deal_at(sheet, target):
    if not sheet.scoring.scored_in_points:
        return sheet.scoring.target == target
    ends = [from_total(sheet, total).finished for total in (target - 1, target)]
    return ends == [False, True] and not is_won_in_mid_deal(sheet)


def a_knocker_who_shares_the_lowest_pays(sheet):
    shared = deal({"lowest": True, "knocked": True}, {"lowest": True}, *others(sheet, 2))
    return played(sheet, shared).deals[0].points[0] < 0


def is_out_at_zero(sheet):
    lost = deal({"lowest": True}, *others(sheet, 1))
    return 0 in played(under(sheet, markers=1), lost).board.out


def has_twins(sheet):
    fields = sheet.scoring.fields
    supplies = [field.total for field in fields if field.key == "big_casino"]
    piles = (cards for field in fields for cards in getattr(field, "classes", ()))
    return supplies + [cards.in_pack for cards in piles if cards.key == "big_casino"] != [1]


def the_leader_has(pick, sheet):
    result = played(sheet, points(*range(len(sheet.sides))))
    return result.totals[result.places.index(1)] == pick(result.totals)


def going_out_takes(sheet, canastas):
    def is_refused(made):
        out = deal({"natural_canastas": made, "melded": 35 * made, "went_out": True})
        out["tallies"] += others(sheet, 1)
        return "too_few_canastas" in [problem.code for problem in deal_problems(out, sheet, 1)]

    return is_refused(canastas - 1) and not is_refused(canastas)


def three_hands(sheet, best=29):
    """The points for the best hand, the worst, and any others in between."""
    hands = [best, 14, *[20] * (len(sheet.sides) - 2)]
    return played(sheet, deal(*({"hand": hand} for hand in hands))).deals[0].points


def all_pay_at_31(sheet):
    return set(three_hands(sheet, best=31)[1:]) == {-1}


# What any sheet may say, and what must then hold. The groups are numbers.
CLAIMS = {
    r"(?i)\bsweeps?\b[^.]*\b(?:scores?|counts?|cancel)\b": lambda sheet: scores(sheet, "sweeps"),
    r"avoid sweeps|Mark a sweep|is a sweep": lambda sheet: scores(sheet, "sweeps"),
    r"at once[^.]*Sweeps": lambda sheet: scores(sheet, "sweeps"),
    r"at once[^.]*Aces|Aces[^.]*count at once": lambda sheet: scores(sheet, "aces"),
    r"(?i)red threes count": lambda sheet: scores(sheet, "red_threes"),
    r"Shuffle two decks|twin from the other deck": has_twins,
    r"The highest total wins": lambda sheet: winners_have(max, sheet),
    r"The lowest total wins": lambda sheet: winners_have(min, sheet),
    r"ends after the deal in which someone reaches ([\d,]*\d)": ends_only_after_a_whole_deal_at,
    r"everyone who shares it\.": a_knocker_who_shares_the_lowest_pays,
    r"With no markers left, you are out": is_out_at_zero,
    r"can take something, it must|Points are bad": lambda sheet: the_leader_has(min, sheet),
    r"never have to take|Try to take what": lambda sheet: the_leader_has(max, sheet),
    r"the fewer you have, the better": lambda sheet: the_leader_has(min, sheet),
    r"the more you have, the better": lambda sheet: the_leader_has(max, sheet),
    r"is a mulle": lambda sheet: scores(sheet, "mulles") or scores(sheet, "mulle_points"),
    r"your side needs (\d+) canastas? first": going_out_takes,
    r"lowest hand pays a marker": lambda sheet: three_hands(sheet)[:2] == (0, -1),
    r"highest hand takes the pot": lambda sheet: three_hands(sheet)[0] > 0 > three_hands(sheet)[1],
    r"everyone else pays one marker": all_pay_at_31,
}


def false_claims(page, sheet):
    for text in page.texts(".rules-sheet :is(p, li, small)"):
        if re.search(r"[.:)][A-Z]", text):
            yield f"runs sentences together: {text}"
        for claim, holds in (CLAIMS | own_claims(sheet.game)).items():
            for said in re.finditer(claim, text):
                if not holds(sheet, *(int(each.replace(",", "")) for each in said.groups())):
                    yield f"says “{said[0]}”"


def wrong_rows(page, sheet, thorough):
    named = {row.contents[0].strip() for row in page.html.select(".rules-sheet th")}
    for rule in sheet.scoring.RULES:
        if isinstance(rule, Agreement | Words) or rule.key in said_in_words(sheet.game):
            continue
        if say(rule.label) in named:
            if not has_effect(rule, sheet, 300):
                yield f"names {rule.key}, which has no effect"
        elif sheet.scoring.rules[rule.key] and has_effect(rule, sheet, 40 if thorough else 1):
            yield f"leaves out {rule.key}"


@pytest.fixture
def sheet_of(group, phone):
    def sheet_of(sheet):
        match, _ = matches.start_match(group, sheet)
        return phone.open(f"/g/{group.edit_key}/matches/{match.public_id}/rules")

    return sheet_of


@pytest.mark.parametrize(("game", "preset"), VARIANTS, ids=lambda each: each.key)
@pytest.mark.parametrize("share", ["some", pytest.param("the rest", marks=pytest.mark.slow)])
def test_a_rules_sheet_agrees_with_the_scoring(request, sheet_of, game, preset, share):
    thorough = request.config.getoption("thorough")
    faults = []
    for sides in [n for n in preset.sides if n > 1][: 4 if thorough else 1]:
        seated = [[name] for name in NAMES[:sides]]
        usual = read_scoresheet(document(game=game.key, preset=preset.key, sides=seated))
        changes = [{}] + [
            {rule.key: value} for rule in usual.scoring.RULES for value in other_values(rule, usual)
        ]
        some = changes[::8]
        for change in some if share == "some" else [c for c in changes if c not in some]:
            sheet = under(usual, **change)
            if any(sheet.scoring.rule_conflicts()):
                continue
            page = sheet_of(sheet)
            found = [*wrong_rows(page, sheet, thorough), *false_claims(page, sheet)]
            found += [*wrong_pictures(page, sheet), *wrong_example(page, sheet)]
            found += [*wrong_hard_parts(page, sheet), *own_faults(page, sheet)]
            faults += [f"{sides} sides, {change}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(("game", "preset"), READY_MADE, ids=lambda each: each.key)
def test_a_ready_made_games_sheet_names_every_row_and_is_true(sheet_of, game, preset):
    seated = [[name] for name in NAMES[: preset.sides[0]]]
    sheet = read_scoresheet(document(game=game.key, preset=preset.key, sides=seated))
    page = sheet_of(sheet)
    assert [*false_claims(page, sheet), *wrong_example(page, sheet)] == []
    (words,) = page.texts(".in-full")
    named = [each for row in sheet.scoring.blocks.rows for each in row.options or [row]]
    assert [each.key for each in named if f"“{say(each.label)}”" not in words] == []


@pytest.mark.parametrize(
    ("preset", "rules", "said", "unsaid"),
    [
        ("kasino norwegian", {}, ["two at a time", "sisten", "crosswise", "♠2 is 2"], ["double"]),
        ("kasino norwegian", {}, ["hand is 14", "Jack is 11"], ["sistan", "come out even"]),
        ("kasino swedish", {}, ["sistan"], ["sisten"]),
        ("kasino norwegian", {}, ["take several groups", "♠2 takes an 8"], ["one king"]),
        ("kasino swedish", {}, ["or else an ace"], ["♠2 takes", "♠5 takes"]),
        ("kasino american", {"ace_one_or_fourteen": True}, ["one king"], ["14", "♠2 takes"]),
        ("krypkasino standard", {}, ["hand is 14"], ["♠2 takes"]),
        ("mulle glimne", {}, ["hand is 14", "♠2 takes an 8"], []),
        ("canasta classic", {}, ["From 3,000: 120."], ["of wild cards", "house rule"]),
        ("canasta classic", {"first_minimum": 60}, ["From 0: 60.", "house rule"], []),
        ("canasta classic", {"wild_canasta_points": 1000}, ["Seven jokers and twos"], []),
        ("kasino american", {}, ["An ace is 1.", "own rank"], ["14", "is 11", "jack takes", "båt"]),
        ("kasino norwegian", {"decks": 2}, ["don’t come out even"], []),
        ("kasino norwegian", {"sweep_cap": 16}, ["only in an extra deal"], []),
        ("kasino children", {"count_as_taken": True}, ["ends after the deal"], ["at once"]),
        ("mulle basic", {}, ["Share out the last ones"], []),
        ("krypkasino standard", {}, ["Jack is 11"], []),
        ("canasta classic", {"target": 1500}, ["From 0: 50."], ["From 1,500", "From 3,000"]),
        ("canasta two_trios", {"target": 5000}, ["150. That can happen only"], []),
        ("canasta two_trios", {"target": 5000, "match_tie": "shared"}, [], [": 150.", "needs 150"]),
        ("chicago standard", {"chicago_points": 0}, [], ["call", "Chicago that"]),
        ("chicago standard", {"last_trick_points": 0}, ["five tricks"], ["last trick gives"]),
        ("kasino norwegian", {"building": True}, ["double build", "one build at a time"], []),
        ("kasino american", {}, ["double build"], ["one build at a time", "from the hand."]),
        (
            "kasino swedish",
            {"spades_over": 6},
            ["each spade over"],
            ["Most spades", "A tie for most sp"],
        ),
        ("kasino finnish", {}, ["even in mid-deal"], ["ends after the deal", "very last card"]),
        ("kasino finnish", {"count_as_taken": False}, ["ends after the deal"], ["at once"]),
        ("kasino children", {}, ["learn in steps"], ["sweep", "Point cards"]),
        ("krypkasino standard", {}, ["it must", "eight face up"], ["never have to"]),
        ("thirty_one stakes", {}, ["pays the stake"], ["marker"]),
        ("thirty_one markers", {}, ["pays a marker"], ["stake", "everyone else pays"]),
        ("thirty_one markers", {"all_pay_at_31": True}, ["everyone else pays"], []),
        ("mulle basic", {"decks": 1}, ["no card has a twin"], ["two decks"]),
        ("mulle glimne", {}, ["double build"], ["at most"]),
        ("krypkasino standard", {"sweep_points": 0}, ["avoid these cards."], ["sweep"]),
        ("thirty_one markers", {"knocker_penalty": True}, ["except a knocker"], []),
        ("thirty_one markers", {"three_aces_all_pay": True}, [], ["All pay"]),
        ("canasta classic", {"minimum_150_from": 2000}, ["90. From 2,000: 150."], ["3,000"]),
        ("canasta two_players", {}, ["needs 2 canastas", "one natural and one wild"], ["partner"]),
    ],
)
def test_a_sheet_says_what_the_rules_in_force_make_true(sheet_of, preset, rules, said, unsaid):
    game, preset = preset.split()
    (text,) = sheet_of(read_scoresheet(document(game=game, preset=preset, rules=rules))).texts(
        ".rules-sheet"
    )
    assert [words for words in said + unsaid if words in text] == said


@pytest.mark.parametrize(
    ("game", "rule", "unsaid"),
    [
        ("femkamp", "trick_points", "Grand: now take tricks"),
        ("femkamp", "club_points", "avoid the clubs"),
        ("femkamp", "queen_points", "avoid the queens"),
        ("amerikaner", "amerikaner_points", "highest bid of all"),
    ],
)
def test_a_sheet_does_not_teach_what_gives_no_points(sheet_of, game, rule, unsaid):
    usual = read_scoresheet(document(game=game, sides=[[name] for name in NAMES[:4]]))
    assert unsaid in sheet_of(usual).text
    assert unsaid not in sheet_of(under(usual, **{rule: 0})).text
