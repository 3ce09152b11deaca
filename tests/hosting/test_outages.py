"""When the database can't take a write, the form is kept, and no restart is needed."""

import signal
from contextlib import contextmanager

import pytest
from sqlalchemy import event, text

from scorepad.storage.database import db
from tests.support.api import Api, outcome
from tests.support.matches import document, points
from tests.support.phone import Phone
from tests.support.server import linux_only
from tests.support.site import app_for

pytestmark = linux_only

# PostgreSQL's own answer to a full disk. Filling a real one needs the right to mount it.
REFUSE_WRITES = """
    CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER no_space BEFORE INSERT ON changes EXECUTE FUNCTION no_space()
"""


@pytest.fixture
def app(new_site):
    return app_for(new_site())


@contextmanager
def no_file_may_be_written():
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    assert signal.getsignal(signal.SIGXFSZ) is signal.SIG_IGN
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def postgres_refuses_writes(app):
    with app.app_context(), db.engine.connect() as connection:
        connection.execution_options(isolation_level="AUTOCOMMIT").execute(text(REFUSE_WRITES))
        yield
        connection.execute(text("DROP FUNCTION no_space CASCADE"))


def require_kept_and_then_saved(refused):
    assert refused.status == 503
    assert "disk is full" in refused.errors[0]
    assert refused.press("Try again").totals == [8, 4]


def test_a_full_disk_gives_503_and_the_form_is_saved_once_there_is_room(app, engine, capsys):
    page, api = Phone(app).start(), Api.for_new_group(app)
    match = api.start(document())
    with no_file_may_be_written() if engine == "sqlite" else postgres_refuses_writes(app):
        refused = page.save_points(8, 4)
        assert outcome(api(f"PUT {match}/deals/1", points(1, 2))) == (503, "unavailable")
        assert page.reload().totals == [0, 0]
    require_kept_and_then_saved(refused)


@pytest.mark.only_on("postgresql")
@pytest.mark.parametrize("moment", ["before the request", "at the commit"])
def test_a_database_restart_gives_503_and_the_form_is_saved_afterwards(app, postgres, moment):
    phone = Phone(app)
    page = phone.start()
    if moment == "before the request":
        postgres.crash()
    else:
        with app.app_context():
            event.listen(db.engine, "commit", lambda _: postgres.crash(), once=True)
    try:
        refused, health = page.save_points(8, 4), phone.client.get("/healthz")
    finally:
        postgres.start()
    assert (health.status_code, phone.client.get("/healthz").status_code) == (503, 200)
    require_kept_and_then_saved(refused)
