"""The words that the phone's search of the rules needs (search.toml)."""

from dataclasses import dataclass

from scorekeeper.i18n import pgettext
from scorekeeper.rules.data_files import read_file
from scorekeeper.rules.reference.reference import PASSAGE_IDS


@dataclass(frozen=True)
class SearchWords:
    endings: tuple[str, ...]
    filler: str
    nicknames: dict[str, str]
    implied: dict[str, str]
    pairs: dict[str, str]
    asked: dict[str, str]  # by the id of a passage, or "values" for the card values

    def __post_init__(self) -> None:
        for unknown in self.asked.keys() - PASSAGE_IDS - {"values"}:
            raise ValueError(f"“{unknown}” is not the id of a passage")

    @property
    def messages(self) -> dict[str, str]:
        """Each list as one message, so that a language can have more or fewer words."""
        return {
            "endings": " ".join(self.endings),
            "filler": " ".join(self.filler.split()),
            "nicknames": _as_text(self.nicknames),
            "implied": _as_text(self.implied),
            "pairs": _as_text(self.pairs),
        }

    @property
    def language(self) -> dict[str, object]:
        """As search.js takes it. Tables go as lists, since the order of nicknames matters."""
        words = {name: pgettext("search", message) for name, message in self.messages.items()}
        return {
            "endings": words["endings"].split(),
            "filler": words["filler"],
            "nicknames": _lines(words["nicknames"]),
            "implied": _lines(words["implied"]),
            "pairs": [line.partition("=")[2] for line in words["pairs"].splitlines()],
        }

    def ways_to_ask(self, passage_id: str) -> str:
        return pgettext("search", self.asked.get(passage_id, ""))


def _as_text(table: dict[str, str]) -> str:
    return "\n".join(f"{word} = {others}" for word, others in table.items())


def _lines(text: str) -> list[str]:
    return [line.replace("=", ",") for line in text.splitlines() if line]


SEARCH_WORDS = read_file("search.toml", SearchWords)
