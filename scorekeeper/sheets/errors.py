"""The two ways in which reading a sheet can stop."""

from collections.abc import Mapping

from scorekeeper.rules.refusal import Refused


class Unreadable(Refused):
    """`skippable` is the column or row whose leaving out would get past this."""

    def __init__(self, message: str, *, skippable: str | None = None) -> None:
        super().__init__(message, field="file")
        self.skippable = skippable


class Ambiguous(Refused):
    """Only the sheet's owner can say. `option` is the field of Options that takes the answer."""

    def __init__(self, message: str, option: str, answers: Mapping[str, str]) -> None:
        super().__init__(message, field=option)
        self.option, self.answers = option, answers


def quoted(text: str) -> str:
    """A cell, short and harmless enough to show anywhere."""
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text[:40])
    return f"“{shown}{'…' if text[40:] else ''}”"
