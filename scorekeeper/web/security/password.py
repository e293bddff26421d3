"""The password with which a host closes the making of tables to strangers."""

import hmac

from scorekeeper.i18n import _
from scorekeeper.rules.refusal import Refused
from scorekeeper.web.settings import settings


def check_password(typed: str) -> None:
    password = settings().new_table_password
    if password and not hmac.compare_digest(typed.encode(), password.encode()):
        raise Refused(_("New tables here need the host's password."), field="password")
