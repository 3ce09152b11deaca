"""The files of BG Stats, BoardGameGeek and KeepScore."""

import json

import pytest

from scorepad.transfer.operations.old_results import Reason
from tests.support.samples import SAMPLES, bgstats, history_in, play, refusal, seat, told


@pytest.mark.parametrize(
    ("score", "total"),
    [("40+15+", 55), ("5--0", 5), ("6.", 6), ("-3-4", -7), ("1.5+1,5", 3), (" 12.0 ", 12), (7, 7)],
)
def test_a_score_is_read_as_the_keypad_left_it(score, total):
    assert told(bgstats(play(seat(1, score), seat(2, "1")))) == [f"Rummy: Runa {total}, Eskil 1"]


@pytest.mark.parametrize("score", [None, "", "7.5", "2*3", "lots", "5.000", "9" * 9])
def test_without_whole_scores_for_all_only_who_won_is_kept(score):
    file = bgstats(play(seat(1, score), seat(2, "1", winner=True)))
    assert told(file) == ["Rummy: Runa, *Eskil"]
    assert history_in(file).left_out == {Reason.SCORES: ["2024-03-01 Rummy"]}


def test_a_team_counts_only_in_a_play_that_uses_teams_and_has_one_score():
    seats = [seat(1, "9", team="0", winner=True), seat(3, "4", team="1")]
    seats += [seat(2, "9", team="0", winner=True), seat(3, "4", team="1")]
    assert told(bgstats(play(*seats, usesTeams=True), play(*seats))) == [
        "Rummy: *Runa&Eskil 9, ?&? 4",
        "Rummy: *Runa 9, ? 4, *Eskil 9, ? 4",
    ]


def test_two_people_with_one_name_are_kept_apart():
    assert told(bgstats(play(seat(4, "1"), seat(1, "2")))) == ["Rummy: Runa (2) 1, Runa 2"]


def test_plays_that_cannot_count_are_named_with_the_reason():
    both = seat(1, "1"), seat(2, "2")
    plays = [play(*both, uuid="a"), play(*both, uuid="a"), play(*both, ignored=True), play()]
    history = history_in(bgstats(*plays, play(*both, playDate="2204-03-01 20:00:00")))
    assert len(history.results) == 1
    reasons = {Reason.REPEATED, Reason.IGNORED, Reason.NO_PLAYERS, Reason.NO_DATE}
    assert history.left_out.keys() == reasons


BGG = """<plays>
<play date="2024-03-01" quantity="2"><item name="Rummy &amp; more"/><players>
  <player name="Runa" score="" win="1"/><player name="Anonymous player" score="" win="0"/>
</players></play>
<play date="2024-03-02" incomplete="1"><item name="Go"/><players><player name="A"/></players></play>
<play date="2024-03-03"><item name="Go"/></play>
</plays>"""


def test_boardgamegeek_has_guests_and_plays_without_a_result_of_their_own():
    assert told(BGG) == ["Rummy & more: *Runa, ?"]
    assert history_in(BGG).left_out == {
        Reason.REPEATED: ["2024-03-01 Rummy & more"],
        Reason.INCOMPLETE: ["2024-03-02 Go"],
        Reason.NO_PLAYERS: ["2024-03-03 Go"],
    }


def test_keepscore_is_recognised_in_any_language():
    _, *rows = (SAMPLES / "keepscore.csv").read_text().splitlines()
    header = "Début,Modifié,Durée,Joueurs,Manches,Jeu,Meilleur,Dernier,Eskil,Runa"
    assert told("\n".join([header, *rows])) == [
        "Kasino: Eskil 12, Runa 17",
        "Kasino: Eskil 16, Runa 9",
    ]


REFUSED = {
    "entities of its own": f'<!DOCTYPE plays [<!ENTITY a "b">]>{BGG}',
    "goes wrong at line 7": BGG[:-2],
    "Save it as CSV": '<?xml version="1.0"?><collection/>',
    "has no plays": "<plays/>",
    "at most 50,000 plays": "<plays>" + "<play />" * 50_001 + "</plays>",
    "at most 400,000 elements": "<plays>" + "<a>" * 400_001,
    "Restore a group": (SAMPLES / "export-format-1.json").read_text("utf-8"),
    "damaged at “plays.0”": bgstats(play(seat(99, "1"))),
    "damaged at “plays.0.playerScores”": bgstats(play(playerScores=5)),
    "can have at most 50,000": json.dumps({"plays": [0] * 50_001, "games": [], "players": []}),
    "10 MB of text": '{"a": "' + "a" * 11_000_000,
}


@pytest.mark.parametrize("says", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(says):
    assert says in refusal(REFUSED[says])


def test_boardgamegeek_says_what_is_missing_and_lets_the_totals_decide():
    file = (SAMPLES / "bgg-plays.xml").read_text()
    unticked = history_in(file.replace('win="1"', 'win="0"').replace('total="1"', 'total="250"'))
    assert (unticked.results[0].winners, unticked.left_out) == (
        None,
        {Reason.OTHER_PAGES: ["1/250"]},
    )
    assert history_in(file.replace('nowinstats="0"', 'nowinstats="1"')).results == []
