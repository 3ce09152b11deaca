"""Moved to `scorepad.screen.charts`."""

from scorepad.screen.charts import Chart, Series, line_chart

__all__ = ["Chart", "Series", "line_chart"]
