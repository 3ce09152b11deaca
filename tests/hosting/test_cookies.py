"""A browser's groups outlast another Scorepad at the same address, and a wrong clock."""

import time

import pytest
from itsdangerous import TimestampSigner

from tests.support.api import Api
from tests.support.phone import Phone
from tests.support.site import app_for, environment_for


def test_serving_another_data_folder_costs_neither_its_remembered_groups(tmp_path):
    sites = [app_for(environment_for(tmp_path / name)) for name in ("usual", "other")]
    keys = [Api.for_new_group(site).key for site in sites]
    phone = Phone(sites[0])

    def open_at(site, url):
        phone.client.application = site
        return phone.open(url)

    for site, key in zip(sites, keys, strict=True):
        open_at(site, f"/g/{key}/")
    for site, key in zip(sites * 2, keys * 2, strict=True):
        assert open_at(site, "/").follow("Hytta").url.endswith(f"/g/{key}/")
        assert phone.start().totals == [0, 0]


def test_a_scorepad_keeps_its_groups_when_the_other_ones_cookie_expires(tmp_path):
    phone = Phone(app_for(environment_for(tmp_path)))
    phone.client.set_cookie("scorepad", "signed.by.another")
    phone.open(f"/g/{Api.for_new_group(phone.client.application).key}/")
    phone.client.delete_cookie("scorepad")
    assert "Hytta" in phone.open("/").text


@pytest.mark.parametrize("years", [-30, 3])
def test_groups_are_remembered_when_the_servers_clock_jumps(api, phone, monkeypatch, years):
    phone.open(f"/g/{api.key}/")
    then = int(time.time()) + years * 365 * 24 * 3600
    monkeypatch.setattr(TimestampSigner, "get_timestamp", lambda _: then)
    assert "Hytta" in phone.open("/").text


def test_the_browser_counts_the_cookies_life_on_its_own_clock(api, phone):
    phone.open(f"/g/{api.key}/")
    assert phone.client.get_cookie("scorepad").max_age == 400 * 24 * 3600
