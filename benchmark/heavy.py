"""One table saving deals while another group sends four of each heavy request at once."""

import json
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from io import BytesIO

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from benchmark.site import DEAL, Phone, Site

_AT_ONCE = 4
_ROWS = 20_000
_SAVE_EVERY = 0.5  # Seconds.

_Requests = dict[str, Callable[[Phone], object]]


def summaries(site: Site, *, restores_last: bool) -> Iterator[str]:
    """Run each kind of heavy request. The order matters, since peak memory never goes down."""
    phone = Phone(site)
    export = phone.send("GET /api/v1/export", 200, None, phone.authorised)
    restores: _Requests = {
        f"restores of {len(export) / 1e6:.0f} MB": lambda phone: phone.send(
            "POST /api/v1/import", 201, export
        ),
    }
    others: _Requests = {
        "records": lambda phone: phone.send(f"GET {phone.home}records", 200),
        "exports": lambda phone: phone.send("GET /api/v1/export", 200, None, phone.authorised),
        f"previews of {_ROWS:,} rows": _preview,
    }
    for name, request in (others | restores if restores_last else restores | others).items():
        figures = _time_saves_during(site, request)
        yield f"Four {name}: {figures}. At most {site.peak_megabytes():.0f} MB."


def _preview(phone: Phone) -> None:
    days = (date(2000, 1, 1) + timedelta(days=row // 4) for row in range(_ROWS))
    rows = "".join(f"{day},{16 + row % 5},{row % 15}\n" for row, day in enumerate(days))
    file = FileStorage(BytesIO(f"Date,Kari,Ola\n{rows}".encode()), "results.csv")
    boundary, body = encode_multipart({"csrf_token": phone.csrf, "game": "kasino", "file": file})
    kind = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
    phone.send(f"POST {phone.home}data/import", 200, body, kind)


def _time_saves_during(site: Site, request: Callable[[Phone], object]) -> str:
    table = Phone(site.with_a_new_group())
    match, deal = table.new_match(deals=0), json.dumps(DEAL).encode()
    senders, errors = [Phone(site) for _ in range(_AT_ONCE)], 0
    waits: list[float] = []
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        began, heavy = time.monotonic(), [pool.submit(request, each) for each in senders]
        while not (waits and all(each.done() for each in heavy)):
            time.sleep(_SAVE_EVERY if waits else 0.05)
            save = f"PUT /api/v1/matches/{match}/deals/{len(waits) - errors + 1}"
            sent = time.monotonic()
            try:
                table.send(save, 201, deal, table.authorised)
            except RuntimeError:
                errors += 1
            waits.append(time.monotonic() - sent)
    failed = sum(each.exception() is not None for each in heavy)
    return (
        f"{time.monotonic() - began:.0f} s, {failed} failed; the slowest of {len(waits)} saves "
        f"took {max(waits):.2f} s, {errors} failed"
    )
