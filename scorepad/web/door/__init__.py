"""What a request meets before its page: the public address, the password, and news for the host."""

from flask import Flask

from scorepad.web.door import host_notice, password, public_address


def init_app(app: Flask) -> None:
    if app.config["PUBLIC_URL"]:
        app.before_request(public_address.require)
    if app.config["PASSWORD"]:
        app.before_request(password.require)
    app.before_request(host_notice.show)
