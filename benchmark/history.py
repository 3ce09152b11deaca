"""Filling a database with demo matches quickly, whichever release's tables it has."""

import subprocess
from collections.abc import Mapping
from math import ceil

from sqlalchemy import MetaData, NullPool, create_engine, func, insert, select

from benchmark.release import Release
from scorepad.hosting.settings import Settings

_MOST_SIMULATED = 500  # The rest are copies of these.


def add_history(release: Release, environment: Mapping[str, str], matches: int) -> str:
    """Add a group with about that many matches, and return its key."""
    rounds = ceil(matches / _MOST_SIMULATED)
    demo = ("scorepad", "demo", "--matches", str(matches // rounds))
    with release.start(*demo, environment=environment, stdout=subprocess.PIPE) as command:
        key = command.communicate()[0].split("/")[4]
    _copy_matches(environment, key, rounds - 1)
    return key


def _copy_matches(environment: Mapping[str, str], key: str, copies: int) -> None:
    url = Settings.from_environment(environment).database_url
    with create_engine(url, poolclass=NullPool).begin() as connection:
        tables = MetaData()
        tables.reflect(connection)
        groups, matches, seats = (tables.tables[name] for name in ("groups", "matches", "seats"))
        group_id = connection.scalar(select(groups.c.id).where(groups.c.edit_key == key))
        last_id = connection.scalar(select(func.max(matches.c.id)))
        is_original = (matches.c.group_id == group_id) & (matches.c.id <= last_id)
        copy = matches.alias()
        for number in range(copies):
            unique = {name: matches.c[name] + f"x{number}" for name in ("public_id", "table_key")}
            match = {each.name: each for each in matches.c if each.name != "id"} | unique
            rows = select(*match.values()).where(is_original)
            connection.execute(insert(matches).from_select(list(match), rows))
            seat = {each.name: each for each in seats.c} | {"match_id": copy.c.id}
            joined = seats.join(matches).join(copy, copy.c.public_id == unique["public_id"])
            rows = select(*seat.values()).select_from(joined).where(is_original)
            connection.execute(insert(seats).from_select(list(seat), rows))
