import pytest
from click.testing import CliRunner

from scorepad.cli import main


@pytest.fixture
def site(new_site):
    return new_site()


@pytest.fixture
def scorepad(site):
    """Runs the command on a database of the test's own."""
    return lambda *arguments: CliRunner(env=site).invoke(main, list(map(str, arguments)))
