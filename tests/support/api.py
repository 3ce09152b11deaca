"""An API client for tests."""

from tests.support.phone import IsolatedClient


class Api:
    def __init__(self, app, key=None):
        self.client = IsolatedClient(app, app.response_class)
        self.key = key

    @classmethod
    def for_new_group(cls, app, **settings):
        api = cls(app)
        api.group = api("POST /groups", {"name": "Hytta"} | settings).json
        api.key = api.group["key"]
        return api

    def __call__(self, request, body=None, *, version=None, token=None, headers=(), **options):
        """Sends a request, which is written as "PUT /matches/…"."""
        method, path = request.split(" ", 1)
        sent = {
            "Authorization": self.key and f"Bearer {self.key}",
            "If-Match": version and f'"{version}"',
            "Idempotency-Key": token,
        }
        sent = {name: value for name, value in sent.items() if value} | dict(headers)
        options |= {} if body is None else {"json": body}
        return self.client.open(f"/api/v1{path}", method=method, headers=sent, **options)

    def start(self, document):
        """Starts a match and returns its path."""
        reply = self("POST /matches", document)
        assert reply.status_code == 201, reply.json
        return f"/matches/{reply.json['id']}"


def outcome(reply):
    """The status, and the code of the first error if there is one."""
    if reply.status_code < 400:
        return reply.status_code
    return reply.status_code, reply.json["errors"][0]["code"]
