"""Reads the TOML files in data/. A mistake in one stops the program, and names the file."""

import tomllib
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

DATA = Path(__file__).parent / "data"


class DataError(Exception):
    def __init__(self, file: str, fault: object) -> None:
        super().__init__(f"rules/data/{file}: {fault}")


def read_file(name: str, shape: type[T]) -> T:
    return convert(name, _parse(name), shape)


def read_folder(name: str, shape: type[T]) -> dict[str, T]:
    """Every file of a folder, by its name without the ending. One may extend another."""
    paths = sorted((DATA / name).glob("*.toml"), key=lambda path: path.stem)
    files = {path.stem: _parse(f"{name}/{path.name}") for path in paths}

    def whole(stem: str, *heirs: str) -> dict[str, Any]:
        own = dict(files[stem])
        if (parent := own.pop("extends", None)) is None:
            return own
        if parent not in files or parent in (stem, *heirs):
            raise DataError(f"{name}/{stem}.toml", f"it cannot extend “{parent}”")
        return _inherit(whole(parent, stem, *heirs), own)

    return {stem: convert(f"{name}/{stem}.toml", whole(stem), shape) for stem in files}


def convert(file: str, written: Any, shape: type[T]) -> T:
    try:
        converted = msgspec.convert(written, shape)
    except msgspec.ValidationError as error:
        raise DataError(file, error) from None
    _refuse_unknown_keys(file, written, converted)
    return converted


def store_every_field(record: Any) -> None:
    """Copies defaults onto a decoded record. Without that, msgspec would not encode them."""
    vars(record).update({field.name: getattr(record, field.name) for field in fields(record)})


def _parse(name: str) -> dict[str, Any]:
    try:
        return tomllib.loads((DATA / name).read_text(encoding="utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise DataError(name, error) from None


def _inherit(parent: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """Tables are merged, and lists of tables joined. Any other value replaces the parent's."""
    merged = parent | own
    for key in parent.keys() & own.keys():
        match parent[key], own[key]:
            case dict(), dict():
                merged[key] = _inherit(parent[key], own[key])
            case [dict(), *_], list():
                merged[key] = parent[key] + own[key]
    return merged


def _refuse_unknown_keys(file: str, written: Any, converted: Any) -> None:
    """Catches misspelt keys, which msgspec ignores when it fills a dataclass."""
    if isinstance(written, list):
        for each, its_result in zip(written, converted, strict=True):
            _refuse_unknown_keys(file, each, its_result)
    elif isinstance(written, dict) and is_dataclass(converted):
        known = {field.name for field in fields(converted)}
        for key, value in written.items():
            if key not in known:
                raise DataError(file, f"“{key}” is not a key here")
            _refuse_unknown_keys(file, value, getattr(converted, key))
