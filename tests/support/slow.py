"""Leaving most cases of a test to `--slow`."""

import pytest


def slow_except(cases, *quick):
    """The cases as parameters. All but the quick ones are marked slow."""
    assert set(quick) <= set(cases)
    return [pytest.param(case, marks=() if case in quick else pytest.mark.slow) for case in cases]
