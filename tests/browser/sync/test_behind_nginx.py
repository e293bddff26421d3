"""Runs the configuration in docs/hosting/ for real, with only its names and ports changed."""

import re
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
import trustme

from tests.support.notation import REFERENCE_HAND, REFERENCE_SCORES
from tests.support.postgres import free_port
from tests.support.serving import command_serving, eventually, find_nginx

HOSTING = Path(__file__).parents[3] / "docs" / "hosting"


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(folder, port, upstream):
    issued = trustme.CA().issue_cert("uno.test")
    issued.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
    issued.private_key_pem.write_to_path(folder / "privkey.pem")
    site = (HOSTING / "nginx.conf").read_text().replace("/etc/ssl/uno.example", str(folder))
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8000", f":{upstream}")
    site = site.replace("listen 80", f"listen 127.0.0.1:{free_port()}")
    scratch = "".join(
        f"{kind}_temp_path {folder};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
        f"http {{ access_log {folder}/access.log; {scratch}\n{site}}}"
    )
    with subprocess.Popen([find_nginx(), "-c", folder / "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(lambda: is_listening(port))
            yield
        finally:
            process.terminate()


@pytest.mark.nginx
def test_behind_nginx_with_tls(new_phone, tmp_path):
    port = free_port()
    public = f"https://uno.test:{port}"
    unit_file = (HOSTING / "scorekeeper.service").read_text()
    unit = dict(re.findall(r"^Environment=(\w+)=(.+)", unit_file, re.MULTILINE))
    variables = unit | {
        "SCOREKEEPER_DATA": str(tmp_path / "data"),
        "SCOREKEEPER_PUBLIC_URL": public,
    }
    with command_serving(env=variables) as server, nginx(tmp_path, port, server.port):
        ann = new_phone(ignore_https_errors=True, service_workers="block")
        link = ann.start(public, "Ann, Ben, Cy, Dee, Eli").scan_invite()
        assert link.startswith(f"{public}/j/")

        ben = new_phone(ignore_https_errors=True, service_workers="block").join(link, "Ben")
        ben.context.route(
            "**/frame", lambda route: route.abort()
        )  # so only the stream can tell him
        ann.enter(**REFERENCE_HAND)
        ben.sees_totals(**REFERENCE_SCORES)
        assert {cookie["secure"] for cookie in ben.context.cookies()} == {True}

    log = (tmp_path / "access.log").read_text()
    assert "/entries" in log
    assert link.rpartition("/")[2] not in log
