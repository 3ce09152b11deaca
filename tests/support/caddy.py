"""A real Caddy with the Caddyfile of deploy/, on loopback and with certificates of its own."""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

DEPLOY = Path(__file__).parents[2] / "deploy"
_ONLY_HERE = """{{
	default_bind 127.0.0.1
	https_port {port}
	auto_https disable_redirects
	local_certs
	skip_install_trust
	ocsp_stapling off
"""


def program(name):
    found = shutil.which(name)
    assert found, f"Put {name} on the PATH, or leave out --deploy."
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def caddy(folder, domain, port, upstream_port):
    """Runs Caddy, and yields its log."""
    shipped = (DEPLOY / "Caddyfile").read_text()
    assert shipped.startswith("{\n\tadmin off\n")
    (folder / "Caddyfile").write_text(_ONLY_HERE.format(port=port) + shipped.removeprefix("{\n"))
    environment = {"HOME": str(folder), "DOMAIN": domain, "UPSTREAM": f"127.0.0.1:{upstream_port}"}
    log = folder / "caddy.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [program("caddy"), "run"], cwd=folder, env=environment, stdout=output, stderr=output
        )
    try:
        deadline = time.monotonic() + 30
        while "serving initial" not in log.read_text() or not any(folder.rglob(f"{domain}.crt")):
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield log
    finally:
        process.kill()
        process.wait()
