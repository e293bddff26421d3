"""Reads a sheet for a table, with the choices that it remembers, as far as the reading gets."""

from dataclasses import dataclass, replace
from datetime import date

from scorekeeper import clock
from scorekeeper.db.session import commit_and_release
from scorekeeper.i18n import _
from scorekeeper.ledger.models import Table
from scorekeeper.ledger.transfer.import_choices import Choices, Remembered, landmarks_of, remembered
from scorekeeper.ledger.transfer.import_plan import Plan, plan
from scorekeeper.rules.house.house_rules import HouseRules
from scorekeeper.rules.house.preset import DEFAULT_PRESET, preset_rules
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusal import Refused
from scorekeeper.sheets.parsing.dates import lacks_a_year, readings
from scorekeeper.sheets.parsing.reading import Reading
from scorekeeper.sheets.reader import read
from scorekeeper.sheets.sheet import Options, Sheet


@dataclass
class Preview:
    """It has a plan, or else trouble."""

    choices: Choices  # those given, and those remembered
    reading: Reading
    sheet: Sheet | None = None
    plan: Plan | None = None
    trouble: Refused | None = None
    recalled: bool = False  # it was read with the last import's answers


def preview(table: Table | None, data: bytes, given: Choices, *, recall: bool) -> Preview:
    """Without `recall`, only names and kept games are remembered."""
    rules = table.rules if table else preset_rules(DEFAULT_PRESET)
    today, last = table.today if table else clock.now().date(), remembered(table)
    roster = {player.name_key for player in table.players} if table else set()
    roster |= {name_key(name) for name, other in given.matches.items() if other}
    roster |= {name for name, id in last.players.items() if table and table.now_known_as(id)}
    commit_and_release()
    last = last if recall else replace(last, options=Options(), preset="")
    found = _read(data, last.beneath(given), rules, today, roster)
    if (fitting := last.fitting(found.reading)).beneath(given) != found.choices:
        del found  # a big sheet is not held twice
        found = _read(data, fitting.beneath(given), rules, today, roster)
    found.recalled = found.choices != Remembered().beneath(given)
    if found.sheet:
        try:
            _plan(found, found.sheet, table, last)
        except Refused as refusal:
            found.trouble = refusal
    commit_and_release()
    return found


def _read(
    data: bytes, choices: Choices, rules: HouseRules, today: date, roster: set[str]
) -> Preview:
    rules = preset_rules(choices.preset) if choices.preset else rules
    found = Preview(choices, Reading(rules, choices.options, today, roster))
    try:
        found.sheet = read(data, found.reading)
    except Refused as refusal:
        found.trouble = refusal.with_traceback(None)
    return found


def _plan(found: Preview, sheet: Sheet, table: Table | None, last: Remembered) -> None:
    given = {name_key(name): other for name, other in found.choices.matches.items()}
    recalled = last.matches(table, sheet) if table else {}
    matches = {name: given.get(name_key(name), recalled.get(name, "")) for name in sheet.players}
    choices = found.choices = replace(
        found.choices,
        matches={name: other for name, other in matches.items() if other},
        updating=replace(found.choices.updating, kept=last.kept),
        players=sheet.players,
        landmarks=landmarks_of(found.reading),
    )
    day = _day(choices.date) if choices.date else None
    found.plan = plan(table, sheet, choices.matches, day, choices.updating)


def _day(text: str) -> date:
    days = set(readings(text).values())
    if len(days) != 1 or lacks_a_year(text):
        raise Refused(_("Write the date as 2026-03-02."), field="date")
    return days.pop()
