"""Makes PostgreSQL's transactions safe and quick."""

from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Engine, event

from scorekeeper.db.sqlite import BUSY_SECONDS

CONNECTION_OPTIONS: dict[str, Any] = {
    "connect_timeout": BUSY_SECONDS,
    # A host that has vanished says nothing, and Linux would wait a quarter of an hour for it.
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "tcp_user_timeout": 15_000,
}
ENGINE_OPTIONS: dict[str, Any] = {
    "connect_args": CONNECTION_OPTIONS | {"options": f"-c lock_timeout={BUSY_SECONDS}s"},
    "pool_pre_ping": True,  # so that a restart of the database costs no request
}


def take_charge_of(engine: Engine) -> None:
    from psycopg import Error, IsolationLevel, pq  # an extra

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        """A writer locks its table's row, then reads what is newest. A reader sees one moment."""
        driver: Any = connection.connection.driver_connection
        writing = connection.get_execution_options().get("writing")
        driver.read_only = None if writing else True
        driver.isolation_level = (
            IsolationLevel.READ_COMMITTED if writing else IsolationLevel.REPEATABLE_READ
        )

    @event.listens_for(engine, "rollback")
    def keep_plans(connection: Connection) -> None:
        """Commits a read-only transaction, as a rollback makes psycopg drop prepared queries."""
        driver: Any = not connection.invalidated and connection.connection.driver_connection
        is_sound = driver and driver.info.transaction_status == pq.TransactionStatus.INTRANS
        if is_sound and driver.read_only:
            with suppress(Error):  # the rollback that follows meets it too
                driver.commit()
