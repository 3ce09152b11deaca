"""Scorepad as `scorepad serve` runs it, with a bare Flask app beside it at /bare/."""

import socket
import sys

from flask import Flask
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from scorepad import create_app
from scorepad.hosting.server import run

bare = Flask("bare")
bare.add_url_rule("/", "bare", lambda: "ok")

run(DispatcherMiddleware(create_app(), {"/bare": bare}), socket.socket(fileno=int(sys.argv[1])))
