import json
import re
from pathlib import Path

import pytest

from tests.support.api import Api
from tests.support.matches import part_of

DOCS = Path(__file__).parents[2] / "docs"
PLACEHOLDERS = {"key": "KEY", "view_key": "VIEW", "id": "ID"}


@pytest.mark.parametrize("page", ["api.md", "seasons.md"])
def test_every_example_gets_the_answer_that_is_shown(app, page):
    blocks = re.findall(r"```http\n(.*?)\n```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    assert len(blocks) > 6
    api, group = Api(app), Api.for_new_group(app).group
    real = {"KEY": group["key"], "VIEW": group["view_key"]}
    for request, answer in zip(blocks[::2], blocks[1::2], strict=True):
        filled_in = re.sub(r"\b(KEY|VIEW|ID)\b", lambda found: real[found[0]], request)
        head, _, body = filled_in.partition("\n\n")
        line, *headers = head.replace("/api/v1", "").splitlines()
        reply = api(line, data=body, headers=[header.split(": ") for header in headers])
        status, shown = answer.split("\n\n")
        got, expected = reply.json, json.loads(shown)
        for key in PLACEHOLDERS.keys() & expected.keys():
            real[PLACEHOLDERS[key]], got[key] = str(got[key]), PLACEHOLDERS[key]
        assert (reply.status_code, part_of(got, expected)) == (int(status), expected), request
