"""Closes the making of tables to strangers: by the owner's password, or else at the tunnel."""

import hmac

from scorekeeper.i18n import _
from scorekeeper.rules.refusal import Refused
from scorekeeper.web.security.proxies import came_by_tunnel
from scorekeeper.web.settings import settings


def why_no_new_tables() -> str | None:
    if came_by_tunnel() and not settings().new_table_password:
        return _("New tables are made on the computer that runs Scorekeeper. Join one here.")
    return None


def check_password(typed: str) -> None:
    if reason := why_no_new_tables():
        raise Refused(reason, field="password")
    password = settings().new_table_password
    if password and not hmac.compare_digest(typed.encode(), password.encode()):
        raise Refused(_("New tables here need the host's password."), field="password")
