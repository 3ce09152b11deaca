"""What a card can take in Kasino, Mulle and Krypkasino."""

from functools import cache
from random import Random

import pytest

from scorepad.games.kasino.captures import RANKS
from scorepad.games.registry import GAMES

NORDIC = ["kasino norwegian", "kasino swedish", "kasino finnish", "kasino danish"]
NORDIC += ["mulle basic", "mulle glimne", "krypkasino standard"]


def capturing(preset, **rules):
    game, key = preset.split()
    return GAMES[game].preset_by_key[key].scoring(rules, 2).capturing


def takes(preset, card, table, **rules):
    """Each capture as "VALUE: GROUP GROUP", with "!" after a sweep."""
    return {
        f"{play.value}: {' '.join(map('+'.join, capture.groups))}{'!' * capture.is_sweep}"
        for play in capturing(preset, **rules).plays(card, table.split())
        for capture in play.captures
    }


@pytest.mark.parametrize(
    ("card", "table", "expected"),
    [
        ("7", "7 6 A 4 3", {"7: 7 6+A 4+3!"}),
        ("10H", "2 3 5 8 J", {"10: 8+2", "10: 5+3+2"}),
        ("J", "2 3 5 8 J", {"11: J 8+3"}),
        ("8", "A 2 3 5 6 8", {"8: 8 6+2 5+3", "8: 8 5+2+A"}),
        ("8", "5 5 3", {"8: 5+3"}),
        ("8", "", set()),
    ],
)
def test_a_card_takes_separate_groups_of_its_value_in_every_nordic_game(card, table, expected):
    assert [takes(preset, card, table) for preset in NORDIC] == [expected] * len(NORDIC)


@pytest.mark.parametrize(
    ("preset", "card", "table", "expected"),
    [
        ("kasino swedish", "A", "A 5 8", {"14: 8+5+A!", "1: A"}),
        ("kasino swedish", "A", "A A", {"1: A A!"}),
        ("kasino swedish", "AS", "K 2 A J", {"14: K+A", "14: J+2+A", "1: A"}),
        ("kasino norwegian", "A", "A A", set()),
        ("kasino norwegian", "2S", "K 2", {"15: K+2!"}),
        ("kasino swedish", "2S", "K 2", {"2: 2"}),
        ("kasino norwegian", "10D", "10", set()),
        ("kasino swedish", "10D", "10", {"10: 10!"}),
        ("kasino norwegian", "10H", "10D", {"10: 10!"}),
        ("kasino american", "K", "6 7 K K", {"None: K"}),
        ("kasino american", "Q", "Q", {"None: Q!"}),
        ("kasino american", "J", "5 6", set()),
        ("kasino american", "A", "K A", {"1: A"}),
        ("kasino danish", "5S", "K 9 2", {"None: K+9+2!"}),
        ("kasino danish", "5H", "K 5", {"5: 5"}),
        ("krypkasino standard", "A", "K A", {"14: K+A!"}),
        ("krypkasino standard", "2S", "K 2", {"2: 2"}),
        ("mulle glimne", "A", "A A", set()),
        ("mulle glimne", "2S", "K 2", {"15: K+2!"}),
        ("mulle glimne", "10D", "10 6", {"16: 10+6!"}),
    ],
)
def test_the_rules_decide_what_a_card_is_worth_from_the_hand(preset, card, table, expected):
    assert takes(preset, card, table) == expected


def test_a_court_card_is_in_no_sum_where_cards_stop_at_ten():
    assert takes("kasino american", "10D", "J 5 9 7", high_casinos=True) == {"16: 9+7"}


def plain_search(values, target):
    """Tries every subset, as a bit mask. Returns the values that each full capture takes."""

    def values_in(subset):
        return tuple(sorted(v for place, v in enumerate(values) if subset >> place & 1))

    subsets = range(1, 2 ** len(values))
    groups = [subset for subset in subsets if sum(values_in(subset)) == target]

    @cache
    def splits(subset):
        return not subset or any(g & subset == g and splits(subset ^ g) for g in groups)

    return {values_in(s) for s in subsets if all(g & s for g in groups) and splits(s)}


def test_the_search_finds_what_trying_every_subset_finds_and_each_only_once():
    chance, rules = Random(30), capturing("mulle basic", ace_one_or_fourteen=True)
    several = 0
    for _ in range(150):
        pack = RANKS[: chance.randint(3, 13)] * 7
        table = chance.sample(pack, chance.choice([*range(12), 12, 12, 12]))
        values = [RANKS.index(rank) + 1 for rank in table]
        for play in rules.plays(chance.choice([*RANKS, "A", "2S", "10D"]), table):
            found = []
            for capture in play.captures:
                groups = [[RANKS.index(rank) + 1 for rank in group] for group in capture.groups]
                found.append(tuple(sorted(value for group in groups for value in group)))
                assert set(map(sum, groups)) == {play.value}
                assert capture.is_sweep == (len(found[-1]) == len(table))
            assert sorted(found) == sorted(plain_search(values, play.value)), table
            assert found == sorted(found, key=len, reverse=True)
            several += len(found) > 1
    assert several > 30
