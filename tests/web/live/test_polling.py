import gc

from sqlalchemy import event

from scorekeeper.db.session import Row, db
from tests.support.device import Device
from tests.support.notation import REFERENCE_HAND


def rows_in_memory():
    return sum(issubclass(type(each), Row) for each in gc.get_objects())


def test_a_save_and_a_board_leave_no_rows_for_the_garbage_collector(host):
    change, game = host.change(REFERENCE_HAND), host.board.id
    gc.collect()
    gc.disable()
    try:
        before = rows_in_memory()
        assert host.send(change, game=game, hand=1)["status"] == "saved"
        host.page()
        assert rows_in_memory() == before
    finally:
        gc.enable()


def test_a_poll_that_finds_nothing_new_reads_no_hands(app):
    host = Device(app).start("Ann, Ben", preset="classic")
    host.enter(Ann="out", Ben=7)
    tag, statements = host.get("frame").headers["ETag"], []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    assert host.get("frame", headers={"If-None-Match": tag}).status_code == 304
    assert any("FROM tables" in each for each in statements)
    assert not any("hands" in each for each in statements)
