"""The QR code, and help for phones that cannot reach it."""

from flask import Response

from scorekeeper.ledger.codes import Role
from scorekeeper.web import forms, qr
from scorekeeper.web.access import needs, table_blueprint
from scorekeeper.web.whereabouts import whereabouts

blueprint = table_blueprint("invite")


@blueprint.get("/invite")
@needs(Role.JOIN)
def show() -> Response:
    response = forms.panel("invite/_invite.html", where=whereabouts())
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.get("/invite.svg")
@needs(Role.JOIN)
def picture() -> Response:
    image = qr.svg(whereabouts().link(Role.JOIN))
    return Response(image, headers={"Cache-Control": "no-store"}, mimetype="image/svg+xml")
