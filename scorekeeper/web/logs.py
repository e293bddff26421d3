"""The server's log, which must never hold a table's secrets."""

import logging
import re
from typing import Any

from flask import Flask, request

log = logging.getLogger("scorekeeper")


class DiscreetFlask(Flask):
    def log_exception(self, exc_info: Any) -> None:
        # The route's pattern, not its path: a join link holds a secret.
        log.error("Failed: %s %s", request.method, request.url_rule, exc_info=exc_info)


def install(_app: Flask) -> None:
    logging.getLogger("werkzeug").addFilter(_hide_codes)


def _hide_codes(record: logging.LogRecord) -> bool:
    """Keeps join links out of the development server's request log."""
    record.msg, record.args = re.sub(r"/j/\S+", "/j/…", record.getMessage()), None
    return True
