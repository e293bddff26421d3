"""For whatever watches over a hosted server."""

from flask import Blueprint, Response
from sqlalchemy import select

from scorekeeper.ledger.database import db
from scorekeeper.ledger.models import Table

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def check() -> Response:
    db.session.scalar(select(Table.id).limit(1))
    return Response("ok\n", mimetype="text/plain")
