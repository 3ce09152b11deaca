"""The pages."""

from flask import Flask
from flask_compress import Compress

from scorepad.web import assets, headers, templating
from scorepad.web.pages import PAGES


def init_app(app: Flask) -> None:
    # Pages only: compressing rewrites ETags, which the API needs as they are.
    app.config.update(
        COMPRESS_MIMETYPES=["text/html", "text/css", "text/javascript"],
        COMPRESS_ALGORITHM=["gzip"],
        COMPRESS_MIN_SIZE=200,
    )
    Compress(app)
    assets.init_app(app)
    templating.init_app(app)
    app.after_request(headers.protect)
    for blueprint in PAGES:
        app.register_blueprint(blueprint)
