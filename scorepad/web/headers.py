"""Headers that keep a group's key and its pages to itself."""

from flask import Response, request

PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    # The key is in the address. "no-referrer" would also hide it, but breaks posts on HTTPS.
    "Referrer-Policy": "same-origin",
}


def protect(response: Response) -> Response:
    headers = response.headers
    headers["X-Content-Type-Options"] = "nosniff"
    headers.setdefault("Cache-Control", "private, no-cache")
    if request.path.startswith("/g/"):
        headers["X-Robots-Tag"] = "noindex"
    if response.mimetype == "text/html":
        headers.update(PAGE_HEADERS)
    return response
