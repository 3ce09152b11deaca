"""What an app on the home screen starts from, and what it is told to store."""


def test_a_page_says_where_the_app_starts(phone):
    home = phone.start().group_url
    for page, start in ((f"{home}/settings", f"{home}/"), ("/help", "/"), ("/", "/")):
        manifest = phone.open(page).html.select_one("[rel=manifest]")["href"]
        assert phone.client.get(manifest).json["start_url"] == start


def test_storing_another_group_does_not_make_it_the_latest(phone):
    first = phone.start().group_url
    second = phone.open("/new-group").press("Make the group", {"name": "Club"}).url.rstrip("/")
    for path in ("kit", "on-this-phone"):
        assert phone.client.get(f"{first}/{path}").status_code == 200
    groups = phone.client.get("/offline-files").json["groups"]
    assert [group["link"] for group in groups] == [f"{second}/", f"{first}/"]
