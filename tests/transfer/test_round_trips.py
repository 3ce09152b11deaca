"""A random history, written in each layout and saved in each way, is read back as it was."""

import csv
import io
from datetime import date
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.samples import bgstats, history_in, play, seat, workbook

NAMES = ("Åsa", "Bjørn", "Anna-Lena", "Per Olav", "O'Neil")


class Played(NamedTuple):
    day: date
    names: list[str]
    deals: list[list[int]]
    title: str

    @property
    def totals(self):
        return [sum(points) for points in zip(*self.deals, strict=True)]

    @property
    def scores(self):
        return list(zip(self.names, self.totals, strict=True))

    @property
    def winner(self):
        return self.names[self.totals.index(max(self.totals))]

    def under_names(self, cells):
        return [dict(zip(self.names, cells, strict=True)).get(name) for name in NAMES]


@st.composite
def played(draw):
    names = sorted(draw(st.sets(st.sampled_from(NAMES), min_size=2)), key=NAMES.index)
    deal = st.lists(st.integers(-300, 2_000), min_size=len(names), max_size=len(names))
    day = draw(st.dates(date(2024, 2, 27), date(2024, 3, 2)))
    deals = draw(st.lists(deal, min_size=2, max_size=4))
    return Played(day, names, deals, draw(st.sampled_from(["Rummy", "Whist"])))


def column_per_player(history):
    return [["Dato", *NAMES], *([m.day, *m.under_names(m.totals)] for m in history)]


def typed_sums(history):
    def sums(match):
        return ["+".join(map(str, points)) for points in zip(*match.deals, strict=True)]

    return [["Date", *NAMES], *([m.day, *m.under_names(sums(m))] for m in history)]


def several_games(history):
    return [["Datum", "Spel", *NAMES]] + [
        [m.day, m.title, *m.under_names(m.totals)] for m in history
    ]


def row_per_deal(history):
    return [["Datum", "Giv", *NAMES]] + [
        [m.day, number, *m.under_names(deal)]
        for m in history
        for number, deal in enumerate(m.deals, 1)
    ]


def row_per_player(history):
    rows = [[number, m.day, *score] for number, m in enumerate(history, 1) for score in m.scores]
    return [["Parti", "Dato", "Spiller", "Poeng"], *rows]


def name_and_score_columns(history):
    header = [f"{word} {seat}" for seat in range(1, 6) for word in ("Name", "Score")]
    return [["Date", *header]] + [[m.day, *(c for pair in m.scores for c in pair)] for m in history]


def names_in_a_cell(history):
    return [["Date", "Result"]] + [
        [m.day, ", ".join(f"{name} {total}" for name, total in m.scores)] for m in history
    ]


def winner_column(history):
    return [["Date", "Players", "Winner"]] + [
        [m.day, ", ".join(m.names), m.winner] for m in history
    ]


def wins_and_losses(history):
    return [["Date", *NAMES]] + [
        [m.day, *m.under_names(["W" if name == m.winner else "L" for name in m.names])]
        for m in history
    ]


def as_csv(rows, delimiter, encoding):
    csv.writer(written := io.StringIO(), delimiter=delimiter).writerows(rows)
    return written.getvalue().encode(encoding)


SAVED = {
    "CSV": lambda rows: as_csv(rows, ",", "utf-8"),
    "Nordic Excel": lambda rows: as_csv([["Hytta, 2024"], [], *rows], ";", "cp1252"),
    "pasted": lambda rows: as_csv(rows, "\t", "utf-8"),
    "xlsx": lambda rows: workbook([[None, *row] for row in rows]),
}
WITH_TOTALS = (
    column_per_player,
    typed_sums,
    several_games,
    row_per_deal,
    row_per_player,
    name_and_score_columns,
    names_in_a_cell,
)
histories = st.lists(played(), min_size=2, max_size=6)


def assert_same(results, history, *, totals=True, winners=False, titles=False):
    for result, match in zip(results, history, strict=True):
        assert (result.played_on, result.sides) == (match.day, tuple(zip(match.names)))
        assert result.totals == (tuple(match.totals) if totals else None)
        assert result.winners == ((match.names.index(match.winner),) if winners else None)
        assert result.title == (match.title if titles else "")


@pytest.mark.parametrize("layout", [*WITH_TOTALS, winner_column, wins_and_losses])
@settings(max_examples=settings.default.max_examples // 2)
@given(history=histories, saved=st.sampled_from(list(SAVED)))
def test_a_table_is_read_back(layout, history, saved):
    results = history_in(SAVED[saved](layout(history)), deals="points").results
    totals = layout in WITH_TOTALS
    assert_same(results, history, totals=totals, winners=not totals, titles=layout is several_games)
    if layout is row_per_deal:
        assert [list(map(list, each.deals)) for each in results] == [m.deals for m in history]


def from_bg_stats(history):
    plays = [
        play(
            *(seat(NAMES.index(n) + 1, str(total), winner=n == m.winner) for n, total in m.scores),
            playDate=f"{m.day} 20:00:00",
            gameRefId=1 + (m.title == "Whist"),
        )
        for m in history
    ]
    return bgstats(*plays, games=("Rummy", "Whist"), players=NAMES)


def from_boardgamegeek(history):
    plays = Element("plays")
    for match in history:
        SubElement(
            logged := SubElement(plays, "play", date=str(match.day)), "item", name=match.title
        )
        players = SubElement(logged, "players")
        for name, total in match.scores:
            won = str(int(name == match.winner))
            SubElement(players, "player", name=name, score=str(total), win=won)
    return tostring(plays, "utf-8", xml_declaration=True)


def from_keepscore(history):
    rows = [
        [*[f"{m.day} 19:00:00"] * 2, "00:40:00", len(m.names), 2, m.title, m.winner, m.names[0]]
        for m in history
    ]
    scored = [row + m.under_names(m.totals) for row, m in zip(rows, history, strict=True)]
    return SAVED["CSV"]([[*"abcdefgh", *NAMES], *scored])


@pytest.mark.parametrize("app_file", [from_bg_stats, from_boardgamegeek, from_keepscore])
@settings(max_examples=settings.default.max_examples // 4)
@given(history=histories)
def test_an_apps_file_is_read_back(app_file, history):
    results = history_in(app_file(history)).results
    assert_same(results, history, winners=app_file is not from_keepscore, titles=True)
