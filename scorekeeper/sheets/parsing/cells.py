"""What one cell says: a figure, some cards, "out", or that the player was not there."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import cache

from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.limits import CARDS_AN_ENTRY
from scorekeeper.rules.scoring.records import SAT_OUT, WENT_OUT, Kind, Result

Score = int | Result  # a figure as written, or what the cell says was held

_DASHES = str.maketrans("−–—‐‑‒﹣×", "-------x", "\u200b\u200e")
_WORDS = {
    **dict.fromkeys(["out", "went out", "won", "win", "winner", "uno", "uno!"], WENT_OUT),
    **dict.fromkeys(["-", "--", "---", "n/a", "na", "absent", "away", "dnp", "sat out"], SAT_OUT),
    **dict.fromkeys(["ko", "knocked out"], Result(Kind.KNOCKED_OUT)),
}
_NICKNAMES = {
    "skip": ["s", "block"],
    "reverse": ["r", "rev"],
    "wild": ["w"],
    "draw2": ["d2", "plus 2", "plus two"],
    "draw4": ["d4", "w4", "wd4", "w+4", "wild+4", "draw four", "draw 4", "plus 4", "plus four"],
}
_NUMBER_WORDS = {"one": "1", "two": "2", "four": "4", "five": "5", "six": "6", "ten": "10"}
_FILLER = "red|yellow|green|blue|and|&|\\+"
_FIGURE = re.compile(r"[-+]? ?[0-9]{1,9}(?:[.,]00?|\.0{4,}|(?:\.[0-9]{1,20})?e[-+]?[0-9]{1,2})?")
_SUM = re.compile(r"[0-9]{1,4}(?: ?\+ ?[0-9]{1,4})+")
_BETWEEN_CARDS = re.compile(r"[,;]|(?<=[a-z])-(?=[a-z0-9])|(?<=\+[0-9])(?=\+)")
_LONGEST_CELL = 20 * CARDS_AN_ENTRY


def plain(text: str) -> str:
    """Lower case, with ordinary digits, spaces and minus signs."""
    text = text[: _LONGEST_CELL + 1]
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_DASHES)
    return " ".join(text.casefold().split())


def figure_in(text: str) -> int | None:
    """A whole number, however a spreadsheet or an accountant has dressed it."""
    text = plain(text).removeprefix("'")
    if negative := re.fullmatch(r"\(([0-9.,]+)\)|([0-9.,]+)-", text):
        text = f"-{negative[1] or negative[2]}"
    if not _FIGURE.fullmatch(text):
        return None
    number = Decimal(text.replace(",", ".").replace(" ", ""))
    return int(number) if number == int(number) else None


def winners_of(scores: Mapping[int, Score], rules: HouseRules) -> list[int]:
    """Those who are said to have gone out, or else whose figures show it."""
    if said := [player for player, score in scores.items() if score is WENT_OUT]:
        return said
    figures = [(player, score) for player, score in scores.items() if isinstance(score, int)]
    return [p for p, n in figures if (n == rules.going_out if rules.lowest_wins else n)]


def points_of(scores: Mapping[int, Score | None], rules: HouseRules) -> dict[int, int]:
    """What a line adds to each total."""
    points = {
        player: score if isinstance(score, int) else score.held(rules)
        for player, score in scores.items()
        if score is not None
    }
    winner = next((player for player, score in scores.items() if score is WENT_OUT), None)
    if winner is None:
        return points
    if rules.lowest_wins:
        return points | {winner: rules.going_out}
    return dict.fromkeys(points, 0) | {winner: sum(points.values()) + rules.going_out}


class CellReader:
    """Reads cells under one table's deck. A big sheet repeats itself, so it remembers."""

    def __init__(self, rules: HouseRules) -> None:
        self._cards = dict(_spellings(rules))
        card = "|".join(map(re.escape, sorted(self._cards, key=len, reverse=True)))
        times, filler = "([1-9][0-9]?)", f"(?:{_FILLER})"
        self._token = re.compile(
            rf"(?:{times}x (?:{filler} )?)?({card})(?: x{times})?(?!\S)|{filler}(?!\S)|(\S+)"
        )
        self._going_out = rules.going_out
        self.read = cache(self._read)  # None for what is no score

    def is_score(self, text: str) -> bool:
        return self.read(text) not in (None, SAT_OUT)

    def says_out(self, text: str) -> bool:
        return self.read(text) in (WENT_OUT, self._going_out)

    def looks_like_a_slip(self, text: str) -> bool:
        """No score, but close enough to one that it must not be passed over as a note."""
        is_mangled = re.fullmatch(r"[#=].*|nan|inf(inity)?|[-+]?[0-9][-+0-9., ]*", plain(text))
        return bool(is_mangled) or (len(self.unknown_words(text)) == 1 and " " in _spaced(text))

    def unknown_words(self, text: str) -> list[str]:
        return [word for *_, word in self._token.findall(_spaced(plain(text))) if word]

    def lone_card(self, text: str) -> Result | None:
        """A figure such as "+2" that could also be a card."""
        card = self._cards.get(plain(text)) if plain(text).startswith("+") else None
        return Result(Kind.CARDS, (card,)) if card else None

    def _read(self, text: str) -> Score | None:
        figure, words = figure_in(text), plain(text).removeprefix("'")
        if figure is not None or words in _WORDS or len(words) > _LONGEST_CELL:
            return _WORDS.get(words, figure)
        # "9 +4" is two cards, and "9+4" could be; "7+20" and "9 + 4" are sums.
        if _SUM.fullmatch(words) and not set(re.findall(r"\+ ?[0-9]+", words)) <= set(self._cards):
            return sum(map(int, words.split("+")))
        if re.fullmatch(r"[0-9]+[,+][0-9]+", words):
            return None  # 7,5 and 9+4 can each be read two ways
        cards: list[str] = []
        for before, card, after, unknown in self._token.findall(_spaced(words)):
            if unknown:
                return None
            cards += [self._cards[card]] * int(before or 1) * int(after or 1) if card else []
        return Result(Kind.CARDS, tuple(cards)) if cards else None


def _spaced(text: str) -> str:
    return " ".join(_BETWEEN_CARDS.sub(" ", text).split())


def _spellings(rules: HouseRules) -> Iterator[tuple[str, str]]:
    """Later spellings win, so a card's own name is never taken by another's nickname."""
    for card in rules.in_play.values():
        for nickname in (*_NICKNAMES.get(card.id, ()), card.id, card.face):
            yield _spaced(plain(nickname)) or card.id, card.id
    for card in rules.in_play.values():
        name = _spaced(plain(card.name)) or card.id
        yield " ".join(_NUMBER_WORDS.get(word, word) for word in name.split()), card.id
        yield name, card.id
