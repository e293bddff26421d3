import json
import re
from pathlib import Path

import click
import pytest

from scorekeeper.cli import main
from scorekeeper.rules.house.preset import PRESETS
from scorekeeper.rules.house.toggles import TOGGLES
from tests.support.device import Device

ROOT = Path(__file__).parents[1]
PAGES = sorted((ROOT / "docs").glob("*.md"))
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)


def everything_that_can_be_set():
    yield from (f"scorekeeper {name}" for name in main.commands)
    yield from (f"bin/{name}" for name in ("start", "test", "bench"))
    for command in (main, *main.commands.values()):
        for option in (each for each in command.params if isinstance(each, click.Option)):
            yield from (flag for flag in (*option.opts, *option.secondary_opts) if flag[:2] == "--")
            yield from filter(None, [option.envvar])
    yield from (f"`{key}`" for key in (*TOGGLES, *PRESETS))


def test_every_command_and_setting_is_documented():
    named = set(everything_that_can_be_set())
    assert len(named) > 60
    assert (
        sorted(each for each in named if not re.search(re.escape(each) + r"(?![\w-])", MANUAL))
        == []
    )


@pytest.mark.parametrize("page", [ROOT / "README.md", *PAGES], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in PAGES if f"docs/{page.name}" not in readme] == []


def test_the_example_of_a_script_gets_the_answers_shown(app):
    page = (ROOT / "docs" / "scripts.md").read_text(encoding="utf-8")
    ids, answer = map(json.loads, re.findall(r"```json(.*?)```", page, re.DOTALL))
    [request] = re.findall(r"-d '(.*?)'", page, re.DOTALL)
    script = Device(app).start("Ann, Ben, Cy").invite()
    assert ids.items() <= script.board.state.items()
    assert script.client.post(f"/t/{script.slug}/entries", data=request).json == answer
    assert script.board.totals == {"Ann": -25, "Ben": 27, "Cy": 50}
