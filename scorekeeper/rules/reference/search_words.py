"""The words that the phone's search of the rules needs (search.toml)."""

from dataclasses import dataclass

from scorekeeper.i18n import pgettext
from scorekeeper.rules.data_files import read_file
from scorekeeper.rules.reference.reference import PASSAGE_IDS


@dataclass(frozen=True)
class SearchWords:
    endings: str
    filler: str
    nicknames: str
    implied: str
    pairs: str
    asked: dict[str, str]  # by the id of a passage, or "values" for the card values

    def __post_init__(self) -> None:
        for unknown in self.asked.keys() - PASSAGE_IDS - {"values"}:
            raise ValueError(f"“{unknown}” is not the id of a passage")

    @property
    def language(self) -> dict[str, object]:
        """The lists in the current language, as the Language of static/js/reference/words.js."""
        return {
            "endings": _translated(self.endings).split(),
            "filler": _translated(self.filler),
            "nicknames": _translated(self.nicknames).replace("=", ",").splitlines(),
            "implied": _translated(self.implied).replace("=", ",").splitlines(),
            "pairs": [line.partition("=")[2] for line in _translated(self.pairs).splitlines()],
        }

    def ways_to_ask(self, passage_id: str) -> str:
        return _translated(self.asked.get(passage_id, ""))


def _translated(words: str) -> str:
    return pgettext("search", words.strip())


SEARCH_WORDS = read_file("search.toml", SearchWords)
