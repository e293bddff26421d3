"""The cookies that say which tables a device has joined, in what role and as whom."""

import hashlib
import hmac
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass

from flask import Response, after_this_request, current_app, g, request
from sqlalchemy.exc import SQLAlchemyError

from scorekeeper.db.session import begin_writing, db
from scorekeeper.ledger import passes
from scorekeeper.ledger.codes import Role
from scorekeeper.ledger.models import Table
from scorekeeper.web.settings import settings

_PREFIX = "table-"
_PASS = re.compile(r"(watch|join|host)\.([0-9a-f]{32})\.([0-9]{0,10})")
_LIFETIME = 400 * 24 * 3600  # the most that browsers allow; each visit renews it
_MOST_CARRIED = 30
_MOVED_AT_ONCE = 10  # each is a header of the answer, and proxies limit those too
NOBODY = 0  # chose to just keep score


@dataclass(frozen=True)
class Pass:
    role: Role
    seal: str
    player_id: int | None  # None until asked

    def opens(self, table: Table) -> bool:
        return hmac.compare_digest(self.seal, seal(table, self.role))


def seal(table: Table, role: Role) -> str:
    """A code's signature, which a cookie holds in its place. Replacing the code voids it."""
    return _signed(f"{table.slug} {role} {table.code(role)}")


def has_hosted() -> bool:
    """Whether this device has been any table's host. It needs no database, as a pass does."""
    return hmac.compare_digest(request.cookies.get("host", "").encode(), _signed("host").encode())


def presented(slug: str) -> Pass | None:
    """The device's pass for a table, still good or not."""
    cookie = _table_cookies().get(slug) or _kept().get(slug)
    return _read(cookie) if cookie else None


def presented_slugs() -> list[str]:
    return list(_table_cookies() | _kept())


def carried() -> dict[str, Pass]:
    """The passes that came as cookies. Unlike presented(), this needs no database."""
    return {slug: held for slug, cookie in _table_cookies().items() if (held := _read(cookie))}


def issue(table: Table, role: Role, player_id: int | None) -> None:
    who = "" if player_id is None else player_id
    set_cookie(_PREFIX + table.slug, f"{role}.{seal(table, role)}.{who}")
    if role is Role.HOST:
        set_cookie("host", _signed("host"))
    _move_oldest_to_keyring(but_for=table.slug)


def withdraw(slug: str) -> None:
    """Takes away this device's pass. It rolls back, so commit anything else first."""
    set_cookie(_PREFIX + slug, "", lifetime=0)
    if last_table() == slug:
        set_cookie("last-table", "", lifetime=0)
    if keyring := _keyring():
        begin_writing()
        passes.forget(keyring, [slug])
        db.session.commit()


def note_last_table(table: Table) -> None:
    if last_table() != table.slug:
        set_cookie("last-table", table.slug)


def last_table() -> str | None:
    slug = request.cookies.get("last-table")
    return slug if slug in _table_cookies() else None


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


def _signed(message: str) -> str:
    key = str(current_app.secret_key).encode()
    return hmac.new(key, message.encode(), "sha256").hexdigest()[:32]


def _read(cookie: str) -> Pass | None:
    found = _PASS.fullmatch(cookie)
    return found and Pass(Role(found[1]), found[2], int(found[3]) if found[3] else None)


def _table_cookies() -> dict[str, str]:
    """By slug. Browsers send the oldest first."""
    own = (name for name in request.cookies if re.fullmatch(_PREFIX + "[0-9a-z]{10}", name))
    return {name.removeprefix(_PREFIX): request.cookies[name] for name in own}


def _keyring() -> str | None:
    secret = request.cookies.get("keyring")
    return hashlib.sha256(secret.encode()).hexdigest() if secret else None


def _kept() -> dict[str, str]:
    if "kept_passes" not in g:
        g.kept_passes = passes.kept_on(keyring) if (keyring := _keyring()) else {}
    return dict(g.kept_passes)


def _move_oldest_to_keyring(but_for: str) -> None:
    """Proxies refuse long headers, and browsers drop cookies, so the server keeps the oldest."""
    others = [(slug, cookie) for slug, cookie in _table_cookies().items() if slug != but_for]
    keyring = _keyring()
    if keyring or len(others) >= _MOST_CARRIED // 2:
        set_cookie("keyring", request.cookies.get("keyring") or secrets.token_hex(16))
    oldest = dict(others[: -_MOST_CARRIED + 1][:_MOVED_AT_ONCE])
    # Not until the device sends its keyring cookie back, or it might lose these passes.
    if not keyring or not oldest:
        return

    @after_this_request
    def move_them(response: Response) -> Response:
        with suppress(SQLAlchemyError):  # they stay cookies until the next visit
            begin_writing()
            passes.keep(keyring, {slug: cookie for slug, cookie in oldest.items() if _read(cookie)})
            db.session.commit()
            for slug in oldest:
                response.delete_cookie(_PREFIX + slug)
        return response
