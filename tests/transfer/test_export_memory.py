"""Reading an export takes a small multiple of its size, and emoji come through unchanged."""

import json
import tracemalloc

import pytest

from scorepad.core.problems import RefusedError
from scorepad.i18n.words import say
from scorepad.transfer.operations.export.reading import read_export_file


@pytest.fixture
def export(api):
    return api("GET /export").json | {"name": "Hytta 🦊"}


def test_an_emoji_does_not_multiply_the_memory_that_a_file_takes(export):
    matches = [{"document": "x" * 2000, "changes": []}] * 1000
    content = json.dumps(export | {"matches": matches}, ensure_ascii=False).encode()
    read_export_file(content)
    tracemalloc.start()
    try:
        read_export_file(content)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 4 * len(content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_name_is_read_as_it_was_written(export, encoding):
    name = "🦊 \u90f0\u8080"  # In UTF-16, the last two have the bytes of an emoji in UTF-8.
    content = json.dumps(export | {"name": name}, ensure_ascii=False).encode(encoding)
    assert read_export_file(content).head.name == name


def test_a_mistake_after_an_emoji_is_found_in_its_own_column():
    with pytest.raises(RefusedError) as refusal:
        read_export_file('{"🦊" 1}'.encode())
    assert "column 6." in say(refusal.value.problems[0].text)
