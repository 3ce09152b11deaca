"""Scorepad as `scorepad serve` runs it, with a bare Flask app beside it at /bare/."""

import socket
import sys

from flask import Flask
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from scorepad import create_app
from scorepad.hosting.server.running import run
from scorepad.hosting.settings import Settings
from scorepad.web.streams import site_of

bare = Flask("bare")
bare.add_url_rule("/", "bare", lambda: "ok")

app = create_app()
site = site_of(app)._replace(app=DispatcherMiddleware(app, {"/bare": bare}))
run(site, socket.socket(fileno=int(sys.argv[1])), Settings.from_environment().max_streams)
