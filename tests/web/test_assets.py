"""Scripts are joined and minified on their way to the phone."""

import re
from urllib.parse import urljoin

from scorepad.core.resources import STATIC
from scorepad.web.assets import files
from scorepad.web.script_joiner import join_modules

SCRIPTS = {
    "js/main.js": 'import { greet } from "./page/words.js";\ngreet();',
    "js/page/words.js": 'export const greet = () => import("../late/later.js");',
    "js/late/later.js": 'import { greet } from "../page/words.js";\nimport { a } from "./own.js";',
    "js/late/own.js": "export const a = 1;",
}


def test_a_script_that_comes_later_shares_the_modules_of_the_joined_file():
    sent = join_modules(SCRIPTS, "js/main.js")
    assert set(sent) == {"js/main.js", "js/late/later.js", "js/late/own.js"}
    assert 'const greet = () => import("./late/later.js");' in sent["js/main.js"]
    assert sent["js/late/later.js"].splitlines() == [
        'import { $0 } from "./../main.js"; const { greet } = $0;',
        'import { a } from "./own.js";',
    ]


def test_every_import_leads_to_a_script_that_is_sent(app):
    client = app.test_client()
    for name in (name for name in files() if name.endswith(".js")):
        for path in re.findall(r'"(\.\.?/[\w./]+\.js)"', files()[name].decode()):
            assert client.get(urljoin(f"/static/any/{name}", path)).status_code == 200, (name, path)


def test_no_template_literal_with_a_space_lies_inside_another():
    """rjsmin takes the inner one for code, and would remove its spaces."""
    for path in STATIC.glob("js/**/*.js"):
        assert not re.search(r"\$\{[^}`]*`[^`]*\s[^`]*`", path.read_text("utf-8")), path
