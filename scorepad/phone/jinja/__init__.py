"""Enough of Jinja to run the templates that the server has compiled. Jinja itself is too large."""
