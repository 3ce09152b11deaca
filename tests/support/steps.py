"""Tapping in steps on a phone without JavaScript."""


def tap(page, value, typed=None):
    """Press the button that saves at once with this value."""
    (button,) = page.html.select(f'#deal button[name=tap][value="{value}"]')
    sent = page.inputs()
    for name, answer in (typed or {}).items():
        assert page.html.select(f'#deal [name="{name}"][value="{answer}"]'), (name, answer)
        sent.setlist(name, [answer])
    sent.add("tap", button["value"])
    return page.phone.post(page.html.select_one("#deal")["action"], sent)


def counts(key, *numbers):
    return {f"{key}-{side}": str(number) for side, number in enumerate(numbers)}


def corrections(page):
    return page.phone.open(f"{page.html.select_one('#page')['data-url']}/log").texts("section h2")
