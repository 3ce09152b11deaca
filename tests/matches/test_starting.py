import pytest

from tests.support.phone import Phone


def test_a_match_starts_with_nothing_filled_in(phone):
    match = phone.open("/").press("Start the match")
    assert match.texts("#board .name") == ["Player 1", "Player 2"]
    assert "to 16" in match.text


def test_teams_sit_alternately(phone):
    match = phone.start("Anna", "Bo", "Cia", "Dan", table="2x2", first_dealer="2")
    assert match.texts("#board .name") == ["Anna & Cia", "Bo & Dan"]
    assert "Cia deals" in match.text


def test_the_variant_brings_its_own_target_unless_one_is_given(phone):
    assert "to 21" in phone.start(variant="american").text
    assert "to 1,000" in phone.start(variant="american", target="1 000").text


def test_the_browser_offers_to_resume_and_keeps_to_its_group(phone):
    first = phone.start()
    assert phone.open("/").follow("Deal 1").url == first.url
    second = phone.start("Åsa", "Bo")
    assert second.url != first.url
    assert second.group_url == first.group_url


def test_another_browser_gets_a_group_of_its_own(app, phone):
    assert Phone(app).start().group_url != phone.start().group_url


def test_a_double_tap_starts_one_match_in_one_group(phone):
    front = phone.open("/")
    assert front.press("Start the match").url == front.press("Start the match").url


def test_a_refused_form_comes_back_filled_in(phone):
    form = phone.start("Åsa", " åsa", target="21")
    assert (form.status, form.errors) == (422, ["åsa can’t sit in two seats."])
    assert form.inputs("#setup")["seat-0"] == "Åsa"
    assert "to 21" in form.press("Start the match", {"seat-1": "Bo"}).text


def test_a_target_that_is_no_number_is_named(phone):
    assert phone.start(target="many").errors == ["“many” is not a whole number."]


def test_a_name_stays_text(phone):
    match = phone.start("<b>Kari</b>", '100% "Ola"').save_points(16, 0)
    assert match.texts("#board .name") == ["<b>Kari</b>", '100% "Ola"']
    assert "<b>Kari</b>" not in match.response.text


def test_two_new_teams_get_the_first_two_colours(phone):
    match = phone.start("Anna", "Bo", "Cia", "Dan", table="2x2")
    assert match.texts("#board :is(.colour-0, .colour-1) .name") == ["Anna & Cia", "Bo & Dan"]


@pytest.fixture
def form(phone, group):
    return phone.open(f"/g/{group.edit_key}/matches/new")


def test_an_unplayed_match_is_found_again_with_the_lots_that_were_drawn(form):
    typed = {"draw_seats": "y", "first_dealer": "draw", "seat-0": "Kari", "seat-1": "Ola"}
    assert len({form.press("Start", typed | {"form_token": token}).url for token in "abcd"}) == 1


def test_a_changed_form_and_a_fresh_one_each_start_another(form):
    changed = form.press("Start", {"form_token": "b", "target": "21"})
    assert len({changed.url, form.press("Start").url, form.reload().press("Start").url}) == 3


def test_a_discarded_match_is_not_found_again(form):
    first = form.press("Start")
    first.follow("Menu").press("Discard")
    assert form.press("Start", {"form_token": "b"}).url != first.url
