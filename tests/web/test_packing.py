import re

from scorekeeper.web import packing
from scorekeeper.web.app import RESOURCES

SCRIPTS = RESOURCES / "static" / "js"


def test_joined_modules_share_no_top_level_name():
    sources = (
        module.read_text(encoding="utf-8") for module in packing.modules_of(SCRIPTS / "main.js")
    )
    declared = r"^(?:export )?(?:async )?(?:const|let|function) (\w+)"
    names = [name for source in sources for name in re.findall(declared, source, re.MULTILINE)]
    assert len(names) > 100
    assert {name for name in names if names.count(name) > 1} == set()


def test_no_template_literal_holds_another():
    for script in SCRIPTS.glob("*.js"):
        assert not re.search(r"\$\{[^}]*`", script.read_text(encoding="utf-8")), script.name
