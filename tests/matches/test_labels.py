"""Short names, and what the match screen says of deals and sides."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorepad.screen.labels import short_names, width


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (("Kristian", "Kristoffer"), ("Kristian", "Kristoffer")),
        (("Anna-Karin Lindqvist", "Bo"), ("Anna-Karin", "Bo")),
        (("Anna-Karin Lindqvist", "Anna-Karin Lindgren"), ("AK Lindqvist", "AK Lindgren")),
        (("Ingrid", "Ingrid Abrahamsson"), ("Ingrid", "Ingrid A")),
        (("Ingrid & Kristoffer", "Anna & Bo"), ("Ingrid & K", "Anna & Bo")),
        (("Player 2", "Player 2"), ("Player 2 1", "Player 2 2")),
    ],
)
def test_a_name_is_shortened_only_as_far_as_it_must(names, labels):
    assert short_names(names) == labels


@pytest.mark.parametrize(
    ("name", "roomy", "tight"),
    [
        ("Lars-Göran Wikström & Ulla-Britt Ek", "Lars-Göran & U", "LG & U"),
        ("Christoffer Bergström & Ulla Ek", "Christoffer & Ulla", "Chris. & U"),
        ("Ann-Christine Söderström", "Ann-Christi.", "Ann-Chri."),
    ],
)
def test_a_tighter_label_is_a_shortening_of_the_roomier_one(name, roomy, tight):
    assert short_names((name,)) + short_names((name,), 5.8) == (roomy, tight)


@given(
    st.lists(
        st.text("AaWi-& 1", min_size=1, max_size=40).map(
            lambda name: " ".join(name.split()) or "A"
        ),
        min_size=1,
        max_size=12,
    ),
    st.floats(3.5, 11),
)
def test_any_names_get_labels_that_differ_and_fit(names, room):
    labels = short_names(tuple(names), room)
    assert len({label.casefold() for label in labels}) == len(names)
    assert max(map(width, labels)) <= room


def test_a_screen_reader_gets_the_full_name(phone):
    match = phone.start("Anna-Karin Lindqvist", "Bo")
    assert match.texts("#ask-most_cards .choice")[0] == "Anna-Karin"
    assert match.html.select_one("[name=most_cards]")["aria-label"] == "Anna-Karin Lindqvist"
    assert match.texts("#board .unseen") == ["Anna-Karin Lindqvist"]


def opened(phone, api, game, *deals, sides=3, **rest):
    names = [[name] for name in ("Kari", "Ola", "Åsa", "Bo", "Cia")[:sides]]
    deals = [{"tallies": tallies} if isinstance(tallies, list) else tallies for tallies in deals]
    path = api.start({"game": game, "sides": names, "deals": deals, **rest})
    return phone.open(f"/g/{api.key}{path}")


def test_whoever_scored_nothing_is_named_too(phone, api):
    match = opened(phone, api, "krypkasino", [{"card_points": 42}, {}, {}, {}, {}], sides=5)
    assert match.texts(".last-deal p") == ["Deal 1: Kari +42 · Ola 0 · Åsa 0 · Bo 0 · Cia 0"]
    assert match.texts("#deal-1 summary b") == ["42", "0", "0", "0", "0"]
    assert match.texts(".heads .name") == ["Kari", "Ola", "Åsa", "Bo", "Cia"]


def test_the_variant_is_named_on_the_screen_and_in_the_history(phone, api):
    match = opened(phone, api, "kasino", preset="finnish")
    assert match.texts(".status")[0].startswith("Finnish · ")
    assert "Finnish" in phone.open(f"{match.group_url}/history").texts(".match-card")[0]


def test_an_uncounted_deal_shows_what_was_entered(phone, api):
    deals = [{"points": 16}, {"points": 3}], [{"points": 7}, {"points": 4}]
    match = opened(phone, api, "kasino", *deals, sides=2)
    assert "Kari +7 · Ola +4" in match.texts("#deal-2 summary")[0]
    assert match.texts("#deal-2 dd") == ["+7", "+4"]
    assert match.totals == [16, 3]


def test_a_half_deal_that_ends_nothing_says_so_in_its_row(phone, api):
    half = {"tallies": [{"aces": 2}, {}], "cut_short": True}
    match = opened(phone, api, "kasino", half, sides=2, preset="finnish")
    assert match.texts("#deal-1 summary .query") == match.texts("#deal-1 .warning") != []


def test_a_discarded_match_has_no_winner(phone):
    match = phone.start(game="pad", target="10").save_points(16, 3)
    match.follow("Menu").press("Discard the match")
    display = phone.open(f"{match.url}/display")
    assert "This match has been discarded." in display.text
    assert display.texts(".verdict, .tag, .ahead") == []
    assert "wins" not in display.html.select_one("#page")["data-spoken"]


@pytest.mark.parametrize("page", ["/restore", "{group}/data/import"])
def test_no_kind_of_file_is_greyed_out(phone, page):
    upload = phone.open(page.format(group=phone.start().group_url)).html.select_one("[type=file]")
    assert not upload.has_attr("accept")
