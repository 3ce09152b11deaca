"""Run by Alembic. The app passes in a connection; the `alembic` command uses the settings."""

from contextlib import nullcontext

from alembic import context

from scorepad.hosting.settings import Settings
from scorepad.storage.models import Match
from scorepad.storage.schema import ids_kept, migration_connection

given = context.config.attributes.get("connection")
with (
    nullcontext(given) if given else migration_connection(Settings.from_environment().database_url)
) as connection:
    context.configure(connection=connection, target_metadata=Match.metadata, render_as_batch=True)
    with ids_kept(connection):
        context.run_migrations()
