import hashlib
import re
import shutil
from pathlib import Path

from scorekeeper.web import app as web_app
from tests.support.device import Device

ROOT = Path(__file__).parents[2]


def test_the_built_scripts_and_styles_are_fresh():
    lines = (ROOT / "static/dist/SHA256SUMS").read_text().splitlines()
    built_from = {name: checksum for checksum, name in map(str.split, lines)}
    files = [
        *(ROOT / name for name in ("bin/bundle.js", "package-lock.json")),
        *(path for kind in ("css", "js") for path in ROOT.glob(f"static/**/{kind}/**/*.{kind}")),
    ]
    now = {
        path.relative_to(ROOT).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in files
    }
    assert now == built_from, "Run bin/build."


def test_every_file_that_a_template_names_is_served(app):
    templates = (path.read_text(encoding="utf-8") for path in ROOT.glob("templates/**/*.html"))
    named = {name for text in templates for name in re.findall(r"asset\('(.+?)'\)", text)}
    assert len(named) > 10
    assert named - set(app.extensions["assets"].files) == set()


def test_while_developing_a_new_build_shows_on_reload(make_app, tmp_path, monkeypatch):
    for folder in ("static", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.setattr(web_app, "RESOURCES", tmp_path)
    monkeypatch.setenv("FLASK_DEBUG", "1")
    client = Device(make_app()).client

    def style_sheet():
        return re.search(r'/static/[^"]+app\.css', client.get("/").text)[0]

    before = style_sheet()
    (tmp_path / "static/dist/css/app.css").write_text("b{color:red}")
    assert style_sheet() != before  # or the browser would use the copy that it has
    assert client.get(style_sheet()).text == "b{color:red}"
