"""A throwaway PostgreSQL server, on a socket in a folder of its own."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path
from typing import Self

import psycopg


def _programs() -> Path:
    on_path = shutil.which("pg_ctl")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    assert found, "Install PostgreSQL and put pg_ctl on the PATH, or leave out --postgres."
    return found[-1].parent


class Postgres:
    def __init__(self) -> None:
        # Not under pytest's own folder, which the postgres user can't enter.
        self.folder = Path(tempfile.mkdtemp(prefix="scorepad-pg-"))
        self.user = "postgres" if os.geteuid() == 0 else None  # initdb refuses root.
        self.numbers = count(1)

    def __enter__(self) -> Self:
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self.folder)

    def start(self) -> None:
        options = f"-k {self.folder} -c listen_addresses='' -c max_connections=200"
        options += " -c fsync=off"  # Only a power cut would tell the difference.
        self._run("pg_ctl", "start", "--log", self.folder / "log", "--options", options)

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self, options: str = "") -> str:
        name = f"scorepad{next(self.numbers)}"
        with psycopg.connect(host=str(self.folder), user="postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return f"postgresql://postgres@/{name}?host={self.folder}"

    def _run(self, program: str, *arguments: str | Path) -> None:
        command = [_programs() / program, "--pgdata", self.folder / "data", *arguments]
        done = subprocess.run(command, user=self.user, cwd=self.folder, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
