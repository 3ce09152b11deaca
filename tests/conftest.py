import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from scorepad import create_app
from scorepad.club import groups
from scorepad.settings import Settings
from tests.support.phone import Phone

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """One app and database for the run. Tests keep apart by having a group each."""
    environment = {
        "SCOREPAD_DATA_DIR": str(tmp_path_factory.mktemp("data")),
        "SCOREPAD_RATE_LIMITS": "off",
    }
    app = create_app(Settings.from_environment(environment))
    app.testing = True
    return app


@pytest.fixture
def phone(app):
    return Phone(app)


@pytest.fixture
def other_phone(app):
    return Phone(app)


@pytest.fixture
def group(app):
    """A new group, with an app context for calling the club's operations directly."""
    with app.app_context():
        yield groups.create_group("Hytta")
