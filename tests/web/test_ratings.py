import pytest

from tests.support.season import play


@pytest.mark.parametrize(
    "winners", ["AABAB" * 4, "B" * 8 + "A" * 12, "A" * 12 + "B" * 8, "AAAA" + "AB" * 8]
)
def test_one_win_by_a_visitor_does_not_top_twenty_matches(phone, group, winners):
    for winner in winners:
        play(group, "2025-01-01", "A B", final_totals=[16, 0] if winner == "A" else [0, 16])
    play(group, "2025-01-02", "Visitor A", final_totals=[16, 0])
    page = phone.open(f"/g/{group.view_key}/records")
    assert page.texts("#ratings .name")[0] != "Visitor"
    assert page.texts("#ratings th:has(small)") == ["Visitor few matches"]
