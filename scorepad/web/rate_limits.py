"""How often one address may make groups and import. Scoring and watching are never limited."""

import time

from flask import Flask, current_app, request
from limits import RateLimitItem, RateLimitItemPerHour
from limits.errors import ConfigurationError, StorageError
from limits.storage import storage_from_string
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from scorepad.hosting.errors import StartError
from scorepad.hosting.settings import Settings

NEW_GROUPS = RateLimitItemPerHour(30, namespace="scorepad-groups")
IMPORTS = RateLimitItemPerHour(60, namespace="scorepad-imports")  # A preview is as much work.
PASSWORDS = RateLimitItemPerHour(100, namespace="scorepad-passwords")  # Right or wrong.


def init_app(app: Flask, settings: Settings) -> None:
    if not settings.rate_limits:
        return
    try:
        store = storage_from_string(settings.rate_limit_store, wrap_exceptions=True)
    except ConfigurationError as error:
        raise StartError(
            "Set SCOREPAD_RATE_LIMIT_STORE to redis://HOST:PORT and run `pip install redis`, "
            "or leave it unset."
        ) from error
    app.extensions["rate_limits"] = FixedWindowRateLimiter(store)


def count_request(allowance: RateLimitItem) -> None:
    """Count this request against its address, and refuse it if the allowance is used up."""
    limiter: FixedWindowRateLimiter | None = current_app.extensions.get("rate_limits")
    address = request.remote_addr or ""
    try:
        if limiter and not limiter.hit(allowance, address):
            wait = limiter.get_window_stats(allowance, address).reset_time - time.time()
            raise TooManyRequests(retry_after=int(wait) + 1)
    except StorageError:  # Let the request through, so that people can still play.
        current_app.logger.warning("The rate-limit store does not answer.")
