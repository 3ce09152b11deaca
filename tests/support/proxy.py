"""A proxy on loopback in front of a test server, which can fail as real ones do."""

import threading
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        proxy = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if proxy.mode == "hang":
            self.connection.settimeout(60)
            self.rfile.read(1)  # Until the browser gives up.
            proxy.abandoned.append(self.path)
        elif proxy.mode == "not found":
            self.send_error(404)
        else:
            self._pass_on(body)

    do_POST = do_GET  # noqa: N815

    def _pass_on(self, body):
        behind = HTTPConnection("127.0.0.1", self.server.behind.port)
        behind.request(self.command, self.path, body, dict(self.headers))
        reply = behind.getresponse()
        self.send_response_only(reply.status)
        for name, value in reply.getheaders():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.read())
        behind.close()

    def log_message(self, *_):
        pass


class Proxy(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, behind):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.behind = behind
        self.mode = "pass"
        self.abandoned = []
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """The server behind it is down, or the browser has hung up."""
