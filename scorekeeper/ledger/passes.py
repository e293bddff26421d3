"""What the server keeps of devices' passes. web/security/cookies.py says what a pass is."""

from collections.abc import Collection, Mapping

from sqlalchemy import UniqueConstraint, delete, select
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.db.session import Row, db


class KeptPass(Row):
    """A pass that the server stores, for a device with too many to carry as cookies."""

    __tablename__ = "kept_passes"
    __table_args__ = (UniqueConstraint("keyring", "slug"),)

    keyring: Mapped[str]  # the hash of the device's secret
    slug: Mapped[str]
    cookie: Mapped[str]


class VoidSeal(Row):
    """A deleted table's cookie value. Its holder is told of the deletion, and nobody else is."""

    __tablename__ = "void_seals"

    seal: Mapped[str] = mapped_column(unique=True)


def kept_on(keyring: str) -> dict[str, str]:
    kept = select(KeptPass.slug, KeptPass.cookie).filter_by(keyring=keyring)
    return dict(db.session.execute(kept).all())


def keep(keyring: str, cookies: Mapping[str, str]) -> None:
    forget(keyring, cookies)
    db.session.add_all(KeptPass(keyring=keyring, slug=s, cookie=c) for s, c in cookies.items())


def forget(keyring: str, slugs: Collection[str]) -> None:
    db.session.execute(delete(KeptPass).filter_by(keyring=keyring).where(KeptPass.slug.in_(slugs)))


def void(seals: Collection[str]) -> None:
    db.session.add_all(VoidSeal(seal=seal) for seal in seals)


def is_void(seal: str) -> bool:
    return db.session.scalar(select(VoidSeal.id).filter_by(seal=seal)) is not None
