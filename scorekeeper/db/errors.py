"""Failures of the machine or its set-up, as opposed to a player's mistake."""

from sqlalchemy import exc

DATABASE_FAILURES = (
    exc.OperationalError,
    exc.InternalError,
    exc.TimeoutError,
    exc.NotSupportedError,  # a prepared query, once, after another process has upgraded the schema
)


class SetupError(Exception):
    """Something for the host to put right. The message says how."""


def reason_for(error: Exception) -> str:
    """In one line, and without the statement that SQLAlchemy adds to a driver's words."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def is_busy(error: Exception) -> bool:
    return isinstance(error, exc.TimeoutError) or "locked" in reason_for(error)
