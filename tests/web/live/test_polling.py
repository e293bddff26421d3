from sqlalchemy import event

from scorekeeper.db.session import db
from tests.support.device import Device


def test_a_poll_that_finds_nothing_new_reads_no_hands(app):
    host = Device(app).start("Ann, Ben", preset="classic")
    host.enter(Ann="out", Ben=7)
    tag, statements = host.get("frame").headers["ETag"], []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    assert host.get("frame", headers={"If-None-Match": tag}).status_code == 304
    assert any("FROM tables" in each for each in statements)
    assert not any("hands" in each for each in statements)
