"""Reads the TOML files that ship beside this module."""

from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")

HERE = Path(__file__).parent


def read_file(name: str, shape: type[T]) -> T:
    return msgspec.toml.decode((HERE / name).read_bytes(), type=shape)


def read_folder(name: str, shape: type[T]) -> dict[str, T]:
    """Every file of a folder, by its name without the ending."""
    paths = sorted((HERE / name).glob("*.toml"), key=lambda path: path.stem)
    return {path.stem: read_file(f"{name}/{path.name}", shape) for path in paths}
