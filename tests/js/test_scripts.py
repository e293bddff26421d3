"""Runs each `*.test.js` here with Node's test runner. `node --test tests/js` does so too."""

import subprocess
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.node
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_script(file):
    run = subprocess.run(
        ["node", "--test-reporter=tap", file], capture_output=True, encoding="utf-8", timeout=120
    )
    if run.returncode:
        pytest.fail(run.stdout + run.stderr, pytrace=False)
    assert "\nok " in run.stdout, "it holds no test"
