"""What the rules cost a phone to fetch."""

import pytest

from scorepad.i18n.languages import LANGUAGES
from scorepad.offline.bundle.script import runtime_version


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_are_at_most_600_kb_and_kept_for_good(app, language):
    address = f"/static/runtime/{runtime_version()}/{language}.js"
    reply = app.test_client().get(address, headers={"Accept-Encoding": "gzip"})
    assert 100_000 < len(reply.data) <= 600_000
    assert "immutable" in reply.headers["Cache-Control"]
