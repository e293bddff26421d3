"""Loads the rows that a save or a board needs, and frees them when the request ends."""

from functools import cache
from typing import Any

from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import RelationshipProperty
from sqlalchemy.orm.attributes import set_committed_value

from scorekeeper.db.session import Row, db
from scorekeeper.ledger.models import Game, Table


def load_board(table: Table) -> None:
    """Only for speed: left to itself, SQLAlchemy builds each of these queries anew."""
    _load(table, "players")
    _load(table, "_board")
    for game in table.board_games():
        _load(game, "hands")


def free_rows() -> None:
    """Owners and their rows hold each other, and the garbage collector would make a save wait."""
    for row in list(db.session.identity_map.values()):
        if isinstance(row, Table | Game):
            db.session.expire(row)


def _load(owner: Row, name: str) -> None:
    if name in vars(owner):
        return
    query = _query_for(owner.__mapper__.relationships[name])
    set_committed_value(owner, name, db.session.scalars(query, {"owner": owner.id}).unique().all())


@cache
def _query_for(relation: RelationshipProperty[Any]) -> Select[Any]:
    owner = relation.parent.class_
    query = select(relation.mapper).join_from(owner, relation.class_attribute)
    return query.where(owner.id == bindparam("owner")).order_by(*relation.order_by or ())
