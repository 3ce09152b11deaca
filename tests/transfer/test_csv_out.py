import pytest

from tests.support.matches import document, points


@pytest.fixture
def download(api, phone):
    deal = points(5010, -260, note='@SUM(A1); "ok"')
    api.start(document(deal, game="canasta", sides=[["=1+1"], ["Åsa"]], played_on="2024-03-28"))

    def download(name, language="en"):
        url = f"{api.group['url']}data/{name}"
        return phone.client.get(url, headers={"Accept-Language": language}).data.decode()

    return download


def test_a_formula_stays_text_and_a_negative_total_stays_a_number(download):
    assert download("results.csv").splitlines() == [
        "\ufeffDate,Match,Game,Players,Total,Place",
        "2024-03-28,1,Canasta,'=1+1,5010,1",
        "2024-03-28,1,Canasta,Åsa,-260,2",
    ]
    note = '"\'@SUM(A1); ""ok"""'
    assert download("deals.csv").splitlines()[2] == f"2024-03-28,1,Canasta,1,Åsa,-260,-260,{note}"


@pytest.mark.parametrize(
    ("language", "heading"), [("nb", "Plass;Spiller"), ("sv", "Plats;Spelare")]
)
def test_a_nordic_excel_gets_semicolons(download, language, heading):
    header, *rows = download("standings.csv", language).splitlines()
    assert header.startswith(f"\ufeff{heading};")
    assert rows == ["1;'=1+1;1;1;100", "2;Åsa;0;1;0"]


def test_a_download_follows_the_filter(download):
    assert len(download("results.csv?year=2023").splitlines()) == 1
