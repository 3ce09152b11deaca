"""What the front page and the set-up form put first."""

from scorepad.games.registry import GAMES


def test_a_newcomer_is_told_what_this_is(phone):
    assert phone.open("/").texts(".felt") == ["Scorepad Keeps the score while you play cards."]


def test_the_match_in_progress_is_the_first_link_of_the_page(phone):
    match = phone.start()
    assert phone.open("/").html.select_one("main a")["href"] == match.url


def test_the_groups_most_played_games_come_first_whichever_is_chosen(phone):
    *usual, pad = [game.label.message for game in GAMES.values()]
    assert phone.open("/").texts(".games button") == [*usual[:5], pad, *usual[5:]]
    for game in ("mulle", "mulle", "canasta"):
        home = phone.start(game=game).group_url
    phone.start(game="krypkasino").follow("Menu").press("Discard")
    expected = list(dict.fromkeys(["Mulle", "Canasta", *usual]))
    expected.insert(5, pad)
    for url in ("/", f"{home}/matches/new?game=pad"):
        assert phone.open(url).texts(".games button") == expected
