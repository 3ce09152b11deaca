"""The CSRF token that a page's forms carry."""

from flask import session
from flask_wtf.csrf import generate_csrf


def lasting_csrf_token() -> str:
    """A token that outlives the browser's restart, as a half-filled form can."""
    if not session.permanent:
        session.permanent = True
    return str(generate_csrf())
