"""The words that the phone's search of the rules needs (search.toml)."""

from dataclasses import dataclass

from scorekeeper.rules.data_files import read_file
from scorekeeper.rules.reference import PASSAGE_IDS


@dataclass(frozen=True)
class SearchWords:
    endings: tuple[str, ...]
    filler: str
    nicknames: dict[str, str]
    implied: dict[str, str]
    asked: dict[str, str]  # by the id of a passage, or "values" for the card values

    def __post_init__(self) -> None:
        for unknown in self.asked.keys() - PASSAGE_IDS - {"values"}:
            raise ValueError(f"“{unknown}” is not the id of a passage")

    @property
    def language(self) -> dict[str, object]:
        """As search.js takes it. Tables go as lists, since the order of nicknames matters."""
        return {
            "endings": self.endings,
            "filler": " ".join(self.filler.split()),
            "nicknames": _lines(self.nicknames),
            "implied": _lines(self.implied),
        }


def _lines(table: dict[str, str]) -> list[str]:
    return [f"{word}, {others}" for word, others in table.items()]


SEARCH_WORDS = read_file("search.toml", SearchWords)
