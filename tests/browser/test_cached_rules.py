"""A phone compiles the rules once, and again only what is missing from its cache or damaged."""

from tests.browser.cabin import wait_for_the_rules, wait_until
from tests.browser.module_cache import cached_module, evict_the_cache, put_in_the_cache

CALLS, REPLAY, BOARD = (
    "scorepad.offline.worker.calls",
    "scorepad.engine.replay",
    "template_matches__scoreboard",
)


def reload(table):
    """Gives the page's new worker."""
    with table.page.expect_worker() as started:
        table.page.reload()
    wait_for_the_rules(table)
    return started.value


def beginning_with(line, module):
    return module | {"code": f"{line};\n{module['code']}"}


def test_sound_modules_run_from_the_cache_and_others_are_compiled_again(table):
    table.sit_down("Kari", "Ola")
    table.save_offline(1, 8, 4)
    [worker] = table.page.workers
    calls, replay, board = (cached_module(table.page, name) for name in (CALLS, REPLAY, BOARD))
    sound = beginning_with("self.ranFromTheCache = true", calls)
    sound["checksum"] = worker.evaluate("(code) => checksumOf(code)", sound["code"])
    # The first would raise nothing, and the second only when a page is drawn.
    damaged = [beginning_with("self.ranDamaged = true", replay), board | {"code": "cut sho("}]
    put_in_the_cache(table.page, sound, *damaged)

    worker = reload(table)
    table.enter_points(1, 2)
    table.save(9, 6)
    assert worker.evaluate("[self.ranFromTheCache, self.ranDamaged]") == [True, None]
    for module in damaged:
        assert cached_module(table.page, module["name"]) not in (None, module)

    evict_the_cache(table.page)
    assert reload(table).evaluate("self.ranFromTheCache") is None
    table.enter_points(5, 1)
    table.save(14, 7)
    wait_until(table, lambda: cached_module(table.page, CALLS))
