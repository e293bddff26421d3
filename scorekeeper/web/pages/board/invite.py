"""The QR code, and help for phones that cannot reach it."""

from flask import Response

from scorekeeper.ledger.codes import Role
from scorekeeper.web import forms, qr
from scorekeeper.web.addresses import invite_address
from scorekeeper.web.security.access import needs, table_blueprint

blueprint = table_blueprint("invite")


@blueprint.get("/invite")
@needs(Role.JOIN)
def show() -> Response:
    response = forms.panel("invite/_invite.html", where=invite_address())
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.get("/invite.svg")
@needs(Role.JOIN)
def picture() -> Response:
    image = qr.svg(invite_address().link(Role.JOIN))
    return Response(image, headers={"Cache-Control": "no-store"}, mimetype="image/svg+xml")
