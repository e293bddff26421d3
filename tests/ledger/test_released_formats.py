import json

import pytest

from tests.support.device import Device
from tests.support.released import RELEASED, assert_whole, lay_database


@pytest.mark.parametrize("file", sorted(RELEASED.glob("table-*.json")), ids=lambda file: file.name)
def test_every_releases_export_imports_whole(app, file):
    assert_whole(Device(app).bring(file.read_bytes()))


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    "dump", sorted(RELEASED.glob("database-*.sql")), ids=lambda file: file.name
)
def test_every_releases_database_opens_whole_by_its_printed_code(make_app, tmp_path, dump):
    lay_database(dump, tmp_path)
    device = Device(make_app())
    link = json.loads((RELEASED / "phone-1.json").read_text())["printed_link"]
    device.slug = device.client.get(link).location.split("/")[2]
    assert_whole(device)
    assert device.undo_latest().status_code == 303
    assert device.board.status.endswith("goes first")
