"""The connection, and transactions that cannot lose an update."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import Connection, Engine, MetaData, make_url
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from scorekeeper.db import postgres, sqlite

FOR_WRITING: dict[str, Any] = {"writing": True}  # a connection's options


class Row(DeclarativeBase):
    # Constraints need names of their own for a migration to alter them.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )

    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)


# Verbs check before anything is written, so nothing may flush behind their backs.
db = SQLAlchemy(model_class=Row, session_options={"autoflush": False, "expire_on_commit": False})


def connect(app: Flask, address: str) -> None:
    url = make_url(address)
    # Parameters can be secrets, and errors end up in logs.
    options: dict[str, Any] = {"hide_parameters": True}
    if url.get_backend_name() in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
        options |= postgres.ENGINE_OPTIONS
    elif url.get_backend_name() != "sqlite":
        raise ValueError(url.get_backend_name())
    app.config.update(SQLALCHEMY_DATABASE_URI=url, SQLALCHEMY_ENGINE_OPTIONS=options)
    db.init_app(app)
    with app.app_context():
        (sqlite if db.engine.dialect.name == "sqlite" else postgres).take_charge_of(db.engine)


def begin_writing() -> None:
    """Starts a transaction that is going to write. Call it before reading what will change."""
    db.session.rollback()
    db.session.expire_all()
    db.session.connection(execution_options=FOR_WRITING)


@contextmanager
def exclusive_transaction(engine: Engine) -> Iterator[Connection]:
    """For work at start-up, which two servers may begin at once."""
    with engine.connect().execution_options(**FOR_WRITING) as connection, connection.begin():
        if engine.dialect.name == "postgresql":
            # The second waits, however long the first takes.
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('scorekeeper'))")
        yield connection


def is_writing() -> bool:
    session = db.session()
    return session.in_transaction() and "writing" in session.connection().get_execution_options()


def commit_and_release() -> None:
    """For a long job to call now and then: under SQLite even a reader holds up writers.

    Within a write it does nothing, since that must be stored whole or not at all.
    """
    if not is_writing():
        db.session.commit()
