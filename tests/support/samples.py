"""Files as users have them."""

import io
import json
from pathlib import Path

import openpyxl

SAMPLES = Path(__file__).parent.parent / "transfer" / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())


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
