"""Installs the project as its users would, outside the checkout. It needs uv's package index."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.page import parse
from tests.support.serving import command_serving, http_client

ROOT = Path(__file__).parents[2]


def shell(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def uv(*arguments, **options):
    return shell(os.environ.get("UV") or shutil.which("uv"), *arguments, **options)


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """The working tree as a repository of its own, so that uncommitted changes are tested too."""
    folder = tmp_path_factory.mktemp("clone")
    for name in ("scorekeeper", "templates", "static"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    shell("git", "init", cwd=folder)
    shell("git", "add", ".", cwd=folder)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    shell("git", *author, "-c", "commit.gpgsign=false", "commit", "-m", "Copy", cwd=folder)
    return folder


@pytest.mark.long
def test_a_wheel_serves_everything_and_its_data_survives_a_reinstall_from_git(clone, tmp_path):
    tools = {**os.environ, "UV_TOOL_DIR": f"{tmp_path}/tools", "UV_TOOL_BIN_DIR": f"{tmp_path}/bin"}
    home = {"HOME": f"{tmp_path}/home", "XDG_DATA_HOME": f"{tmp_path}/home/data"}
    installed = {"command": [tmp_path / "bin" / "scorekeeper"], "env": home, "cwd": tmp_path}

    uv("build", "--wheel", "--out-dir", tmp_path, clone)
    uv("tool", "install", next(tmp_path.glob("*.whl")), env=tools)
    with command_serving(**installed) as server:
        assert f"Data: {tmp_path}/home" in server.said
        board = http_client(server)("/tables", players="Ann, Ben")
        assert all(map(http_client(server), re.findall(r'"(/static/[^"]+)"', board)))

    uv(
        "tool",
        "install",
        "--force",
        "--reinstall-package",
        "scorekeeper",
        f"git+{clone.as_uri()}",
        env=tools,
    )
    links = shell(*installed["command"], "tables", "--host", "127.0.0.1", env=home)
    with command_serving(**installed) as server:
        fetch = http_client(server)
        assert "Ann Ben" in parse(fetch(re.search(r"/j/\w+", links)[0])).text
        assert "Defence cards" in fetch("/rules")
