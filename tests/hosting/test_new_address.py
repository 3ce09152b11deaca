"""When phones must use another address than last time, the host is told how to get them back."""

import sys

import pytest

from scorepad.cli.announcing import announce, qr_code
from scorepad.hosting.addresses import Address, saving_address
from scorepad.hosting.settings import Settings

BEFORE, AFTER = Address("192.0.2.7", 8000), Address("192.0.2.8", 8000)


@pytest.fixture
def start_at(played, capsys):
    """What a start at that address prints. Nothing listens there."""

    def start_at(address):
        with played.running() as app, app.app_context():
            announce(address, Settings.from_environment(played.environment))
        return capsys.readouterr().out

    return start_at


def test_only_a_changed_address_is_told_and_a_log_gets_no_key(played, start_at):
    for address in (BEFORE, Address("127.0.0.1", 8000), BEFORE):
        assert "has changed" not in start_at(address)
    printed = start_at(AFTER)
    assert "has changed from http://192.0.2.7:8000/ to http://192.0.2.8:8000/" in printed
    assert "scorepad groups --data-dir" in printed
    assert "/g/" not in printed
    assert "has changed" not in start_at(AFTER)


def test_a_terminal_gets_each_groups_new_link_and_its_code(played, start_at, monkeypatch):
    start_at(BEFORE)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    link = f"http://192.0.2.8:8000/g/{played.key}/"
    assert f"Hytta (Kari, Ola)\n  keep score: {link}\n{qr_code(link)}" in start_at(AFTER)


def test_the_listed_links_have_the_address_that_phones_can_reach(played):
    with saving_address(AFTER, played.folder):
        assert f"http://192.0.2.8:8000/g/{played.key}/" in played.command("groups").stdout
    assert f"http://127.0.0.1:8000/g/{played.key}/" in played.command("groups").stdout


@pytest.mark.parametrize("host", ["192.0.2.8", "127.0.0.1"])
def test_the_listed_links_have_the_running_servers_port_unless_another_is_given(played, host):
    with saving_address(Address(host, 8123), played.folder):
        assert f"http://{host}:8123/g/{played.key}/" in played.command("groups").stdout
        assert "http://127.0.0.1:9000/g/" in played.command("groups", "--port", "9000").stdout
