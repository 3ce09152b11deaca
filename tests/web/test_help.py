"""The players' own page."""


def test_help_is_a_tap_away_from_a_match(phone):
    assert "Several phones" in phone.start().follow("Good to know").texts("h2")


def test_help_says_whether_the_page_can_be_closed_at_this_address(phone):
    assert "Leave the page open." in phone.open("/help").text
    assert "You can close the page" in phone.open("/help", base_url="https://localhost").text
