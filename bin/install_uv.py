"""Installs uv into a folder, with nothing but Python. Debian's comes without pip or venv."""

import hashlib
import importlib.util
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import Request, urlopen

PIP_INDEX = "https://pypi.org/simple/pip/"
PIP_WHEEL = "pip-25.2-py3-none-any.whl"


def install_uv(target: str) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        pip = ["-m", "pip"] if importlib.util.find_spec("pip") else [borrow_pip(Path(scratch))]
        install = ["install", "--quiet", "--disable-pip-version-check", "--upgrade", "uv"]
        return subprocess.call([sys.executable, *pip, *install, "--target", target])


def borrow_pip(folder: Path) -> str:
    """pip can run straight from its wheel."""
    listing = Request(PIP_INDEX, headers={"Accept": "application/vnd.pypi.simple.v1+json"})
    with urlopen(listing, timeout=60) as answer:
        file = next(each for each in json.load(answer)["files"] if each["filename"] == PIP_WHEEL)
    with urlopen(file["url"], timeout=60) as answer:
        wheel = answer.read()
    if hashlib.sha256(wheel).hexdigest() != file["hashes"]["sha256"]:
        sys.exit("The download of pip was damaged. Try again.")
    (folder / PIP_WHEEL).write_bytes(wheel)
    return str(folder / PIP_WHEEL / "pip")


if __name__ == "__main__":
    try:
        sys.exit(install_uv(sys.argv[1]))
    except OSError as error:
        sys.exit(f"Can't download uv ({error}). The first start needs the internet.")
