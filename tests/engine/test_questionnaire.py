"""From a form's inputs to a deal and back, with no request and no app."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorepad.engine.fingerprints import fingerprint
from scorepad.engine.form.entries import MAX_ENTRIES
from scorepad.engine.form.questionnaire import questionnaire_for, read_deal, write_deal
from scorepad.engine.form.questions import Inputs
from scorepad.engine.piles import Pile
from scorepad.games.registry import read_scoresheet
from scorepad.i18n.words import in_every_language, say
from tests.games.strategies import PRESETS, matches
from tests.support.matches import EIGHT_FOUR, EIGHT_FOUR_INPUTS, document, points, points_inputs


def asked_at_the_start(match):
    scoring = read_scoresheet(match).scoring
    return questionnaire_for(scoring, scoring.opening_board(), whole=True)


def with_piles_as_points(deal, scoring):
    """The API also takes a pile as a count of each class of card. The form has only its points."""
    piles = {field.key: field for field in scoring.fields if isinstance(field, Pile)}
    tallies = [
        {key: piles[key].worth(value) if key in piles else value for key, value in tally.items()}
        for tally in deal["tallies"]
    ]
    return deal | {"tallies": tallies}


@pytest.mark.parametrize(("game", "preset"), PRESETS, ids=lambda each: each.key)
@settings(max_examples=settings.default.max_examples // 5)
@given(data=st.data())
def test_a_deal_that_is_written_into_its_form_reads_back_the_same(game, preset, data):
    match = data.draw(matches(game, preset))
    scoring, asked = read_scoresheet(match).scoring, asked_at_the_start(match)
    assert len(asked.entries) <= MAX_ENTRIES
    for entered in match["deals"]:
        typed = {name: say(value) for name, value in write_deal(asked, entered).items()}
        read, errors = read_deal(asked, Inputs(typed))
        expected = fingerprint(with_piles_as_points(entered, scoring), scoring)
        assert (fingerprint(read, scoring), errors) == (expected, {})


def test_tapped_answers_become_tallies():
    inputs = Inputs(EIGHT_FOUR_INPUTS | {"sweeps-1": "0"})
    assert read_deal(asked_at_the_start(document()), inputs) == (EIGHT_FOUR, {})


def test_each_unreadable_answer_is_reported_under_its_question():
    inputs = Inputs(EIGHT_FOUR_INPUTS | {"aces": "5-0", "sweeps-1": "x"})
    errors = read_deal(asked_at_the_start(document()), inputs).errors
    assert {name: say(text) for name, text in errors.items()} == {
        "aces": "This one needs an answer.",
        "sweeps": "“x” is not a whole number.",
    }


@pytest.mark.parametrize(("decimal_mark", "read"), [(".", 5000), (",", 5)])
def test_numbers_are_read_by_the_decimal_mark_that_is_given(decimal_mark, read):
    inputs = Inputs(points_inputs("5,000", 0), decimal_mark)
    assert read_deal(asked_at_the_start(document()), inputs).deal == points(read, 0)


@pytest.mark.parametrize("typed", ["Three aces", "tre ess"])
def test_a_hands_name_is_understood_in_every_language(typed):
    inputs = Inputs({"entry": "hands", "hand-0": typed, "hand-1": "20"}, ".", in_every_language)
    read = read_deal(asked_at_the_start(document(game="thirty_one")), inputs).deal
    assert read["tallies"] == [{"hand": "three_aces"}, {"hand": 20}]
