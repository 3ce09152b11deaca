import gc
import os
import shutil
import sys
import tempfile

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from scorepad.games.registry import GAMES
from scorepad.groups.operations import create_group
from tests.support.api import Api
from tests.support.phone import Phone
from tests.support.postgres import Postgres
from tests.support.site import app_for, environment_for
from tests.support.toy_game import TOY

MEMORY = "/dev/shm"
ROOM_NEEDED = 2 * 1024**3


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="Also test on PostgreSQL.")
    parser.addoption("--other-browsers", action="store_true", help="Also WebKit and Firefox.")
    parser.addoption("--deploy", action="store_true", help="Also deploy/, with Caddy and linters.")
    parser.addoption("--slow", action="store_true", help="Also the tests that are marked slow.")
    parser.addoption("--thorough", action="store_true", help="Run the long tests at full size.")


@pytest.hookimpl(tryfirst=True)  # Before pytest reads `basetemp`.
def pytest_configure(config):
    hypothesis_settings.register_profile(
        "seeded",
        derandomize=True,
        max_examples=60 if runs_slow_tests(config) else 15,
        deadline=None,
        database=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
    hypothesis_settings.load_profile("seeded")
    if hasattr(config, "workerinput"):  # A worker of xdist inherits the folders.
        return
    if not config.option.basetemp and can_keep_files_in_memory():
        # Scorepad waits for the disk at every save, and a busy disk can take seconds.
        config.option.basetemp = folder_for_the_run(config, MEMORY)


def runs_slow_tests(config):
    return config.getoption("slow") or config.getoption("thorough")


def folder_for_the_run(config, parent=None):
    folder = tempfile.mkdtemp(prefix="scorepad-tests-", dir=parent)
    config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
    return folder


def can_keep_files_in_memory():
    """Whether the RAM disk is usable. In a container it is often small, or mounted noexec."""
    return (
        sys.platform == "linux"
        and os.access(MEMORY, os.W_OK)
        and shutil.disk_usage(MEMORY).free > ROOM_NEEDED
        and not os.statvfs(MEMORY).f_flag & os.ST_NOEXEC
    )


def pytest_ignore_collect(collection_path, config):
    name = collection_path.name
    if name in ("other_browsers", "deploy") and not config.getoption(name):
        return True
    return None


def pytest_generate_tests(metafunc):
    if "engine" in metafunc.fixturenames:
        engines = ["sqlite", "postgresql"] if metafunc.config.getoption("postgres") else ["sqlite"]
        metafunc.parametrize("engine", engines, scope="session")


def pytest_collection_modifyitems(config, items):
    def applies(item):
        if item.get_closest_marker("slow") and not runs_slow_tests(config):
            return False
        marker = item.get_closest_marker("only_on")
        return not marker or item.callspec.params["engine"] in marker.args

    items[:] = filter(applies, items)


def pytest_collection_finish():
    """Freezes the loaded objects, or the garbage collector would keep scanning them all."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def new_site(engine, request, tmp_path_factory):
    """A factory for the environment of a separate Scorepad, with an empty database."""

    def new_site(**settings):
        if engine == "postgresql":
            settings["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
        return environment_for(tmp_path_factory.mktemp("data"), **settings)

    return new_site


@pytest.fixture(scope="session")
def app(new_site):
    """One app and database for the run. Each test is isolated by having its own group."""
    return app_for(new_site())


@pytest.fixture
def phone(app):
    return Phone(app)


@pytest.fixture
def other_phone(app):
    return Phone(app)


@pytest.fixture
def api(app):
    """An API client with the edit key of a new group."""
    return Api.for_new_group(app)


@pytest.fixture
def group(app):
    """A new group, with an app context for calling operations directly."""
    with app.app_context():
        yield create_group("Hytta")


@pytest.fixture
def toy_game(monkeypatch):
    monkeypatch.setitem(GAMES, TOY.key, TOY)
