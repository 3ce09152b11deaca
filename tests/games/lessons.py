"""Reading a rules sheet's pictures and its example deal, to compare them with the scoring."""

import re
from dataclasses import replace

from scorepad.engine.replay import replay
from scorepad.i18n.words import say
from tests.games.effects import made_up, played

_COURT = {"J": 11, "Q": 12, "K": 13}
_IN_WORDS = {"four": 4, "five": 5, "eight": 8, "three": 3}


def _codes(element):
    cards = element.select(".playing-card[data-rank]")
    return [card["data-rank"] + card.select_one("use")["href"][-1] for card in cards]


def _value(code):
    return _COURT.get(code[:-1]) or int(code[:-1])


def _figure(element):
    return int(element.text.strip().replace(",", "").replace("−", "-") or 0)


def wrong_pictures(page, sheet):
    steps = page.html.select("ol.lesson > li")
    if not 3 <= len(steps) <= 7:
        yield f"has {len(steps)} steps"
    for step in steps:
        sentence = step.p.text
        groups = {group.small.text: group for group in step.select(".scene > div")}
        if not (sentence and groups):
            yield f"has a step without words or picture: {sentence}"
        elif "You play" in groups:
            yield from _wrong_capture(sentence, groups)
        elif "Worth" in groups:
            worth = _figure(groups["Worth"].select_one(".figure"))
            if sheet.scoring.hand.value(_codes(groups["Your hand"])).points != worth:
                yield f"draws a hand that is not worth {worth}"
        elif dealt := re.match(r"Deal (\w+) cards(?:.* and (\w+) face up)?", sentence):
            said = [_IN_WORDS.get(word) or int(word) for word in dealt.groups() if word]
            drawn = [len(group.select(".playing-card")) for group in groups.values()]
            if drawn[: len(said)] != said:
                yield f"draws {drawn} cards for “{sentence}”"
        elif not step.select_one(".scene").has_attr("aria-hidden"):
            yield from (f"names {name} as scoring" for name in groups.keys() - _scoring(sheet))


def _wrong_capture(sentence, groups):
    (card,), table = _codes(groups["You play"]), groups["On the table"]
    taken = [code for chosen in table.select(".chosen") for code in _codes(chosen)]
    if sum(map(_value, taken)) != (0 if "stays on the table" in sentence else _value(card)):
        yield f"lets {card} take {taken}"
    if (taken == _codes(table)) != ("sweep" in sentence):
        yield f"draws a sweep, or fails to, for “{sentence}”"


def wrong_hard_parts(page, sheet):
    for picture in page.html.select(".hard-parts .taking"):
        card, *table = _codes(picture)
        drawn = [[code[:-1] for code in _codes(group)] for group in picture.select(".chosen")]
        plays = sheet.scoring.capturing.plays(card, table)
        values = [play.value for play in plays if drawn in [each.groups for each in play.captures]]
        if picture.small.text not in [text for n in values for text in ("You play", f"As {n}")]:
            yield f"lets {card} take {drawn}: {picture.small.text}"


def _scoring(sheet):
    """The names of what gives points in some deal."""
    piles = (getattr(field, "classes", ()) for field in sheet.scoring.fields)
    names = {say(kind.label) for classes in piles for kind in classes if kind.points}
    for deal in (made_up(sheet, 0), sheet.scoring.example().deal):
        lines = played(sheet, deal).deals[0].lines
        names |= {say(line.label) for side in lines for line in side}
    return names


def wrong_example(page, sheet):
    example = sheet.scoring.example()
    result = replay(replace(sheet, deals=[example.deal], starting_totals=example.totals_before))
    sides = page.html.select(".worked > section")
    if [[side.select_one(".name").text] for side in sides] != [list(s) for s in sheet.sides]:
        yield "has other names in its example"
    for side, total in zip(sides, result.totals, strict=True):
        *rows, shown = map(_figure, side.select("dd"))
        if not sum(rows) == shown == total:
            yield f"shows {rows} and {shown} where the example gives {total}"
