"""History, and the filter that goes along from page to page."""

import pytest

from tests.support.season import play


@pytest.fixture
def old_match_form(phone, group):
    return phone.open(f"/g/{group.edit_key}/").follow("Settings").follow("Enter an old match")


def test_history_is_paged_newest_first_and_filtered(phone, group):
    for day in range(1, 23):
        play(group, f"2024-03-{day:02}", "Kari Ola", final_totals=[day, 0])
    play(group, "2023-01-01", "Åsa Ola", final_totals=[99, 0], game="mulle")
    history = phone.open(f"/g/{group.edit_key}/history")

    def winning_totals(page):
        return [int(total) for total in page.texts(".scores > :first-child b")]

    assert winning_totals(history) == list(range(22, 2, -1))
    assert winning_totals(history.follow("Older matches")) == [2, 1, 99]
    for choice in ("Mulle", "2023", "Åsa"):
        assert winning_totals(history.follow(choice)) == [99]
    assert winning_totals(history.press("Show", {"from": "2024-03-05", "to": "2024-03-06"})) == [
        6,
        5,
    ]
    assert history.press("Show", {"to": "Easter"}).errors == ["Write the date as year-month-day."]


def test_an_old_match_is_entered_by_its_totals_and_can_be_corrected(old_match_form):
    typed = {"seat-0": "Kari", "seat-1": "Ola", "total-0": "16", "played_on": "1999-04-04"}
    assert "every side’s final total" in old_match_form.press("Save", typed).errors[0]
    match = old_match_form.press("Save", typed | {"total-1": "−2"})
    assert (match.totals, "4 Apr 1999" in match.text) == ([16, -2], True)
    assert "Ola wins!" in match.follow("Change the date").press("Save", {"total-1": "20"}).text


def test_an_old_match_is_entered_deal_by_deal(old_match_form):
    assert old_match_form.press("Save", {"played_on": "2999-01-01"}).status == 422
    assert (
        "4 Apr 1999"
        in old_match_form.press("Save", {"played_on": "1999-04-04"}).save_points(16, 0).text
    )


def test_a_discarded_match_is_found_in_the_history(phone):
    match = phone.start()
    match.follow("Menu").press("Discard")
    history = phone.open(match.group_url + "/history")
    assert history.texts(".match-card") == []
    assert history.follow("Discarded matches").follow("Kasino Deal 1").url == match.url


def test_the_log_restores_a_deal_wherever_it_has_moved(phone):
    match = phone.start().save_points(1, 0).save_points(2, 0).save_points(4, 0)
    phone.open(f"{match.url}/deals/2").save_points(0, 2)
    phone.open(f"{match.url}/deals/1").press("Remove deal 1")
    log = phone.open(f"{match.url}/log")
    assert "Before: Kari +2 · Ola 0" in log.text
    assert log.press("Restore this version").totals == [6, 0]
    log.press("Put it back")
    restored = log.press("Put it back")
    assert restored.texts(".sheet summary > span:nth-child(2) b") == ["1", "3", "7"]


@pytest.fixture
def standings(phone, group):
    hearts = {"game": "pad", "rules": {"title": "Hearts"}}
    play(group, "2024-01-01", "Kari+Bo Ola+Cia", final_totals=[2, 1], **hearts)
    play(group, "2025-01-01", "Kari Ola", final_totals=[16, 1])
    return phone.open(f"/g/{group.view_key}/standings")


def chosen(page):
    return page.texts(".filters summary")[:2]


@pytest.mark.parametrize(
    "links",
    [
        ("History", "Standings"),
        ("Kari", "Ola", "All their meetings"),
        ("Kari", "Ola", "Ola", "All their matches"),
        ("Who led when", "Records"),
        ("Players", "Kari", "Players", "History"),
    ],
)
def test_the_game_and_the_period_go_along(standings, links):
    page = standings.follow("Hearts").follow("2024")
    for link in links:
        page = page.follow(link)
    assert chosen(page) == ["2024", "Hearts"]


def test_one_players_history_does_not_narrow_the_standings(standings):
    assert standings.follow("History").follow("Bo").follow("Standings").url == standings.url


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("game=pad&title=+hearts", "Hearts"),
        ("game=pad&title=Whist", "Whist"),
        ("game=mulle", "Mulle"),
    ],
)
def test_the_filter_names_the_game_however_it_is_spelt_and_played_or_not(standings, query, name):
    assert chosen(standings.phone.open(f"{standings.url}?{query}"))[1] == name


def test_a_period_that_ends_before_it_begins_says_so(standings):
    page = standings.press("Show", {"from": "2025-01-02", "to": "2025-01-01"})
    assert page.texts("details[open] .error") == ["The period ends before it begins."]


def test_all_time_holds_on_the_way_to_the_history_and_back(phone):
    home = phone.start().save_points(16, 4).group_url
    phone.open(f"{home}/seasons/new").press("Save", {"name": "Now", "from": "2020-01-01", "to": ""})
    back = phone.open(f"{home}/standings").follow("All time").follow("History").follow("Standings")
    assert "All time" in back.texts("main a[aria-current]")
    assert "Now" not in back.texts("main a[aria-current]")
    assert back.texts(".filters > a, .filters summary, .shortcuts a") == [
        *("Now", "Tonight", "All time", "All games", "Wins")
    ]
    assert back.texts(".chosen") == ["All time"]
