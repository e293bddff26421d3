"""Alembic's entry point. schema.migrate() hands it a connection, in a transaction."""

from alembic import context

from scorekeeper.db.session import Row

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Row.metadata,  # only for its way of naming constraints
    transactional_ddl=True,
)
context.run_migrations()
