"""The front page opens a link as people paste it, and never leads to another site."""

from urllib.parse import quote

import pytest

from tests.support.matches import points
from tests.support.season import play

HERE = "http://localhost"
UNKNOWN = "0" * 32


@pytest.fixture
def paste(phone, group):
    match = play(group, "2025-01-01", "Kari Ola", points(1, 2))
    key = group.edit_key
    words = {
        "key": key,
        "shouted": key.upper(),
        "broken": f"{key[:9]}\n {key[9:]}",
        "wrapped": quote(f"{HERE}/g/{key}/", safe=""),
        "view": group.view_key,
        "table": match.table_key,
        "match": match.public_id,
    }

    def paste(text, expected=""):
        page = phone.open("/").press("Open", {"link": text.format(**words)})
        return page, expected.format(**words)

    return paste


@pytest.mark.parametrize(
    ("text", "leads_to"),
    [
        ("Join us: http://localhost/g/{key}/. See you!", "/g/{key}/"),
        (" {key} ", "/g/{key}/"),
        ("LOCALHOST/G/{shouted}", "/g/{key}/"),
        ("http://localhost/g/{broken}/", "/g/{key}/"),
        ("https://mail.example/redirect?to={wrapped}&x=1", "/g/{key}/"),
        ("http://localhost/g/{view}/matches/{match} face", "/g/{view}/matches/{match}"),
        ("(http://localhost/g/{key}/matches/{match}/rules)", "/g/{key}/matches/{match}"),
        ("http://localhost/g/{key}/matches/0123456789abcdef", "/g/{key}/"),
        ("http://localhost/g/{table}/", "/g/{table}/matches/{match}"),
        ("https://other-name.example/g/{key}/", "/g/{key}/"),
        (f"Not {HERE}/g/{UNKNOWN}/ but {HERE}/g/{{key}}/", "/g/{key}/"),
    ],
)
def test_a_link_opens_its_group_or_match(paste, text, leads_to):
    page, expected = paste(text, leads_to)
    assert (page.status, page.url, page.response.request.host) == (200, expected, "localhost")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "There is no link"),
        ("https://other.example/", "There is no link"),
        (f"{HERE}/g/{UNKNOWN[:20]}", "There is no link"),
        (f"{HERE}/g/{UNKNOWN}/", "no longer works"),
        (f"https://other.example/g/{UNKNOWN}/", "another Scorepad, at other.example."),
    ],
)
def test_any_other_text_is_kept_and_refused_with_the_reason(paste, text, why):
    page, _ = paste(text)
    assert (page.status, page.url, page.inputs("main form")["link"]) == (422, "/open", text)
    assert why in page.errors[0]
