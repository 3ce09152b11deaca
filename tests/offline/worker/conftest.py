import pytest

from tests.support.site import app_for, environment_for
from tests.support.worker import Worker


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """The database engine makes no difference to a phone."""
    return app_for(environment_for(tmp_path_factory.mktemp("data")))


@pytest.fixture(scope="session")
def worker(app, tmp_path_factory):
    """The worker in Swedish, whose words, numbers and dates differ most from English."""
    script = tmp_path_factory.mktemp("worker") / "sv.js"
    script.write_bytes(app.test_client().get("/static/runtime/any/sv.js").data)
    with Worker(script) as running:
        yield running
