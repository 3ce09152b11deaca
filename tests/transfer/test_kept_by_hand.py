"""Habits of people who keep a sheet by hand. In these sheets, / ends a row."""

import io

import openpyxl
import pytest

from scorepad.transfer.operations.old_results import Reason
from tests.support.samples import history_in, read, refusal, told, workbook
from tests.transfer.test_layouts import TWO, TWO_NAMED, WON, sheet


@pytest.mark.parametrize(
    ("short", "results"),
    [
        ("Spil nr.;Dato;Runa;Eskil / 1;@1;16;9 / 2;@2;7;18 / Gennemsnit;;11,5;13,5", TWO),
        ("Dato;Vinder;Point;Taber;Point / @1;Runa;9;Eskil;16", ["*Runa 9, Eskil 16"]),
        ("Pvm;Runa;Eskil;Yhteensä / @1;16;9;25 / @2;7;18;25 / Yhteensä;23;27;50", TWO),
        ("Pvm;Peli;Kierros;Runa;Eskil / @1;1;1;10;4 / @1;1;2;6;5 / @1;2;1;7;18", TWO),
        ("Pvm;Pelaaja;Pisteet;Sija / @1;Runa;16;1 / @1;Eskil;9;2", TWO_NAMED[:1]),
        ("Pvm;Peli;Runa;Eskil;Voittaja / @1;Tuppi;16;9;Eskil", ["Tuppi: Runa 16, *Eskil 9"]),
    ],
)
def test_danish_and_finnish_headings_are_not_players(short, results):
    assert told(sheet(short)) == results


@pytest.mark.parametrize("day", ["14. marraskuuta 2024", "to 14.11.2024 klo 19.30", "14 nov 2024"])
def test_a_finnish_november_is_not_march(day):
    assert read(f"Pvm;Aino;Eero\n{day};16;9")[0]["played_on"] == "2024-11-14"


def test_the_day_of_play_goes_before_a_forms_timestamp():
    [match] = read(sheet("Timestamp,Game date,Runa,Eskil / @5 20:15:00,@1,16,9"))
    assert match["played_on"] == "2024-03-01"


@pytest.mark.parametrize(
    "heading", ["Duration (min)", "Hands played", "Innsats (kr)", "Tot.", "+/-", "Omg."]
)
def test_a_measure_or_an_abbreviation_is_not_a_player(heading):
    assert told(sheet(f"Date,Runa,Eskil,{heading} / @1,16,9,45 / @2,7,18,30")) == TWO


@pytest.mark.parametrize(
    ("short", "column"),
    [
        ("Date,A,B,Zusammen / @1,16,9,25 / @2,7,18,25 / @3,7,11,18", "D (Zusammen)"),
        ("Date,A,B,Abstand / @1,16,9,7 / @2,7,18,-11 / @3,7,11,-4", "D (Abstand)"),
        ("Date,Runa bid,Runa,Bo bid,Bo / @1,2,12,3,0", "B (Runa bid)"),
        ("Date,Runa,Bo,,Runa,Bo / @1,16,9,,16,9", "E (Runa)"),
        ("Date,Runa,Bo,Date,Cia,Dan / @1,16,9,@5,3,17", "E (Cia)"),
        ("Dato,Runa,Bo,,Statistikk,Verdi / @1,16,9,,Kamper,2 / @2,7,18,,,", "F (Verdi)"),
    ],
)
def test_a_column_that_the_others_cast_doubt_on_is_asked_about(short, column):
    assert f"Choose a role for column {column}" in refusal(sheet(short))


def test_a_doubted_column_can_be_made_a_players():
    short = "Date,A,B,C / @1,16,9,25 / @2,7,18,25 / @3,7,11,18"
    assert told(sheet(short), roles={"C": "player"})[0] == "A 16, B 9, C 25"


def test_max_among_names_is_a_player():
    short = "Dato,Navn,Poeng / @1,Runa,16 / ,Max,9 / ,Eskil,3"
    assert told(sheet(short)) == ["Runa 16, Max 9, Eskil 3"]


@pytest.mark.parametrize("sums", ["Totals,, / ,Runa,23 / ,Eskil,27", "Sum,Runa,23 / ,Eskil,27"])
def test_players_sums_under_one_label_are_no_match(sums):
    short = f"Date,Player,Score / @1,Runa,16 / ,Eskil,9 / @2,Runa,7 / ,Eskil,18 / {sums}"
    assert "Row 7" in refusal(sheet(short))


def test_a_sum_under_numbered_teams_hides_no_match_below_it():
    short = "Dato,Lag 1,Lag 2 / @1,16,9 / Sum,16,9 / ,7,18"
    assert told(sheet(short)) == ["Lag 1 16, Lag 2 9", "Lag 1 7, Lag 2 18"]


def test_a_sum_is_no_match_though_it_has_a_date():
    short = "Dato,Runa,Eskil,Notat / @1,16,9, / @1,7,18, / @1,23,27,Sum"
    assert "Row 4, column A: This row looks like a sum" in refusal(sheet(short))


@pytest.mark.parametrize(
    "scores",
    [
        ("Score", "16-9", "18-7"),
        ("Score", "16-9", "7-18"),
        ("Winning score,Losing score", "16,9", "18,7"),
        ("Taperpoeng,Vinnerpoeng", "9,16", "7,18"),
    ],
)
def test_the_winners_score_goes_to_the_winner(scores):
    short = "Date,P1,P2,Winner,{} / @1,Runa,Eskil,Runa,{} / @2,Runa,Eskil,Eskil,{}"
    assert told(sheet(short.format(*scores))) == TWO_NAMED


def test_a_game_won_low_keeps_its_scores_in_the_order_of_the_names():
    short = "Date,P1,P2,Winner,Score / @1,Runa,Eskil,Eskil,16-9 / @2,Runa,Eskil,Runa,7-18"
    assert told(sheet(short)) == ["Runa 16, *Eskil 9", "*Runa 7, Eskil 18"]


def test_the_losing_score_may_come_first():
    short = "Date,Winner,Loser,Losing score,Winning score / @1,Runa,Eskil,9,16"
    assert told(sheet(short)) == TWO_NAMED[:1]


@pytest.mark.parametrize("heading", ["Resultat", "Hvem vant?", "Vinder"])
def test_a_named_winner_goes_before_the_totals(heading):
    assert told(sheet(f"Dato,Runa,Eskil,{heading} / @1,16,9,Eskil")) == ["Runa 16, *Eskil 9"]


def test_names_can_stand_under_their_places():
    assert told(sheet("Dato;1. plass;2. plass / @1;Runa;Eskil")) == WON[:1]


def test_a_match_can_be_written_as_a_fixture():
    assert told(sheet("Dato;Kamp;Resultat / @1;Runa - Eskil;16-9 / @2;Runa mot Eskil;7-18")) == TWO


def test_a_line_under_the_header_is_no_row():
    assert told(sheet("|Date|Runa|Eskil| / |---|--:|:---:| / |@1|16|9|")) == TWO[:1]


def test_numbers_on_two_lines_of_a_cell_are_not_one_number():
    assert told(sheet('Dato;Spillere;Poeng / @1;Runa, Bo;"116\n109"')) == ["Runa 116, Bo 109"]


PLACES = sheet("Dato;Runa;Eskil;Tove / @1;1;2;3 / @2;3;1;2")


def test_places_under_the_names_are_asked_about():
    assert "places or totals" in refusal(PLACES)
    assert told(PLACES, figures="places") == ["*Runa, Eskil, Tove", "Runa, *Eskil, Tove"]
    assert told(PLACES, figures="totals")[0] == "Runa 1, Eskil 2, Tove 3"


@pytest.mark.parametrize("last", ["1,2", "2,0 / @4,2,1 / @5,1,2"])
def test_games_won_in_an_evening_are_totals(last):
    assert told(sheet(f"Date,Runa,Bo / @1,2,1 / @2,1,2 / @3,{last}"))[0] == "Runa 2, Bo 1"


@pytest.mark.parametrize("mark", ["1", "x", "W"])
def test_a_lone_mark_is_a_win_only_where_the_loser_is_known(mark):
    rows = f"@1,{mark},, / @2,,{mark},"
    assert told(sheet(f"Date,Runa,Eskil,Notes / {rows}")) == WON
    for more in ("", f" / @3,,,{mark}"):
        assert "Only the winner is marked" in refusal(sheet(f"Date,Runa,Eskil,Tove / {rows}{more}"))


@pytest.mark.parametrize(
    "short",
    [
        "Dato;Lag 1;Poeng 1;Lag 2;Poeng 2 / @1;Runa, Bo;16;Eskil, Tove;9",
        "Dato;Runa, Bo;Eskil, Tove;Runa, Eskil;Bo, Tove / @1;16;9;; / @2;;;7;18",
    ],
)
def test_a_comma_parts_a_team_where_the_sheet_shows_that_it_is_one(short):
    assert told(sheet(short))[0] == "Runa&Bo 16, Eskil&Tove 9"


def test_a_surname_may_come_first_and_the_user_is_told():
    history = history_in(sheet("Dato;Hansen, Runa;Hansen, Bo / @1;16;9"))
    assert history.results[0].sides == (("Hansen, Runa",), ("Hansen, Bo",))
    assert history.left_out[Reason.COMMA] == ["“Hansen, Runa”", "“Hansen, Bo”"]


def test_a_sentence_is_no_name():
    short = "Dato;Resultat / @1;Runa 16, Lee Won 9 / @2;Eskil vant med 18, Runa 7"
    assert refusal(sheet(short)).startswith("Row 3, column B: “Eskil vant med")


@pytest.mark.parametrize(
    "short",
    [
        "År;Måned;Dag;Runa;Eskil / 2024;3;1;16;9 / 2024;3;2;7;18",
        "Dag;Månad;År;Runa;Eskil / 1;mars;2024;16;9 / 2;;;7;18",
        "Year,Month,Day,Name,Score / 2024,3,1,Runa,16 / ,,,Eskil,9 / ,,2,Runa,7 / ,,,Eskil,18",
    ],
)
def test_a_date_can_stand_in_three_columns(short):
    assert told(sheet(short)) == TWO
    assert [each["played_on"] for each in read(sheet(short))] == ["2024-03-01", "2024-03-02"]


def test_a_merged_title_counts_for_all_its_rows():
    rows = [["Date", "Game", "Runa", "Eskil"], ["2024-03-01", "Whist", 16, 9]]
    rows += [["2024-03-02", None, 7, 18], ["2024-03-03", None, 16, 9]]
    book, saved = openpyxl.load_workbook(io.BytesIO(workbook(rows))), io.BytesIO()
    book.active.merge_cells("B2:B3")
    book.save(saved)
    assert told(saved.getvalue()) == [f"Whist: {TWO[0]}", f"Whist: {TWO[1]}", TWO[0]]
