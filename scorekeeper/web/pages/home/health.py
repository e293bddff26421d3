"""For whatever watches over a hosted server."""

from flask import Blueprint, Response
from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError

from scorekeeper.db.session import db
from scorekeeper.ledger.models import Table

blueprint = Blueprint("health", __name__)
NOT_ANSWERING = "The database is not answering.\n"


@blueprint.get("/healthz")
def check() -> Response:
    try:
        db.session.scalar(select(Table.id).limit(1))
    except SQLAlchemyError:
        return Response(NOT_ANSWERING, 503, mimetype="text/plain")
    return Response("ok\n", mimetype="text/plain")
