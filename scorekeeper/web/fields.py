"""A form's or an address's fields, as the types that a verb takes."""

from datetime import date
from enum import StrEnum
from typing import TypeVar

from flask import request

from scorekeeper.i18n import _
from scorekeeper.rules.limits import LARGEST_ID
from scorekeeper.rules.numbers import whole_number
from scorekeeper.rules.refusal import Refused
from scorekeeper.rules.wording import listed

Choice = TypeVar("Choice", bound=StrEnum)


def text(field: str) -> str:
    return request.form.get(field, "")


def number(field: str) -> int:
    return whole_number(request.values.get(field, ""), 0, LARGEST_ID, f"“{field}”", field)


def optional_number(field: str) -> int | None:
    return number(field) if request.values.get(field) else None


def numbers(field: str) -> list[int]:
    typed = request.values.getlist(field)
    return [whole_number(each, 0, LARGEST_ID, f"“{field}”", field) for each in typed]


def day(field: str) -> date:
    try:
        return date.fromisoformat(request.values.get(field, "").strip())
    except ValueError:
        raise Refused(_("Give the day as year, month and day: 2026-03-02."), field=field) from None


def optional_choice(field: str, choices: type[Choice]) -> Choice | None:
    return choice(field, choices) if request.values.get(field) else None


def choice(field: str, choices: type[Choice]) -> Choice:
    try:
        return choices(request.values.get(field, ""))
    except ValueError:
        allowed = listed(choices, "or")
        # Translators: For a faulty form. The field and its choices are untranslated codes.
        message = _("“%(field)s” must be %(choices)s.", field=field, choices=allowed)
        raise Refused(message, field=field) from None
