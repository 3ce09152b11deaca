"""How long a large import takes, and how long another group's saves wait meanwhile."""

import io
import json
import re
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from functools import partial
from random import Random

import click
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from benchmark.site import Phone, running_site

_PLAYERS = ("Runa", "Eskil", "Tove", "Bo")
_BETWEEN_SAVES = 0.1
_UNPACKED = {"Accept-Encoding": "identity"}


def _sheet(rows: int) -> bytes:
    chance, lines = Random(1), [",".join(("Date", *_PLAYERS))]
    for row in range(rows - 1):
        totals = (str(chance.randint(0, 20)) for _ in _PLAYERS)
        lines.append(",".join((str(date(2000, 1, 1) + timedelta(days=row // 10)), *totals)))
    return "\n".join(lines).encode()


def _post(phone: Phone, path: str, status: int, file: bytes = b"", **inputs: str) -> bytes:
    upload = FileStorage(io.BytesIO(file), "results.csv")
    boundary, body = encode_multipart({"csrf_token": phone.csrf, "file": upload, **inputs})
    headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
    return phone.send(f"POST {phone.home}data/{path}", status, body, headers)


def _hidden(name: str, page: bytes) -> str:
    return str(re.findall(f'name="{name}" value="(.+?)"', page.decode())[0])


def _timed(name: str, work: Callable[[], bytes], other: Phone) -> bytes:
    waits, started = [], time.perf_counter()
    with ThreadPoolExecutor(1) as thread:
        working = thread.submit(work)
        while not working.done():
            before = time.perf_counter()
            other.new_match(deals=1)
            waits.append(time.perf_counter() - before)
            time.sleep(_BETWEEN_SAVES)
    click.echo(
        f"{name:8}{time.perf_counter() - started:6.1f} s; "
        f"the slowest of another group's {len(waits)} saves took {max(waits):.2f} s"
    )
    return working.result()


@click.command()
@click.option("--rows", default=50_000, show_default=True, type=click.IntRange(1_000, 50_000))
@click.option("--database-url", default="", help="An empty PostgreSQL database to use.")
def main(rows: int, database_url: str) -> None:
    """Import a sheet for four players into a throwaway server on loopback, and undo it."""
    with running_site(1, database_url) as site:
        phone = Phone(site)
        phone.headers |= _UNPACKED
        other_key = json.loads(phone.send("POST /api/v1/groups", 201, b"{}"))["key"]
        other = Phone(site._replace(key=other_key))
        other.headers |= _UNPACKED
        send = partial(_post, phone, "import", file=_sheet(rows), game="kasino")
        previewed = _hidden("previewed", _timed("preview", partial(send, 200), other))
        _timed("import", partial(send, 303, previewed=previewed, confirm="y"), other)
        _timed("again", partial(send, 200), other)
        import_id = _hidden("import_id", phone.send(f"GET {phone.home}data", 200))
        _timed("undo", partial(_post, phone, "imports/undo", 303, import_id=import_id), other)
        click.echo(f"at most {site.peak_megabytes():.0f} MB")


if __name__ == "__main__":
    main()
