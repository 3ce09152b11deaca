"""A throwaway PgBouncer before the tests' PostgreSQL, on a socket in the same folder."""

import shutil
import subprocess
from contextlib import contextmanager

PORT = 6432  # Only a part of the socket's name.
SETTINGS = """\
[databases]
* = host={folder} user=postgres

[pgbouncer]
unix_socket_dir = {folder}
listen_port = {port}
auth_type = any
pool_mode = {mode}
default_pool_size = {size}
; Each transaction gets the connection that has rested longest, and so seldom the last one's.
server_round_robin = 1
log_connections = 0
log_disconnections = 0
"""


@contextmanager
def pooled_database(postgres, mode, size):
    """The address of a new database, through a pooler with `size` connections to it."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    assert program, "Install PgBouncer, or leave out --postgres."
    settings = postgres.folder / "pgbouncer.ini"
    settings.write_text(SETTINGS.format(folder=postgres.folder, port=PORT, mode=mode, size=size))
    settings.chmod(0o644)
    log = postgres.folder / "pgbouncer.log"
    command = [program, settings]
    # Like PostgreSQL, it refuses to run as root.
    with subprocess.Popen(command, user=postgres.user, stderr=subprocess.PIPE) as pooler:
        assert any(b"process up" in line for line in pooler.stderr), "PgBouncer didn't start."
        with log.open("w") as file:  # A pipe that nobody reads would stop it when full.
            copying = subprocess.Popen(["cat"], stdin=pooler.stderr, stdout=file)
        try:
            yield f"{postgres.new_database()}&port={PORT}"
        finally:
            pooler.terminate()
            copying.wait()
