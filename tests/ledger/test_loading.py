import gc

from scorekeeper.ledger.database import Row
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
