"""Files as users have them."""

import io
import json
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest

from scorepad.core.problems import RefusedError
from scorepad.i18n.words import say
from scorepad.transfer.operations.importing.files import read_file
from scorepad.transfer.operations.old_results import History
from scorepad.transfer.operations.spreadsheet.checking import read_checked
from scorepad.transfer.operations.spreadsheet.description import Description, RowIs, read_use
from scorepad.transfer.operations.spreadsheet.proposing import propose
from scorepad.transfer.operations.spreadsheet.table import find_table

SAMPLES = Path(__file__).parent.parent / "transfer" / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())
ASKED = json.loads((SAMPLES / "asked" / "expected.json").read_bytes())


def workbook(*sheets):
    """An xlsx file with these worksheets, each a list of rows."""
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Blad{number}")
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def history_in(content, roles=None, one_game=False, rows=None, **answers):
    """Reads a file's content as an import would. `roles` maps headings to roles."""
    source = read_file(content.encode() if isinstance(content, str) else content)
    if isinstance(source, History):
        return source
    said, roles = Description(rows=rows and RowIs(rows), **answers), roles or {}
    table = find_table(source, said)
    chosen = {c.index: read_use(roles[c.label]) for c in table.columns if c.label in roles}
    said = replace(said, columns=chosen)
    return read_checked(table, said, propose(table, said, one_game=one_game))


def read(content, **options):
    return [
        {
            "played_on": str(each.played_on),
            "sides": [list(side) for side in each.sides],
            "totals": each.totals and list(each.totals),
        }
        for each in history_in(content, **options).results
    ]


def told(content, **options):
    """Each result in short, such as "Rummy: *Runa 16, Eskil 9", with a star for a named winner."""

    def side(result, index):
        name = "&".join(name or "?" for name in result.sides[index])
        star = "*" if index in (result.winners or ()) else ""
        return f"{star}{name} {result.totals[index]}" if result.totals else f"{star}{name}"

    return [
        (each.title and f"{each.title}: ")
        + ", ".join(side(each, index) for index in range(len(each.sides)))
        for each in history_in(content, **options).results
    ]


def refusal(content, **options):
    with pytest.raises(RefusedError) as refused:
        history_in(content, **options)
    return " ".join(say(problem.text) for problem in refused.value.problems)


def seat(player, score, **rest):
    return {"playerRefId": player, "score": score, "winner": False} | rest


def play(*seats, **rest):
    return {"gameRefId": 1, "playDate": "2024-03-01 20:00:00", "playerScores": seats} | rest


def bgstats(*plays, games=("Rummy", "Golf"), players=("Runa", "Eskil", None, "Runa")):
    """An export in which ids count from 1, None is the anonymous player, and Golf is won low."""
    content = {
        "players": [
            {"id": number, "name": name or "Somebody", "isAnonymous": name is None}
            for number, name in enumerate(players, 1)
        ],
        "games": [
            {"id": number, "name": name, "highestWins": name != "Golf"}
            for number, name in enumerate(games, 1)
        ],
        "plays": plays,
        "userInfo": {"email": "runa@example.org"},
    }
    return json.dumps(content)
