"""Alembic's entry point. schema.migrate() hands it a connection, in a transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
