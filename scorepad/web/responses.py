"""What is done to every response: security headers and compression."""

import gzip

from flask import Response, request

from scorepad.core.limits import MEGABYTE

PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    # The key is in the address. "no-referrer" would also hide it, but breaks posts on HTTPS.
    "Referrer-Policy": "same-origin",
}

_COMPRESSIBLE = (
    "application/json",
    "image/svg+xml",
    "text/css",
    "text/csv",
    "text/html",
    "text/javascript",
)
_SMALLEST = 200  # Bytes.
_WITHOUT_WHOLE_BODY = (204, 206, 304)


def protect(response: Response) -> Response:
    headers = response.headers
    headers["X-Content-Type-Options"] = "nosniff"
    headers.setdefault("Cache-Control", "private, no-cache")
    if request.path.startswith("/g/"):
        headers["X-Robots-Tag"] = "noindex"
    if response.mimetype == "text/html":
        headers.update(PAGE_HEADERS)
    return response


def compress(response: Response) -> Response:
    """Gzip a text response if the client accepts that.

    Flask-Compress won't do: it skips error pages, and rewrites the ETags that API clients send
    back.
    """
    if response.mimetype not in _COMPRESSIBLE or response.content_encoding:
        return response
    response.vary.add("Accept-Encoding")
    if response.status_code in _WITHOUT_WHOLE_BODY or not request.accept_encodings["gzip"]:
        return response
    response.direct_passthrough = False
    content = response.get_data()
    if len(content) >= _SMALLEST:
        response.set_data(gzip.compress(content, 6 if len(content) < MEGABYTE else 3, mtime=0))
        response.content_encoding = "gzip"
        del response.headers["Accept-Ranges"]
    return response
