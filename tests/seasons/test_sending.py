from datetime import date

import pytest

from scorepad.seasons.operations import add_season
from tests.support.matches import points
from tests.support.season import play


@pytest.fixture
def pages(group):
    """The path of each page that can be sent."""
    match = play(group, "2025-04-18", "Ola Kari", points(3, 8), points(4, 9, note="A close one"))
    season, _ = add_season(group, {"name": "Easter", "to": date(2025, 4, 21)})
    return {
        "result": f"matches/{match.public_id}",
        "evening": "evenings/2025-04-18",
        "season": f"seasons/{season.id}",
        "standings": "standings?game=kasino&rank_by=average",
        "year in review": "review?year=2025",
        "season in review": f"seasons/{season.id}/review",
    }


def text_of(page):
    return page.html.select_one("#text").text.splitlines()


TEXTS = {
    "result": ["Kasino", "Hytta · 18 Apr 2025", "Kari wins!", "1. Kari: 17", "2. Ola: 7"],
    "evening": ["Friday, 18 April 2025", "Hytta", "Kari won the night.", "1. Kari: 1", "2. Ola: 0"],
    "season": ["Easter", "Hytta · Up to 21 Apr 2025", "Kari is the champion.", "1. Kari: 1"],
    "standings": ["Standings", "Hytta · All time", "1. Kari: 17.0", "2. Ola: 7.0"],
    "year in review": [
        "2025 in review",
        "Hytta · 1 match · 1 evening",
        "Kari is the champion.",
        "Kari: Won 1 match",
        "Ola: Played 1 match",
    ],
    "season in review": ["Easter in review", "Hytta · 1 match · 1 evening"],
}


@pytest.mark.parametrize("what", TEXTS)
def test_a_message_has_no_key_until_the_link_to_watch_is_added(phone, group, pages, what):
    page = phone.open(f"/g/{group.edit_key}/{pages[what]}").follow("Send")
    text = text_of(page)
    assert text[: len(TEXTS[what])] == TEXTS[what]
    sent = str(page.html.select("#text, #picture"))
    assert group.edit_key not in sent
    assert group.view_key not in sent
    linked = page.follow("Add the link to watch")
    assert text_of(linked) == [*text, f"http://localhost/g/{group.view_key}/{pages[what]}"]
    assert text_of(linked.follow("Leave out the link")) == text


def test_a_match_with_no_totals_is_sent_without_noughts(phone, group):
    match = play(group, "2025-04-18", "Kari Ola", game="pad", named_winners=[1])
    page = phone.open(f"/g/{group.view_key}/matches/{match.public_id}/send")
    assert text_of(page)[2:] == ["Ola wins!", "1. Ola", "2. Kari"]


def test_a_name_stays_text_in_the_message(phone, group):
    match = play(group, "2025-04-18", "</textarea><b>'x Ola", final_totals=[16, 1])
    page = phone.open(f"/g/{group.view_key}/matches/{match.public_id}/send")
    assert "1. </textarea><b>'x: 16" in text_of(page)
    assert not page.html.select("main b")


def test_the_sheet_for_paper_has_every_deal_the_totals_and_the_notes(phone, group, pages):
    page = phone.open(f"/g/{group.view_key}/{pages['result']}").follow("Menu").follow("Print the")
    assert page.texts(".paper td") == ["+3 3", "+8 8", "+4 7", "+9 17", "7", "17", "2", "1"]
    assert page.texts(".note") == ["Deal 2: A close one"]
