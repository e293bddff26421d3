import pytest
from sqlalchemy import text
from sqlalchemy.exc import InternalError, OperationalError

from scorekeeper.db.session import begin_writing, db
from scorekeeper.ledger import tables

pytestmark = [
    pytest.mark.postgres,
    pytest.mark.parametrize("database", ["postgres"], indirect=True),
]

RENAME = text("UPDATE tables SET name = 'Renamed'")


def test_prepared_queries_outlive_the_requests_that_only_read(app, host):
    for _ in range(10):
        host.page()
    with app.app_context():
        prepared = db.session.scalars(text("SELECT statement FROM pg_prepared_statements")).all()
    assert any("FROM tables" in statement for statement in prepared)


def test_a_reader_cannot_write(app, host):
    with app.app_context(), pytest.raises(InternalError, match="read-only"):
        db.session.execute(RENAME)


def test_a_write_that_is_not_committed_is_undone(app, host):
    with app.app_context():
        begin_writing()
        db.session.execute(RENAME)
    with app.app_context():
        assert tables.by_slug(host.slug).name == "Ann's table"


@pytest.mark.parametrize(("writing", "seen"), [(False, "Ann's table"), (True, "Renamed")])
def test_a_reader_sees_one_moment_and_a_writer_the_newest(postgres, app, host, writing, seen):
    with app.app_context():
        if writing:
            begin_writing()
        assert db.session.scalar(text("SELECT name FROM tables")) == "Ann's table"
        with postgres.connect() as other_process:
            other_process.execute(str(RENAME))
        assert db.session.scalar(text("SELECT name FROM tables")) == seen


def test_a_reader_whose_connection_was_cut_harms_no_later_request(postgres, app, host):
    with app.app_context():
        backend = db.session.scalar(text("SELECT pg_backend_pid()"))
        with postgres.connect() as other_process:
            other_process.execute("SELECT pg_terminate_backend(%s, 5000)", [backend])
        with pytest.raises(OperationalError):
            db.session.rollback()
    host.enter(Ann="out")
    assert host.hands() == [{"Ann": "out"}]


def test_an_upgrade_by_another_process_costs_one_retry(postgres, host):
    for _ in range(10):
        host.page()
    with postgres.connect() as other_process:
        other_process.execute("ALTER TABLE tables ALTER COLUMN revision TYPE bigint")
    assert [host.get().status_code for _ in range(2)] == [503, 200]


def test_a_restored_dump_gives_out_no_id_again_and_a_restart_skips_none(host, make_app, postgres):
    def add(name):
        host.app = host.client.application = make_app()
        host.do("players", name=name, hand=1)  # being asked first would use up an id
        return host.player(name)

    dump = postgres.dump()
    fay = add("Fay")
    assert fay == host.player("Eli") + 1
    postgres.restore(dump)
    assert add("Gus") > fay
