"""What each release stored, as kept in tests/released/COMMIT. docs/development.md lists it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest


class Release:
    def __init__(self, folder):
        self.folder = folder
        self.answers = self.read("answers.json")
        for match in self.answers["matches"]:
            match["result"].pop("reason", None)  # Messages may be reworded.
        self.key = self.answers["key"]

    def read(self, name):
        return json.loads((self.folder / name).read_bytes())

    def match_url(self, name):
        return f"/g/{self.key}/matches/{self.answers['named'][name]}"

    def fill(self, site):
        """Put the release's database in place of the site's empty one."""
        if url := site.get("SCOREPAD_DATABASE_URL"):
            with psycopg.connect(url) as connection:
                connection.execute((self.folder / "postgresql.sql").read_text("utf-8"))
        else:
            with closing(
                sqlite3.connect(Path(site["SCOREPAD_DATA_DIR"], "scorepad.sqlite3"))
            ) as db:
                db.executescript((self.folder / "sqlite.sql").read_text("utf-8"))
        return site


RELEASES = {
    answers.parent.name: Release(answers.parent)
    for answers in sorted((Path(__file__).parent.parent / "released").glob("*/answers.json"))
}
FIRST_RELEASE = RELEASES["bb29178"]
SECOND_RELEASE = RELEASES["7900581"]
every_release = pytest.mark.parametrize("release", RELEASES.values(), ids=RELEASES)
