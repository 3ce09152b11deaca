import pytest

from scorepad.engine.fingerprints import fingerprint
from scorepad.games.registry import read_scoresheet
from tests.support.matches import deal, document, points, refusals


@pytest.mark.parametrize(
    ("match", "code"),
    [
        ([], "not_a_match"),
        (document(colour="red"), "unknown_key"),
        (document(preset="icelandic"), "unknown_preset"),
        (document(rules={"target": 0}), "invalid_value"),
        (document(rules={"target": True}), "invalid_value"),
        (document(rules={"target": "16"}), "invalid_value"),
        (document(rules={"ace_points": None}), "invalid_value"),
        (document(first_dealer=2), "invalid_value"),
        (document(ended="yes"), "invalid_value"),
        (document(sides=[["Åsa"], [" a\u030asa "]]), "seated_twice"),
        (document(sides=[["x" * 61], ["Ola"]]), "invalid_name"),
        (document(sides=[["Ka\0ri"], ["Ola"]]), "invalid_name"),
        (document(sides=[[" "], ["Ola"]]), "invalid_name"),
        (document(sides=[[], ["Ola"]]), "wrong_sides"),
        (document(points(1_000_001, 0)), "invalid_value"),
        (document(points(1.5, 0)), "invalid_value"),
        (document(points(1, 0, note="x" * 501)), "invalid_value"),
        (document(points(1, 0, dealer=2)), "invalid_value"),
        (document(deal({"aces": 0}, {"most_cards": False})), "empty_deal"),
        (document(*[points(0, 0)] * 1001), "too_many_deals"),
        (document(points(1, 0), final_totals=[1, 0]), "invalid_value"),
        (document(final_totals=[1]), "invalid_value"),
    ],
)
def test_an_illegal_document_is_refused_and_never_defaulted(match, code):
    assert refusals(match) == [code]


def test_zeros_unset_marks_and_an_empty_note_do_not_make_another_deal():
    scoring = read_scoresheet(document()).scoring
    plain = fingerprint(deal({"aces": 4}, {}), scoring)
    padded = deal({"aces": 4, "sweeps": 0}, {"most_cards": False}, note="", cut_short=False)
    assert fingerprint(padded, scoring) == plain
    assert fingerprint(deal({}, {"aces": 4}), scoring) != plain
    assert fingerprint(deal({"aces": 4}, {}, dealer=0), scoring) != plain
