import re

import pytest

from scorepad.i18n.languages import LANGUAGES
from tests.support.phone import Phone
from translations import CATALOGUES, marked_messages, read_catalogue, untranslated

every_catalogue = pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)


def speaking(app, accepted):
    phone = Phone(app)
    phone.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = accepted
    return phone


def test_every_language_but_english_has_a_catalogue():
    assert {path.stem for path in CATALOGUES} == set(LANGUAGES) - {"en"}


@pytest.fixture(scope="module")
def marked():
    return {message.id for message in marked_messages() if message.id}


@every_catalogue
def test_every_message_is_translated(path, marked):
    """If this fails, run scripts/translations.py and fill in the gaps."""
    catalogue = read_catalogue(path)
    assert {m.id for m in catalogue if m.id} == marked
    assert [message.id for message in untranslated(catalogue)] == []


@every_catalogue
def test_a_translation_has_the_parameters_of_its_message_and_no_bare_percent(path):
    for message in list(read_catalogue(path))[1:]:
        forms = (
            [*message.id, *message.string] if message.pluralizable else [message.id, message.string]
        )
        assert len({frozenset(re.findall(r"%(?:\(\w+\)s)?", form)) for form in forms}) == 1, forms
        assert not re.search(r"%(?!\(\w+\)s)", "".join(forms)), forms


@pytest.mark.parametrize(
    ("accepted", "button", "variant"),
    [
        ("sv-SE,en;q=0.8", "Starta partiet", "swedish"),
        ("no", "Start partiet", "norwegian"),
        ("de,nn-NO;q=0.9,en;q=0.5", "Start partiet", "norwegian"),
        ("sv;q=0,fi", "Start the match", "norwegian"),
    ],
)
def test_the_browser_decides_the_language_and_the_suggested_kasino(app, accepted, button, variant):
    front = speaking(app, accepted).open("/")
    assert (front.texts("#setup .primary"), front.inputs("#setup")["variant"]) == (
        [button],
        variant,
    )


def test_the_switch_is_remembered_and_stays_on_the_page(phone):
    match = phone.start(game="canasta").save_points(1485, -260)
    swedish = match.press("Svenska")
    assert swedish.url == match.url
    assert swedish.reload().texts("#board .total") == ["1 485", "−260"]
    refused = swedish.press("Spara giv 2", {"entry": "points", "points-0": "x"})
    assert refused.errors == ["”x” är inte ett heltal."]


@pytest.mark.parametrize(
    "back", ["//elsewhere.test", "https://elsewhere.test", "/\\elsewhere.test"]
)
def test_the_switch_never_leads_off_the_site(phone, back):
    sent = {
        "csrf_token": phone.open("/").inputs("#setup")["csrf_token"],
        "language": "nb",
        "back": back,
    }
    assert phone.client.post("/language", data=sent).location == "/"


@pytest.mark.parametrize(
    ("code", "order"),
    [
        ("nb", "anna Émile Zara Ærlig Øyvind Åsa"),
        ("sv", "anna Émile Zara Åsa Ärla Örjan"),
        ("en", "anna Åsa Émile Örjan Zara"),
    ],
)
def test_names_follow_the_languages_alphabet(code, order):
    assert sorted(set(order.split()), key=LANGUAGES[code].sort_key) == order.split()
