"""What a bad disk, or a careless hand, does to the SQLite file."""

import sqlite3
from contextlib import closing

_ROOT_OF_HANDS = "SELECT rootpage FROM sqlite_master WHERE name = 'hands'"


def garble_a_page(file):
    with closing(sqlite3.connect(file)) as connection:
        [page] = connection.execute(_ROOT_OF_HANDS).fetchone()
        [size] = connection.execute("PRAGMA page_size").fetchone()
    with file.open("r+b") as stream:
        stream.seek((page - 1) * size)
        stream.write(b"\xa5" * size)


def garble_an_entry(file):
    """Within one value, where SQLite's own check sees nothing."""
    file.write_bytes(file.read_bytes().replace(b'"kind":"out"', b'"kind":"oqt"'))


def garble_a_name(file):
    file.write_bytes(file.read_bytes().replace(b"Benben", b"B\xffnben"))


def garble_the_header(file):
    data = file.read_bytes()
    file.write_bytes(data[:44] + b"\xa5" * 4 + data[48:])


def cut_to_a_byte(file):
    file.write_bytes(b"S")


def cut_short(file):
    file.write_bytes(file.read_bytes()[:20_000])


def empty(file):
    file.write_bytes(b"")


def remove(file):
    file.unlink()
