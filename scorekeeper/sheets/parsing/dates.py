"""Dates as people and spreadsheets write them. Day, month and year are never guessed at."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import cache, lru_cache
from itertools import product

from babel import Locale, localedata

from scorekeeper.i18n import _
from scorekeeper.rules.wording import dated
from scorekeeper.sheets.errors import Ambiguous, quoted
from scorekeeper.sheets.parsing.cells import plain
from scorekeeper.sheets.sheet import DateOrder, Options

YEARS = range(1950, 2200)
_NO_YEAR = 4  # stands in for one, and has a 29 February
# Each takes time to load, so they are only asked about words that English lacks.
_LANGUAGES = "bg ca cs da de el es fi fr hr hu id it nb nl pl pt ro ru sk sv tr uk"
_TIME = r"[t ,]+[0-9]{1,2}:[0-9]{2}(:[0-9.]{2,9})? ?([ap]m)? ?(z|utc|[-+][0-9:]{2,5})?$"
_ASIDES = r"\(.*|(?<=[0-9])(st|nd|rd|th|er|日|일)\b|( -|:) [^0-9]+$|\bof\b"
_WORD = r"[^-0-9\s.,/]+"
_FIGURES = r"[0-9]+ ?([-/.]) ?[0-9]+ ?\1 ?[0-9]+\.?|[0-9]+/ ?[0-9]+|[0-9]+\.[0-9]+\."
_SERIAL_EPOCH = date(1899, 12, 30)


@lru_cache(1024)
def readings(text: str, in_date_column: bool = False) -> dict[DateOrder, date]:
    """The date under each order that can make sense of it. Most dates are the same under all."""
    text = re.sub(_ASIDES, "", re.sub(_TIME, "", plain(text[:60]).removeprefix("'")))
    text = re.sub(r"(?<=[0-9])[年月년월]", "/", text)
    if in_date_column and (serial := re.fullmatch(r"([2-9][0-9]{4})([.,][0-9]+)?", text)):
        return dict.fromkeys(DateOrder, _SERIAL_EPOCH + timedelta(days=int(serial[1])))
    if in_date_column and re.fullmatch(r"[0-9]{8}", text):
        text = f"{text[:4]}-{text[4:6]}-{text[6:]}"
    numbers, words = re.findall("[0-9]+", text), re.findall(_WORD, text)
    if re.fullmatch(_FIGURES, re.sub(rf"{_WORD}\.?", "", text).strip(" ,")):
        a, b, c = [*numbers, ""][:3]
        found = {DateOrder.DMY: _date(c, b, a), DateOrder.MDY: _date(c, a, b)}
        if len(a) == 4:
            found = dict.fromkeys(DateOrder, _date(a, b, c))
        elif len(a) == len(c) == 2 and "-" in text:
            found[DateOrder.YMD] = _date(a, b, c)
        return {order: day for order, day in found.items() if day and all(map(is_weekday, words))}
    if len(numbers) not in (1, 2) or min(map(len, numbers)) > 2:
        return {}
    day, year = reversed(numbers) if len(numbers[0]) == 4 else [*numbers, ""][:2]
    named = [word for word in words if _months(word) or not is_weekday(word)]
    if named[1:] and is_weekday(named[0]):  # "mar" is Tuesday as well as March
        del named[0]
    months = _months(named[0]) if len(named) == 1 else ()
    in_words = _date(year, str(*months), day) if len(months) == 1 else None
    return dict.fromkeys(DateOrder, in_words) if in_words else {}


def read_days(texts: Sequence[str], options: Options, today: date) -> Iterator[date | None]:
    """The day that each text names, under the one order that fits them all, or fits the longest."""
    every = {text: readings(text, True) for text in dict.fromkeys(texts)}
    orders = [options.date_order] if options.date_order else list(DateOrder)
    for found in every.values():
        orders = [order for order in orders if order in found] or orders
    for text, found in every.items():
        days = {str(order): found[order] for order in orders if order in found}
        if len(set(days.values())) > 1:
            answers = {order: dated(day, date(_NO_YEAR, 1, 1)) for order, day in days.items()}
            raise Ambiguous(_("Which date is %(text)s?", text=quoted(text)), "date_order", answers)

    last = None
    for text in texts:
        day = every[text].get(orders[0])
        if day and day.year == _NO_YEAR:
            # A list runs over New Year, forwards or backwards.
            year = last.year + int((last.month - day.month) / 7) if last else options.year
            if year is None:
                years = {str(each): str(each) for each in range(today.year, today.year - 3, -1)}
                raise Ambiguous(_("In which year is %(text)s?", text=quoted(text)), "year", years)
            day = _date(str(year), str(day.month), str(day.day))
        last = day or last
        yield day


def lacks_a_year(text: str) -> bool:
    return any(day.year == _NO_YEAR for day in readings(text).values())


def is_weekday(word: str, languages: str = _LANGUAGES) -> bool:
    """Or one of the small words in a date, such as "de"."""
    return any(0 in _names(each).get(word, ()) for each in ("en", languages))


def _months(word: str) -> set[int]:
    known = _names("en").get(word) or _names(_LANGUAGES).get(word, set())
    return {3} if word == "mrz" else known - {0}  # as German Excel writes it


@cache
def _names(languages: str) -> dict[str, set[int]]:
    """Each word of a date, with the months that it can be. Any other word counts as month 0."""
    words: dict[str, set[int]] = {}
    for language in languages.split():
        locale = Locale(language)
        names = [(0, " ".join(re.findall("'([^']*)'", locale.date_formats["full"].pattern)))]
        for context, width in product(("format", "stand-alone"), ("wide", "abbreviated")):
            names += locale.months[context][width].items()
            names += [(0, day) for day in locale.days[context][width].values()]
        getattr(localedata, "_cache", {}).pop(language, None)  # or each would keep 1 MB
        for month, name in names:
            for word in re.findall(_WORD, plain(name)):
                for length in (*range(3, 6), len(word)):  # "Sept" and "Thurs"
                    words.setdefault(word[:length], set()).add(month if len(word) > 2 else 0)
    return words


def _date(year: str, month: str, day: str) -> date | None:
    try:
        full = int(year) + (2000 if int(year) < 70 else 1900) if len(year) == 2 else int(year or 0)
        return date(full or _NO_YEAR, int(month), int(day)) if full in YEARS or not year else None
    except (ValueError, OverflowError):
        return None
