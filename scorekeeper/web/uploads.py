"""Files on their way in: held on disk between a preview and its import."""

import secrets
from pathlib import Path

from flask import request

from scorekeeper import clock
from scorekeeper.i18n import _
from scorekeeper.ledger.models import Missing
from scorekeeper.rules.limits import IMPORT_BYTES, REQUEST_BYTES
from scorekeeper.rules.refusal import Refused
from scorekeeper.web.live.server import live_server
from scorekeeper.web.settings import settings

TICKET = "[0-9a-f]{32,40}"
UPLOAD_BYTES = IMPORT_BYTES + REQUEST_BYTES  # the file, and the form around it
_KEPT_SECONDS = 24 * 3600
_KEPT_FOR_A_TABLE = 3


def received() -> bytes:
    live_server().check_body()
    request.max_content_length = UPLOAD_BYTES
    file = request.files.get("file")
    if not file:
        raise Refused(_("Choose a file first."), field="file")
    return file.stream.read()


def hold(slug: str, data: bytes) -> str:
    """Returns the ticket to fetch it by."""
    folder = _folder(settings().data)
    folder.mkdir(mode=0o700, exist_ok=True)
    earlier = sorted(folder.glob(f"{slug}-*"), key=lambda file: file.stat().st_mtime_ns)
    for old in earlier[: 1 - _KEPT_FOR_A_TABLE]:
        old.unlink(missing_ok=True)
    ticket = secrets.token_hex(16)
    try:
        (folder / f"{slug}-{ticket}").write_bytes(data)
    except OSError:
        discard(slug, ticket)
        raise
    return ticket


def held(slug: str, ticket: str) -> bytes:
    try:
        return (_folder(settings().data) / f"{slug}-{ticket}").read_bytes()
    except FileNotFoundError:
        raise Missing(
            _("That file is no longer here. If it wasn't imported, send it again.")
        ) from None


def discard(slug: str, ticket: str = "*") -> None:
    for file in _folder(settings().data).glob(f"{slug}-{ticket}"):
        file.unlink(missing_ok=True)


def discard_old(data: Path) -> None:
    for file in _folder(data).glob("*"):
        if clock.now().timestamp() - file.stat().st_mtime > _KEPT_SECONDS:
            file.unlink(missing_ok=True)


def _folder(data: Path) -> Path:
    return data / "uploads"
