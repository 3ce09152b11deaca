"""Headers that keep a group's key and its pages to itself."""

from flask import Response, request

_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def protect(response: Response) -> Response:
    headers = response.headers
    headers["X-Content-Type-Options"] = "nosniff"
    headers.setdefault("Cache-Control", "private, no-cache")
    if request.path.startswith("/g/"):
        headers["X-Robots-Tag"] = "noindex"
    if response.mimetype == "text/html":
        headers["Content-Security-Policy"] = _POLICY
        # The key is in the address. "no-referrer" would also hide it, but breaks posts on HTTPS.
        headers["Referrer-Policy"] = "same-origin"
    return response
