"""For whatever watches over a hosted server."""

from flask import Blueprint, Response
from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError

from scorekeeper.db.errors import is_busy
from scorekeeper.db.session import db
from scorekeeper.ledger.models import Table
from scorekeeper.web.damage import damage_watch

blueprint = Blueprint("health", __name__)
DAMAGED = "The database is damaged. The server's log says how to restore it."
NOT_ANSWERING = "The database is not answering."


@blueprint.get("/healthz")
def check() -> Response:
    failure = None
    try:
        db.session.scalar(select(Table.id).limit(1))
    except SQLAlchemyError as error:
        failure = error
    db.session.rollback()
    watch = damage_watch()
    advice = watch.advice if failure and is_busy(failure) else watch.look(suspicious=bool(failure))
    if advice or failure:
        return Response(f"{DAMAGED if advice else NOT_ANSWERING}\n", 503, mimetype="text/plain")
    return Response("ok\n", mimetype="text/plain")
