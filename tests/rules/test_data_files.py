"""Each case edits a copy of the rules package, and loads it as the program would."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import scorekeeper.rules
from scorekeeper import i18n

LOAD = """
from scorekeeper.rules.house.cards import DECKS
from scorekeeper.rules.house.preset import PRESETS
from scorekeeper.rules.reference.reference import reference
from scorekeeper.rules.reference import answers
from scorekeeper.rules.reference import search_words
"""
NEW_PRESET = 'name = "Ours"\nextends = "h2o"\norder = 9\n[rules]\ntarget = 300\n'


@pytest.fixture
def data(tmp_path):
    shutil.copytree(Path(scorekeeper.rules.__file__).parent, tmp_path / "scorekeeper" / "rules")
    (tmp_path / "scorekeeper" / "__init__.py").touch()
    shutil.copy(i18n.__file__, tmp_path / "scorekeeper")
    return tmp_path / "scorekeeper" / "rules" / "data"


def load(data, expression="None"):
    command = [sys.executable, "-X", "utf8", "-c", f"{LOAD}print({expression})"]
    done = subprocess.run(command, cwd=data.parents[2], capture_output=True, encoding="utf-8")
    return (done.stdout or done.stderr).splitlines()[-1]


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("presets/no-mercy.toml", "target", "targett", "“targett” is not a key"),
        ("presets/no-mercy.toml", "about", "abut", "“abut” is not a key"),
        ("presets/no-mercy.toml", "1000", "0", "Target must be a whole number from 1"),
        ("presets/flip.toml", "[rules]", "[rules]\nchallenge = true", "played as its box says"),
        ("decks/flip.toml", "copies = 4", "copys = 4", "“copys” is not a key"),
        ("decks/h2o.toml", '"classic"', '"clasic"', "cannot extend “clasic”"),
        ("decks/h2o.toml", '"classic"', '"h2o"', "cannot extend “h2o”"),
        ("toggles.toml", "range =", "rang =", "“rang” is not a key"),
        ("toggles.toml", '= "seven_zero"', '= "seven_0"', "“seven_0” is not a field"),
        ("reference.toml", "reading =", "readng =", "“readng” is not a key"),
        ("reference.toml", 'speed = "exact"', 'speed = "exat"', "“speed” is never 'exat'"),
        ("reference.toml", "{ defence =", "{ defense =", "“defense” is never"),
        ("reference.toml", "{target}", "{goal}", "names 'goal'"),
        ("reference.toml", 'count = "player_cap"', 'count = "deck"', "counts 'deck'"),
        ("reference.toml", "decks = 1", "decks = 0", "“decks” is never 0"),
        ("toggles.toml", "variant = {", "# {", "must cover its choices"),
        ("toggles.toml", '"ending", ', '"end", ', "“end” is argued about"),
        ("answers.toml", 'rule = "speed"', 'rule = "sped"', "“sped” is not the id"),
        ("answers.toml", "{ defence =", "{ defense =", "“defense” is never"),
        ("search.toml", "\nreshuffle =", "\nshuffle =", "“shuffle” is not the id"),
    ],
)
def test_a_mistake_is_an_error_that_names_its_file(data, file, old, new, words):
    edit(data / file, old, new)
    error = load(data)
    assert f"rules/data/{file}" in error
    assert words in error


def test_a_deck_inherits_everything_and_can_replace_a_card(data):
    card = '{ id = "wild", name = "Wild", face = "W", look = "wild", points = 7 }'
    for parent in ("h2o", "no-mercy"):
        text = f'name = "Ours"\nextends = "{parent}"\ncards = [{card}]'
        (data / "decks" / f"our-{parent}.toml").write_text(text)
    facts = "(d := DECKS['our-h2o']).classic_play, len(d.cards), d.cards[13].points"
    assert load(data, f"{facts}, DECKS['our-no-mercy'].knocks_out") == "True 17 7 True"


def test_a_new_preset_inherits_its_rules_and_gets_the_usual_passages(data):
    (data / "presets" / "ours.toml").write_text(NEW_PRESET)
    shown = "{p.id for p in reference(rules).passages} >= {'players', 'uno', 'last-draw-card'}"
    facts = f"(rules := PRESETS['ours'].rules).target, rules.downpour, {shown}"
    assert load(data, facts) == "300 True True"
