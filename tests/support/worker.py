"""The script of a phone's Web Worker, run by the Node that Playwright brings along."""

import json
import shutil
import subprocess
from pathlib import Path

import playwright

from tests.support.chromium import ROOMY_HEAP

NODE = shutil.which("node", path=Path(playwright.__file__).parent / "driver")
_HOST = Path(__file__).with_suffix(".mjs")


class Worker:
    def __init__(self, script):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.node = subprocess.Popen([NODE, *ROOMY_HEAP, _HOST, script], encoding="utf-8", **pipes)
        assert self.node.stdout.readline() == '"ready"\n'

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.node.communicate()

    def ask(self, call, data, /, **asked):
        """As static/js/offline/worker.js asks, from a page whose `#page` has this `data`."""
        place = {name: data.get(name) for name in ("base", "csrf", "group", "release", "runtime")}
        as_json = json.dumps({"place": place} | _packed(asked), ensure_ascii=False)
        print(
            json.dumps({"id": 1, "name": call, "json": as_json}), file=self.node.stdin, flush=True
        )
        reply = json.loads(self.node.stdout.readline())
        assert "error" not in reply, reply["error"][-1500:]
        return json.loads(reply["json"])


def _packed(asked):
    as_text = {
        name: _text(asked[name]) for name in ("match", "queued", "peopleOf") if name in asked
    }
    if "matches" in asked:
        as_text["matches"] = [_packed(each) for each in asked["matches"]]
    return (
        asked
        | as_text
        | {"queuedActions": [_text(queued) for queued in asked.get("queuedActions", ())]}
    )


def _text(value):
    return json.dumps(value, ensure_ascii=False)


def page_data(html):
    attributes = html.select_one("#page").attrs
    return {name.removeprefix("data-"): value for name, value in attributes.items()}


def stored_in(html):
    data = page_data(html)
    match = json.loads(data["snapshot"])
    deals = dict(json.loads(data["deals"]))
    match["deal_ids"], match["document"]["deals"] = list(deals), list(deals.values())
    return match
