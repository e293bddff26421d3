"""The cookies that say which tables a device has joined, in what role and as whom."""

import hmac
import re
import secrets
from dataclasses import dataclass

from flask import Response, after_this_request, current_app, g, request

from scorekeeper.ledger.codes import Role
from scorekeeper.ledger.models import Table
from scorekeeper.web.settings import settings

_PREFIX = "table-"
_PASS = re.compile(r"(watch|join|host)\.([0-9a-f]{32})\.([0-9]{0,10})")
_LIFETIME = 400 * 24 * 3600  # the most that browsers allow; each visit renews it
NOBODY = 0  # chose to just keep score


@dataclass(frozen=True)
class Pass:
    role: Role
    seal: str
    player_id: int | None  # None until asked

    def opens(self, table: Table) -> bool:
        return hmac.compare_digest(self.seal, seal(table, self.role))


def seal(table: Table, role: Role) -> str:
    """Proof of having held a code, which stops being proof when that code is replaced."""
    message = f"{table.slug} {role} {table.code(role)}".encode()
    return hmac.new(str(current_app.secret_key).encode(), message, "sha256").hexdigest()[:32]


def presented(slug: str) -> Pass | None:
    """The device's pass for a table, still good or not."""
    found = _PASS.fullmatch(request.cookies.get(_PREFIX + slug, ""))
    return found and Pass(Role(found[1]), found[2], int(found[3]) if found[3] else None)


def presented_slugs() -> list[str]:
    names = (name for name in request.cookies if re.fullmatch(_PREFIX + "[0-9a-z]{10}", name))
    return [name.removeprefix(_PREFIX) for name in names]


def issue(table: Table, role: Role, player_id: int | None) -> None:
    who = "" if player_id is None else player_id
    set_cookie(_PREFIX + table.slug, f"{role}.{seal(table, role)}.{who}")


def withdraw(slug: str) -> None:
    set_cookie(_PREFIX + slug, "", lifetime=0)
    if last_table() == slug:
        set_cookie("last-table", "", lifetime=0)


def note_last_table(table: Table) -> None:
    if last_table() != table.slug:
        set_cookie("last-table", table.slug)


def last_table() -> str | None:
    slug = request.cookies.get("last-table")
    return slug if slug in presented_slugs() else None


def device() -> str:
    """A random name for this browser. It is no secret, and opens nothing."""
    if "device" not in g:
        g.device = request.cookies.get("device", "")
        if not re.fullmatch("[0-9a-f]{12}", g.device):
            g.device = secrets.token_hex(6)
            set_cookie("device", g.device)
    return str(g.device)


def set_cookie(name: str, value: str, lifetime: int = _LIFETIME) -> None:
    secure = request.is_secure or settings().public_url == f"https://{request.host}"

    @after_this_request
    def add_it(response: Response) -> Response:
        response.set_cookie(name, value, lifetime, httponly=True, samesite="Lax", secure=secure)
        return response
