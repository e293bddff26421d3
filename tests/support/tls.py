"""HTTPS on loopback, with a certificate that one browser is told to trust."""

import base64
import hashlib
import re
from dataclasses import dataclass

import trustme
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from scorekeeper.server.listening import Certificate

KEPT = """async () => (await Promise.all((await caches.keys()).map(async name =>
    (await (await caches.open(name)).keys()).map(each => `${name} ${new URL(each.url).pathname}`)
))).flat()"""


@dataclass
class Tls:
    certificate: Certificate
    flag: str  # makes Chromium trust this one key


def issue(folder):
    issued = trustme.CA().issue_cert("table.test")
    issued.cert_chain_pems[0].write_to_path(folder / "cert.pem")
    issued.private_key_pem.write_to_path(folder / "key.pem")
    key = x509.load_pem_x509_certificate(issued.cert_chain_pems[0].bytes()).public_key()
    pin = hashlib.sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo))
    return Tls(
        Certificate(f"{folder}/cert.pem", f"{folder}/key.pem"),
        f"--ignore-certificate-errors-spki-list={base64.b64encode(pin.digest()).decode()}",
    )


def https(server):
    return f"https://table.test:{server.port}"


def is_ready_for_offline(phone):
    """Waits until the service worker has its copies of the open table."""
    state = "navigator.serviceWorker.getRegistration().then(r => r?.active?.state)"
    phone.comes_to(lambda: phone.page.evaluate(state) == "activated")
    release = phone.page.locator("body").get_attribute("data-tag").split("-")[2].partition(".")[0]
    board = re.search(r"/t/[^/]+/", phone.page.url)[0]
    copies = {f"scorekeeper-{release} {path}" for path in (board, f"{board}rules", "/")}
    phone.comes_to(lambda: copies <= {*phone.page.evaluate(KEPT)})
    phone.is_ready_to_go_offline()
