from tests.support.phone import Phone
from tests.support.site import app_for


def test_the_demo_group_opens_and_is_listed(scorepad, site):
    link = scorepad("demo", "--matches", 8).output.strip()
    assert f"keep score: {link}" in scorepad("groups").output
    history = Phone(app_for(site)).open(f"{link}history")
    assert len(history.texts(".match-card")) == 8
    assert len(set(history.texts(".match-card .about b"))) == 6
