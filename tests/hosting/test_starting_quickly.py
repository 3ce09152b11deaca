"""A start does no work that an earlier one has done."""

import stat
import subprocess
import sys
import tempfile

import pytest
from jinja2 import DictLoader, Environment

from scorepad.web import templating
from scorepad.web.templating import TemplateCache
from tests.support.server import linux_only
from tests.support.site import app_for


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    folder = tmp_path / "temporary"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def drawn(**settings):
    """A compiled template keeps the settings that it was compiled with."""
    loader = DictLoader({"page": "{% if true %}\nHello{% endif %}"})
    jinja = Environment(loader=loader, bytecode_cache=TemplateCache(), **settings)
    return jinja.get_template("page").render()


def test_compiled_templates_are_used_again_but_not_by_another_release(temporary, monkeypatch):
    assert drawn(trim_blocks=True) == drawn(trim_blocks=False) == "Hello"
    monkeypatch.setattr(templating, "runtime_version", lambda: "another")
    assert drawn(trim_blocks=False) == "\nHello"


@linux_only
def test_compiled_templates_are_private(temporary):
    drawn()
    [folder] = temporary.iterdir()
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_pages_are_drawn_where_nothing_can_be_kept(temporary):
    temporary.rmdir()
    assert drawn() == "\nHello"


def test_a_start_on_a_current_database_leaves_the_slow_libraries_unloaded(new_site):
    site = new_site()
    app_for(site)
    start = "import sys, scorepad.cli.serve; scorepad.create_app(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", start], env=site, text=True).split()
    assert "flask" in loaded
    assert {"alembic", "chardet", "networkx", "openpyxl"}.isdisjoint(loaded)
