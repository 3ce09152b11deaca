"""Two Scorepads at one address share a browser's cookies."""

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
