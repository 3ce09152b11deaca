"""Nothing that is sent to a phone needs more than iOS 15.4 or Firefox 121.

tsc holds the scripts to the language and library of 2021. It knows nothing of the DOM's age.
"""

import re

import pytest

from scorepad.core.resources import STATIC, TEMPLATES

TOO_NEW = {
    ".css": {
        "nesting": r"&|^(?!\s*@)[^{}\n]*\{[^{}]*\{",
        "alternative text in content": r"content:[^;}]*[\"']\s*/\s*[\"']",
        "popover": r"popover",
        "container queries": r"@container|container(-type|-name)?:|\dcq(w|h|i|b|min|max)\b",
        "ranges in media queries": r"@media[^{]*[<>]",
        "the text-decoration shorthand": r"text-decoration:\s*[\w-]+\s+[^\s;}]",
        "new at-rules": r"@(scope|property|starting-style|view-transition|position-try)\b",
        "new functions": r"\b(color-mix|light-dark|round|mod|rem|abs|sign|pow|anchor|if)\(|\(from ",
        "a content size as flex basis": r"\bflex(-basis)?:[^;}]*\b(min|max|fit)-content",
        "new units": r"\d(r?lh|cap|rex|rch)\b",
        "new selectors": r":(user-(in)?valid|modal|open|dir|state|details-content)\b|\([^()]* of ",
        "new properties": r"subgrid|\b(text-wrap|field-sizing|content-visibility|scrollbar-\w+"
        r"|overscroll-behavior|anchor-name|interpolate-size|text-box|zoom)[\w-]*:",
    },
    ".html": {
        "popover": r"\bpopover",
        "new attributes": r"\s(inert|closedby|shadowrootmode)[\s=>]",
        "new elements": r"<(search|selectedcontent)\b|importmap",
    },
    ".js": {
        "popover": r"[pP]opover",
        "lookbehind": r"\(\?<[=!]",
        "new methods": r"\.(checkVisibility|requestSubmit|requestClose|showPicker|moveBefore"
        r"|startViewTransition|setHTMLUnsafe|toSorted|toReversed|toSpliced|groupBy|withResolvers"
        r"|fromAsync|canParse|bytes)\(",
        "new statics": r"AbortSignal\.(timeout|any)|Response\.json|URL\.parse|requestIdleCallback",
        "new properties": r"\.(inert|commandForElement|userActivation|adoptedStyleSheets)\b"
        r"|\.(role|aria[A-Z]\w+) =|scrollend",
    },
}
COMMENTS = re.compile(r"/\*.*?\*/|\{#.*?#\}|(?<!\S)//[^\n]*", re.DOTALL)
# A missing property of `window` is merely undefined, so `window.name ?? fallback` is safe.
WITH_A_FALLBACK = re.compile(r"\bwindow\.\w+ \?\? ")


def too_new(suffix, source):
    code = WITH_A_FALLBACK.sub("", COMMENTS.sub("", source))
    return [name for name, sign in TOO_NEW[suffix].items() if re.search(sign, code, re.MULTILINE)]


@pytest.mark.parametrize("suffix", TOO_NEW)
def test_no_file_uses_what_the_oldest_browsers_lack(suffix):
    paths = [*STATIC.rglob(f"*{suffix}"), *TEMPLATES.rglob(f"*{suffix}")]
    found = {path.name: too_new(suffix, path.read_text("utf-8")) for path in paths}
    assert found
    assert {name: features for name, features in found.items() if features} == {}


@pytest.mark.parametrize(
    ("suffix", "source", "features"),
    [
        (".css", ".a {\n  color: red;\n  .b { color: blue; }\n}", ["nesting"]),
        (".css", "@media print {\n  .a { color: red; }\n  .b { color: blue; }\n}", []),
        (".css", '.a::after { content: "x" / ""; }', ["alternative text in content"]),
        (".css", ".a { flex: 1 1 min-content; }", ["a content size as flex basis"]),
        (".html", "<p popover>", ["popover"]),
        (".js", "fetch(url, { signal: AbortSignal.timeout(9) });", ["new statics"]),
        (".js", "window.requestIdleCallback(start);", ["new statics"]),
        (".js", "(requestIdleCallback ?? setTimeout)(start);", ["new statics"]),
        (".js", "(window.requestIdleCallback ?? setTimeout)(start);", []),
    ],
)
def test_the_check_knows_a_new_feature_from_an_old_one(suffix, source, features):
    assert too_new(suffix, source) == features
