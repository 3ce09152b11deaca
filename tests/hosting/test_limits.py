"""Input past a limit is refused by name, and can't use up the server's memory."""

import io
import zipfile
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import pytest
from bs4 import BeautifulSoup
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from scorepad.core.limits import MEGABYTE
from tests.support.api import outcome
from tests.support.load import Remote
from tests.support.matches import document, points
from tests.support.routes import addresses, furnished_group
from tests.support.samples import workbook
from tests.support.server import Server, linux_only
from tests.support.site import environment_for
from tests.support.slow import slow_except


def test_every_form_refuses_a_body_past_its_limit(app, phone):
    with app.app_context():
        group, ids = furnished_group()
    urls = ["/", "/new-group", "/language", "/restore"]
    for url in [*urls, *addresses(app, "POST", group.edit_key, ids)]:
        limit = 56 if url.endswith("/import") or url == "/restore" else 1
        sent = {"CONTENT_LENGTH": str(limit * MEGABYTE + 1)}
        reply = phone.client.post(
            url, data={"name": "x"}, content_type="multipart/form-data", environ_overrides=sent
        )
        assert (reply.status_code, f"is {limit} MB" in reply.text) == (413, True), url


@pytest.mark.parametrize(
    ("make", "limit", "says"),
    [
        (lambda size: document(sides=[["å" * size], [None]]), 60, "60 characters"),
        (lambda size: document(points(1, 2, note="å" * size)), 500, "500 characters"),
        (lambda size: document(*[points(1, 2)] * size), 1000, "1,000 deals"),
        (lambda size: document(points(-size, 2)), 1_000_000, "1,000,000"),
        (lambda size: document(rules={"target": size}), 1_000_000, "1,000,000"),
        (lambda size: document(final_totals=[size, 0]), 1_000_000, "1,000,000"),
    ],
)
def test_the_limit_is_allowed_and_one_more_is_refused_by_name(api, make, limit, says):
    assert api("POST /matches", make(limit)).status_code == 201
    assert says in api("POST /matches", make(limit + 1)).json["errors"][0]["message"]


def test_a_full_match_takes_no_more_deals(api):
    match = api.start(document(*[points(1, 2)] * 1000, game="pad"))
    assert outcome(api(f"PUT {match}/deals/1001", points(1, 2))) == (422, "too_many_deals")


def test_a_full_group_takes_no_more_players(api, phone):
    for table in range(50):
        api.start(document(game="pad", sides=[[f"{table}-{seat}"] for seat in range(10)]))
    assert outcome(api("POST /matches", document())) == (422, "too_many_players")
    assert (
        "500 players" in phone.open(f"{api.group['url']}players").press("Add", {"name": "X"}).text
    )


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    """A server with 512 MB for its data, the threads' stacks included."""
    import resource

    with Server(environment_for(tmp_path_factory.mktemp("capped"))) as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (512 * MEGABYTE,) * 2)
        yield Remote(server)


JSON_BOMBS = {
    "deep": (lambda: b"[" * 900_000, "nested too deeply"),
    "deep and long": (lambda: b'{"a":' * 9_000_000, "at most"),
    "wide": (lambda: b"[" + b"[]," * 16_000_000 + b"0]", "at most"),
    "one long number": (lambda: b"9" * 40_000_000, "far too long"),
}


@linux_only
@pytest.mark.parametrize("name", slow_except(JSON_BOMBS, "deep"))
def test_a_json_bomb_is_refused(capped, name):
    make, says = JSON_BOMBS[name]
    status, reply = capped("POST /import", make())
    assert (status in (400, 422), says in reply["errors"][0]["message"]) == (True, True)


def workbook_with(*chunks):
    """A real workbook, but for these bytes as its worksheet. Its one shared text is long."""
    original, saved = zipfile.ZipFile(io.BytesIO(workbook([["a " * 16_000]]))), io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in original.namelist():
            with archive.open(name, "w") as part:
                part.writelines(chunks if name.endswith("sheet1.xml") else [original.read(name)])
    return saved.getvalue()


SHEET = b'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>'
END = b"</sheetData></worksheet>"
LAUGHS = b"".join(b'<!ENTITY e%d "%s">' % (n + 1, b"&e%d;" % n * 10) for n in range(9))
SHEET_BOMBS = {
    "600 MB of spaces": lambda: workbook_with(SHEET, *[b" " * MEGABYTE] * 600, END),
    "millions of cells": lambda: workbook_with(
        SHEET, b"<row>", b"<c/>" * 4_000_000, b"</row>", END
    ),
    "a far-off cell": lambda: workbook_with(SHEET, b'<row r="999999999"><c r="XFD1"/></row>', END),
    "entities": lambda: workbook_with(
        b'<!DOCTYPE x [<!ENTITY e0 "ha">%s]>' % LAUGHS, SHEET, b"&e9;", END
    ),
    "one text in every cell": lambda: workbook_with(
        SHEET, b'<row><c t="s"><v>0</v></c></row>' * 40_000, END
    ),
    "endless rows": lambda: b"\n" * 9_000_000,
    "one endless row": lambda: b"a;" * 4_000_000,
    "one endless cell": lambda: "🂡".encode() + b"a" * 45_000_000,
}


@linux_only
@pytest.mark.parametrize("name", slow_except(SHEET_BOMBS, "entities", "a far-off cell"))
def test_a_sheet_bomb_is_refused(capped, name):
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
    url = f"{capped.server.url}/g/{capped.key}/data/import"
    csrf = BeautifulSoup(browser.open(url), "html.parser").select_one("[name=csrf_token]")["value"]
    file = FileStorage(io.BytesIO(SHEET_BOMBS[name]()), "bomb")
    boundary, body = encode_multipart({"csrf_token": csrf, "game": "kasino", "file": file})
    with pytest.raises(HTTPError, match="422") as refused:
        browser.open(Request(url, body, {"Content-Type": f"multipart/form-data; {boundary=!s}"}))
    assert "as CSV" in refused.value.read().decode()
