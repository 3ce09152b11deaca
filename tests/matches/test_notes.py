"""A match has a note of its own, so one with no deals can have one too."""

import pytest

from tests.support.api import outcome
from tests.support.matches import document


@pytest.mark.parametrize("known_by", [{"final_totals": [16, 4]}, {"named_winners": [0]}])
def test_a_match_with_no_deals_takes_a_note_which_its_rematch_lacks(phone, api, known_by):
    match = phone.open(f"/g/{api.key}{api.start(document(**known_by))}")
    noted = match.follow("or note").press("Save", {"note": "Rain <b>all</b> day"})
    assert noted.texts(".note") == ["Rain <b>all</b> day"]
    assert noted.press("Rematch").texts(".note") == []
    assert noted.follow("or note").press("Save", {"note": ""}).texts(".note") == []


def test_a_program_sets_and_clears_a_note(api):
    match = api.start(document(note="Rain"))
    assert api(f"PATCH {match}", {"ended": "abandoned"}, version=1).json["note"] == "Rain"
    assert outcome(api(f"PATCH {match}", {"note": "\0"}, version=2)) == (422, "invalid_value")
    assert api(f"PATCH {match}", {"note": None}, version=2).json["note"] is None
