"""Taking a table's scores elsewhere."""

import io

from flask import Response, send_file

from scorekeeper.ledger.transfer.export import export_table
from scorekeeper.web.heavy_jobs import heavy_job
from scorekeeper.web.security.access import table_blueprint, visit

blueprint = table_blueprint("exports")
_TYPES = {"csv": "text/csv", "json": "application/json"}


@blueprint.get("/export.<any(csv, json):kind>")
def download(kind: str) -> Response:
    table = visit().table
    with heavy_job():
        data = export_table(table, kind)
    # Named by the date alone: a table's name is a user's text.
    name = f"scorekeeper-{table.today}.{kind}"
    return send_file(io.BytesIO(data), _TYPES[kind], as_attachment=True, download_name=name)
