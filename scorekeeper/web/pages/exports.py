"""Taking a table's scores elsewhere."""

import io

from flask import Response, send_file

from scorekeeper.ledger import archiving
from scorekeeper.web.access import table_blueprint, visit
from scorekeeper.web.heavy_jobs import heavy_job

blueprint = table_blueprint("exports")
_TYPES = {"csv": "text/csv", "json": "application/json"}


@blueprint.get("/export.<any(csv, json):kind>")
def download(kind: str) -> Response:
    table = visit().table
    with heavy_job():
        data = archiving.export(table, kind)
    # Named by the date alone: a table's name is a user's text.
    name = f"scorekeeper-{table.today}.{kind}"
    return send_file(io.BytesIO(data), _TYPES[kind], as_attachment=True, download_name=name)
