"""A phone compiles the rules once, and again only when what it has kept is of no use."""

from tests.browser.cabin import get_ready, wait_for_the_rules, wait_until
from tests.browser.module_cache import cached_module, put_in_the_cache

MODULE = "scorepad.phone.calls"


def once_cached(table):
    """The worker takes calls before it has filled the cache."""
    wait_until(table, lambda: cached_module(table.page, MODULE))
    return cached_module(table.page, MODULE)


def keep_score(table):
    """Gives one of the modules that the phone has then cached."""
    table.sit_down("Kari", "Ola")
    table.enter_points(8, 4)
    table.save(8, 4)
    get_ready(table)
    return once_cached(table)


def runs_from_the_cache(table, module):
    put_in_the_cache(table.page, module | {"code": f"self.wasCached = true;\n{module['code']}"})
    with table.page.expect_worker() as started:
        table.page.reload()
    wait_for_the_rules(table)
    return started.value.evaluate("Boolean(self.wasCached)")


def counts_a_deal_by_itself(table, number, *totals):
    table.save_offline(number, 1, 2)
    table.shows_totals(*totals)


def test_a_second_page_starts_the_rules_from_what_the_first_compiled(open_phone):
    table = open_phone(first_visit=True)
    assert runs_from_the_cache(table, keep_score(table))
    counts_a_deal_by_itself(table, 2, 9, 6)


def test_a_module_of_another_version_is_compiled_again(table):
    module = keep_score(table)
    assert not runs_from_the_cache(table, module | {"version": "older"})
    assert once_cached(table)["version"] == module["version"]
    counts_a_deal_by_itself(table, 2, 9, 6)


def test_a_damaged_cache_is_rebuilt(table):
    damaged = keep_score(table) | {"code": "cut sho("}
    put_in_the_cache(table.page, damaged)
    table.page.reload()
    wait_until(table, lambda: cached_module(table.page, MODULE) != damaged)
    table.enter_points(5, 5)
    table.save(13, 9)
    wait_for_the_rules(table)
    table.crashes.clear()  # The start that failed.
    assert once_cached(table) != damaged
    counts_a_deal_by_itself(table, 3, 14, 11)
