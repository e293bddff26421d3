"""The two ways in which reading a sheet can stop."""

from collections.abc import Mapping, Sequence

from scorekeeper.i18n import _
from scorekeeper.rules.refusal import Refused


class Unreadable(Refused):
    def __init__(self, message: str) -> None:
        super().__init__(message, field="file")


class Ambiguous(Refused):
    """Only the sheet's owner can say. The answer goes in `option`: for "parts", under `about`."""

    def __init__(
        self,
        message: str,
        option: str,
        answers: Mapping[str, str],
        about: str = "",
        details: Sequence[str] = (),
    ) -> None:
        super().__init__(message, field=option)
        self.option, self.answers, self.about, self.details = option, answers, about, details


def quoted(text: str) -> str:
    """A cell, short and harmless enough to show anywhere."""
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text[:40])
    return _("“%(text)s”", text=shown + "…" if text[40:] else shown)
