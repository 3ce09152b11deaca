"""Compressing replies.

Flask-Compress skips pages with an error, and rewrites the ETags that programs send back.
"""

import gzip

from flask import Response, request

from scorepad.core.limits import MEGABYTE

_KINDS = (
    "application/json",
    "image/svg+xml",
    "text/css",
    "text/csv",
    "text/html",
    "text/javascript",
)
_SMALLEST = 200  # Bytes.
_WITHOUT_WHOLE_BODY = (204, 206, 304)


def compress(response: Response) -> Response:
    if response.mimetype not in _KINDS or response.content_encoding:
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
