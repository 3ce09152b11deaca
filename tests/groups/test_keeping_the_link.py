"""After a group's first win, its scorer is offered to send themselves the link."""

from urllib.parse import parse_qs, urlsplit

from tests.support.matches import points
from tests.support.season import play

OFFER = "Send yourself the link"


def test_the_first_win_offers_an_email_with_the_link_and_the_next_offers_nothing(phone):
    playing = phone.start()
    assert OFFER not in playing.text
    won = playing.save_points(16, 4)
    mail = urlsplit(won.follow(OFFER).labelled("a", "by email")["href"])
    assert mail.scheme == "mailto"
    assert parse_qs(mail.query)["body"] == [f"http://localhost{won.group_url}/"]
    assert OFFER not in won.press("Rematch").save_points(16, 4).text


def test_an_abandoned_match_does_not_use_up_the_offer_and_only_a_scorer_gets_it(group, phone):
    play(group, "2025-01-01", "Kari Ola", points(1, 2), ended="abandoned")
    match = play(group, "2025-01-02", "Kari Ola", points(16, 4))
    keys = (group.edit_key, group.view_key, match.table_key)
    pages = [phone.open(f"/g/{key}/matches/{match.public_id}") for key in keys]
    assert [OFFER in page.text for page in pages] == [True, False, False]
