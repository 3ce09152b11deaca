"""Keeping groups' keys out of the logs, where servers write the address of a failed request."""

import logging
import re

_SECRET = re.compile(r"[0-9a-f]{32}")
_LOGGERS = ("scorepad", "asyncio", "uvicorn.error", "waitress", "gunicorn.error", "gunicorn.access")


def hide_keys() -> None:
    for name in _LOGGERS:
        logging.getLogger(name).addFilter(_without_keys)


def _without_keys(record: logging.LogRecord) -> bool:
    record.msg = _SECRET.sub("KEY", logging.Formatter().format(record))  # With its traceback.
    record.args = record.exc_info = record.exc_text = record.stack_info = None
    return True
