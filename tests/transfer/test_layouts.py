"""Each kind of table is recognised, or asked about. In these sheets, / ends a row."""

from datetime import date

import pytest

from scorepad.transfer.operations.old_results import Reason
from tests.support.samples import history_in, refusal, told


def sheet(short):
    """`@1` is the first of March 2024."""
    return short.replace(" / ", "\n").replace("@", "2024-03-0")


TWO = ["Runa 16, Eskil 9", "Runa 7, Eskil 18"]
TWO_NAMED = ["*Runa 16, Eskil 9", "Runa 7, *Eskil 18"]
WON = ["*Runa, Eskil", "Runa, *Eskil"]

READ = {
    # A column for each player.
    "Date,Runa's score,Eskil's score / @1,16,9 / @2,7,18": TWO,
    "Date,Runa,Eskil,Score / @1,16,9,25 / @2,7,18,25": TWO,
    "Date,Players,Runa,Eskil / @1,2,16,9 / @2,2,7,18": TWO,
    "Date,Runa,Eskil,Share,Began / @1,16,9,64%,19:30 / @2,7,18,28%,20:00": TWO,
    "Dato;Runa;Eskil;Timer;Resultat / @1;16;9;2;16-9 / @2;7;18;1;7-18": TWO,
    "Date,Game,Runa,Eskil / @1,1,16,9 / @1,2,7,18": TWO,
    "Date,Runa,Eskil / @1,=10+6,9 / @2,4+3,9 + 9": TWO,
    "No,Date,Runa,Eskil / 1,@1,16,9 / 2,@2,7,18 / Won,,1,1 / Played,,2,2": TWO,
    "Dato,Runa,Eskil / @1,16,9 / @2,7,18 / Vunnet,1,1 / Antall kamper,2,2": TWO,
    "Date,Runa,Eskil,Winner / @1,16,9,runa / @2,7,18,Eskil": TWO_NAMED,
    "Date,Runa,Eskil,Winner / @1,16,9,Eskil / @2,7,7,Tie": ["Runa 16, *Eskil 9", "Runa 7, Eskil 7"],
    "Date,Game,Runa,Eskil / @1,500,16,9 / ,,7,18": [f"500: {each}" for each in TWO],
    "Kasino 2024 / @1,16,9 / @2,7,18": ["? 16, ? 9", "? 7, ? 18"],
    "45352,16,9 / 45353,7,18": ["? 16, ? 9", "? 7, ? 18"],
    "Date,Runa,Eskil,Tove / @1,16,9,NaN / @2,7,18,NaN": TWO,
    # Only who won.
    "Date,Players,Winner / @1,T+V,V": ["T, *V"],
    "Date,Players,Winner / @1,T+V,T+V": ["*T&V"],
    "Date,1st,2nd,3rd / @1,Runa,Eskil,Bo": ["*Runa, Eskil, Bo"],
    "Date,Winner 1,Winner 2,Loser 1,Loser 2 / @1,Åsa,Bo,Cia,Dan": ["*Åsa&Bo, Cia&Dan"],
    "When,Runa,Eskil,Tove / @1,W,L, / @2,l,w,": WON,
    "Dato;Runa;Eskil / @1;V;T / @2;T;V / @3;U;U": [*WON, "*Runa, *Eskil"],
    "Datum;Spelare;Vinnare / @1;Runa och Eskil;Runa / @2;Runa, Eskil;Eskil / @3;Runa, Bo;": WON,
    "Date,Player 1,Player 2,Winner,Turns / @1,Runa,Eskil,Runa,31 / @2,Runa,Eskil,Eskil,40": WON,
    "Date,Winner,Loser / @1,Runa,Eskil / @2,Eskil,Runa": ["*Runa, Eskil", "*Eskil, Runa"],
    "Date;Teams;Winner / @1;Åsa & Bo vs Cia & Dan;Cia & Dan": ["Åsa&Bo, *Cia&Dan"],
    "Date,Player,Won / @1,Runa,1 / @1,Eskil,0 / @1,Runa,0 / @1,Eskil,1": WON,
    "Date,Player,Result / @1,Runa,W / @1,Eskil,L / @1,Runa,L / @1,Eskil,W": WON,
    # A row for each player.
    "Dato,Spiller,Poeng / @1,Runa,16 / ,Eskil,9 / ,Runa,7 / ,Eskil,18": TWO,
    "id,date,name,points / 1,@1,Runa,16 / 2,@1,Eskil,9 / 3,@2,Runa,7 / 4,@2,Eskil,18": TWO,
    "game_id,date,playerName,pts / a,@1,Runa,16 / b,@1,Runa,7 / a,@1,Eskil,9 / b,@1,Eskil,18": TWO,
    "Match,Date,Name,Score / 1.0,@1,Runa,16 / 1,@1,Eskil,9": TWO[:1],
    "Date,Name,Round 1,Round 2,Total / @1,Runa,10,6,16 / @1,Eskil,4,5,9": TWO[:1],
    "Date,Table,Name,Score / @1,1,Runa,16 / @1,1,Eskil,9 / @1,2,Bo,3 / @1,2,Cia,4": [
        "Runa 16, Eskil 9",
        "Bo 3, Cia 4",
    ],
    "Date,Name,Score,Rank / @1,Runa,16,2nd / @1,Eskil,9,1st": ["Runa 16, *Eskil 9"],
    "Date,Name,Score / @1,Runa,16 / @1,Eskil,9 / @1,Total,25": TWO[:1],
    # Names and scores in columns, or in one cell.
    "Date,Name,Score,Name,Score,Name,Score / @1,Runa,16,Eskil,9,, / @2,Runa,7,,,Eskil,18": TWO,
    "Date,Home,Home score,Away score,Away / @1,Runa,16,9,Eskil / @2,Runa,7,18,Eskil": TWO,
    "Date,Player 1,Player 2,Score / @1,Runa,Eskil,16-9 / @2,Runa,Eskil,7–18": TWO,
    "Date;Players;Scores / @1;Runa, Eskil;16, 9 / @2;Runa, Eskil;7, 18": TWO,
    "Date,Winner,Winner points,Loser,Loser points / @1,Runa,16,Eskil,9": TWO_NAMED[:1],
    "Date,Winner,Loser,Loser points,Winner points / @1,Runa,Eskil,9,16": TWO_NAMED[:1],
    "Dato,Vinner,Vinnerpoeng,Taper,Taperpoeng / @1,Runa,9,Eskil,16": ["*Runa 9, Eskil 16"],
    "date,p1,p2,s1,s2,winner / @1,Runa,Eskil,16,9,Runa / @2,Runa,Eskil,7,18,Eskil": TWO_NAMED,
    "Date,Result / @1,Runa: 16; Eskil: 9 / @2,Runa (7) - Eskil (18)": TWO,
    "Date,Match / @1,Runa 16 Eskil 9 / @2,Runa 7-18 Eskil": TWO,
    "Date,Player 1,Player 2 / @1,Runa 16,Eskil 9 / @2,Runa 7,Eskil 18": TWO,
    "Date;Result / @1;Åsa & Bo 5 490, Anna-Lena -260": ["Åsa&Bo 5490, Anna-Lena -260"],
    # A row for each deal.
    "Dato,Giv,Runa,Eskil / @1,1,10,4 / ,2,6,5 / ,Sum,16,9 / ,1,7,8 / ,2,,10": TWO,
    "Dato,Giv,Runa,Eskil / @1,1,10,4 / @1,2,6,5": TWO[:1],
    "Date,Game,Hand,Runa,Eskil / @1,1,1,10,4 / ,,2,6,5 / ,2,3,3,9 / ,,4,4,9": TWO,
    "Date,Match,Deal,Name,Points / @1,1,1,Runa,10 / ,,,Eskil,4 / ,,2,Runa,6 / ,,,Eskil,5": TWO[:1],
}


@pytest.mark.parametrize("short", READ)
def test_a_table_is_read_by_its_kind(short):
    assert told(sheet(short)) == READ[short]


ASKED = {
    "Date,Score 1,Score 2 / @1,16,9": "column B (Score 1): It is unclear",
    "Date,1,2 / @1,16,9": "column B (1): This column has totals",
    "Date,Kto,Punkty / @1,Runa,16 / @1,Eskil,9": "column C (Punkty): It is unclear",
    "Date,Heim,Gast,T1,T2 / @1,Runa,Eskil,16,9 / @2,Eskil,Runa,7,18": "may hold names",
    "Date,Player,Aces,Sweeps / @1,Runa,3,1 / @1,Eskil,1,0": "column C (Aces)",
    "Date,Name,Points,Total / @1,Runa,3,1 / @1,Eskil,1,0": "column D (Total)",
    "1,@1,Runa,16 / 1,@1,Eskil,9": "may hold names",
    "@1,1,7,4 / @1,2,2,9 / @1,1,3,8": "column B: It is unclear",
    "Date,Match,Runa,Eskil / @1,1,7,4 / @1,1,2,9 / @1,2,3,8": "a deal or a whole match",
    "Date,Round,Runa,Eskil / @1,3,7,4 / @1,2,2,9 / @1,5,3,8": "a deal or a whole match",
    "Date,Giv,Runa,Eskil / @1,1,7,4 / ,2,2,9 / ,,9,13 / @2,1,3,8": "Row 4, column B: Write the",
    "Date,Players,Winner / @1,Runa & Eskil,Tove": "Row 2, column C: “Tove” is not",
    "Date,Runa,Bo,Winner / @1,16,9,Bo / @2,7,18,Run": "Row 3, column D: “Run”",
    "Match,Date,Name,Pts / n/a,@1,Runa,16 / 1,@1,Bo,9 / 1,@1,Cia,3": "Row 2, column A: Write the",
    "Date,Leg,A,B / @1,1,7,4 / ,2,2,9 / ,3,3,8 / ,1,7,5 / ,2,6,6": "column B (Leg): It is unclear",
    "Date,Runa,Eskil": "no row with a result",
    "Date,Winner / @1,Tove": "No column says who played",
    "Date,Name,Score / @1,Runa,16 / @1,Runa,7 / @1,Eskil,9 / @1,Eskil,18": "Row 2: Nobody else",
    "Date,Name,Score / @1,Runa,16 / @1,Eskil,": "Row 2: Eskil has no score",
    "Date,P1,P2,S1,S2 / @1,Runa,,16,9 / @2,Runa,Bo,1,2": "Row 2, column C: This score has no name",
    "Date,P1,P2,P3,P4,Score 1,Score 2 / @1,Åsa,Bo,Cia,Dan,16,9": "give each its side",
    "Date;Result / @1;Runa 16, Eskil 9 / @2;Runa 7, Eskil": "Row 3, column B: “Runa 7, Eskil”",
    "Date,Runa,Eskil / @1,16.5,9 / @2,1,2 / @3,4,5": "Row 2, column B: “16.5” is not",
    "Date,Runa,Eskil / @1,16,9 / @2,2*3,9": "Row 3, column B: “2*3”",
    "Date,Runa,Eskil / @1,W,L / @2,L,x": "Row 3, column C: “x” can’t be read as a win",
    "No,Date,Runa,Eskil / 1,@1,16,9 / Sweeps,,3,4": "Row 3, column B: This row looks like a sum",
    "Date,Runa,Eskil / @1,16,9 / @2,7,18 / @3,17,2 / ,2,1": "Row 5, column A: This row looks like",
    "Runa,Eskil / 16,9": "The table has no dates",
    "Date,P1,Mit,P2,S1,S2 / @1,Runa,Cia,Bo,16,9": "(Mit): It may hold names",
    "Date,Runa,Eskil,Wine / @1,16,9,0.5": "column D (Wine)",
    "Date,Round,Runa,Eskil / @1,1,16,9 / @1,2,7,18": "a deal or a whole match",
    "Date,Runa,Eskil,Winner / @1,16,9,Runa / @2,7,18,Runa": "Row 3: The winners or places",
    "Date,P1,P2,S1,S2,Runa / @1,Runa,Bo,16,9,1012": "(Runa): It stands under a player’s name",
    "Date,A,B / @1,16,9 / @2,, / @3,, / @4,, / @5,,": "Rows that would be left out: 4",
    "Date,P1,P2,Score / @1,Runa,Bo,16-Nov": "column D: “16-Nov” is a date. Excel",
    "Date,P1,P2,Score / @1,Runa,Bo,2024-11-16": "“2024-11-16” is a date. Excel",
    "Date,Fr¿ya,Bo / @1,16,9": "Save the sheet as .xlsx or CSV UTF-8",
    "Date,Bo,¯ystein / @1,16,9": "Row 1, column C: “¯ystein” has a symbol",
    "Date,Bj\ufffdrn,Bo / @1,16,9": "has a symbol",
}


@pytest.mark.parametrize("short", ASKED)
def test_a_table_in_doubt_is_asked_about(short):
    assert ASKED[short] in refusal(sheet(short))


def test_a_chosen_role_settles_it_and_the_rest_are_guessed_anew():
    unknown_words = sheet("Date,Kto,Punkty / @1,Runa,16 / @1,Eskil,9")
    assert told(unknown_words, roles={"Kto": "names"}) == TWO[:1]
    numbered = sheet("Date,Match,Runa,Eskil / @1,1,10,4 / @1,1,6,5 / @1,2,7,18")
    assert told(numbered, roles={"Match": "match"}) == TWO
    assert len(told(numbered, roles={"Match": "ignored"})) == 3


@pytest.mark.parametrize("short", ["Runa,Eskil / 16,9 / 7,18", "Dag,Runa,Eskil / ,16,9 / ,7,18"])
def test_a_table_without_dates_takes_one_day(short):
    assert told(sheet(short), day=date(2024, 3, 1)) == TWO


def test_a_player_called_dag_is_not_a_date():
    assert told(sheet("Dag,Bo / 16,9"), day=date(2024, 3, 1)) == ["Dag 16, Bo 9"]


def test_a_sheet_of_one_game_has_no_game_column():
    short = "Date,Game,Runa,Eskil / @1,Whist,16,9 / @1,Whist,7,18"
    assert told(sheet(short), one_game=True) == TWO
    assert told(sheet(short), one_game=True, roles={"Game": "game"})[0] == f"Whist: {TWO[0]}"


def test_running_totals_are_not_added_up_unasked():
    rows = " / ".join(f"@1,{deal},{4 * deal},{3 * deal}" for deal in range(1, 6))
    running = sheet(f"Date,Deal,Runa,Eskil / {rows}")
    assert "totals so far" in refusal(running)
    assert history_in(running, deals="totals").results[0].deals == ((4, 3),) * 5
    assert told(running, deals="points") == ["Runa 60, Eskil 45"]


def test_whatever_is_left_out_is_named():
    short = "Founded,1998,12 / Date,Runa,Eskil,Hours / @1,16,9,1.5 / @2,,, / Sum,16,9,"
    left_out = {why: names for why, names in history_in(sheet(short)).left_out.items() if names}
    assert left_out == {
        Reason.ABOVE_THE_TABLE: ["Founded 1998 12"],
        Reason.COLUMN: ["Hours"],
        Reason.NO_RESULT: ["4"],
        Reason.SUMMARY: ["Sum"],
    }


def test_a_cell_of_a_transposed_sheet_is_named_as_the_spreadsheet_shows_it():
    short = "Date,@1,@2,@3 / Runa,16,7,1O / Eskil,9,18,4"
    assert refusal(sheet(short), transposed=True).startswith("Row 2, column D")
