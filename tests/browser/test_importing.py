def test_going_back_from_an_import_opens_the_form(table):
    table.sit_down("Kari", "Ola")
    table.press("Kasino")
    table.page.goto(f"{table.page.url}data/import")
    table.page.fill("[name=pasted]", "Date,Kari,Ola\n2024-03-09,16,9")
    table.page.select_option("[name=game]", "kasino")
    table.press("Show what was understood")
    table.shows("Nothing is saved yet.")
    table.press("Import them as Kasino")
    table.shows("1 match was added.")
    table.page.go_back()
    table.shows("Bring a spreadsheet")


def test_the_questions_fit_a_narrow_phone_with_thirty_columns(table):
    table.sit_down("Kari", "Ola")
    table.press("Kasino")
    page = table.page
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(f"{page.url}data/import")
    headings = ",".join(f"Långt_kolumnnamn_{number}" for number in range(30))
    page.fill("[name=pasted]", f"{headings}\nKari,Ola{',16' * 28}\nOla,Kari{',9' * 28}")
    for button, question in (
        ("Show what was understood", "Tap the row"),
        ("Continue", "Columns that"),
    ):
        table.press(button)
        table.shows(question)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        if button != "Continue":
            page.check("[name=rows][value=matches]")
