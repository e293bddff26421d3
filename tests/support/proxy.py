"""A proxy on loopback that counts bytes and, when told to, misbehaves as bad Wi-Fi does."""

import asyncio
import ssl
import threading
from collections import Counter
from contextlib import contextmanager, suppress

from tests.support.serving import Running

PORTAL = (
    b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nContent-Length: 21\r\n\r\n<h1>Sign in here</h1>"
)
TO_LOGIN = b"HTTP/1.1 302 Found\r\nLocation: https://login.test/\r\nContent-Length: 0\r\n\r\n"
BAD_GATEWAY = (
    b"HTTP/1.1 502 Bad\r\nContent-Type: text/html\r\nContent-Length: 20\r\n\r\n<h1>Bad Gateway</h1>"
)


class Proxy(Running):
    """`fault` is asked about each request's first line, and answers with what to do to it:

    None, "drop" (the server never hears), "lose" (the phone never hears), "portal", "login", "502",
    ("late", seconds) for the request, or ("slow", seconds) for its answer.
    """

    def __init__(self, upstream):
        self.upstream, self.fault = upstream, lambda line: None
        self.requests, self.bytes_down = [], Counter()
        self.in_flight = 0  # requests that the server has been, or will be, sent
        self._open = {}  # each phone's connection, and the task that serves it

    def always(self, fault):
        """From now on, for every request. Open streams are cut, as they would be."""
        self.fault = lambda line: fault
        self.cut()

    def mend(self):
        self.fault = lambda line: None

    def cut(self):
        async def abort():
            for writer in self._open:
                writer.transport.abort()

        asyncio.run_coroutine_threadsafe(abort(), self._loop).result()

    async def _serve(self, reader, writer):
        self._open[writer] = asyncio.current_task()
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            await self._relay(reader, writer)
        del self._open[writer]
        writer.close()

    async def _relay(self, reader, writer):
        # One request a connection: browsers silently repeat one that fails on a reused socket.
        line, *headers = (
            (await reader.readuntil(b"\r\n\r\n")).decode("latin-1").strip().split("\r\n")
        )
        lengths = [h.split(":")[1] for h in headers if h.lower().startswith("content-length")]
        body = await reader.readexactly(int(lengths[0]) if lengths else 0)
        kept = [header for header in headers if not header.lower().startswith("connection")]
        if writer.get_extra_info("sslcontext"):
            kept = forwarded(kept, writer.get_extra_info("peername")[0])
        request = "\r\n".join([line, *kept, "Connection: close", "", ""]).encode("latin-1") + body
        self.requests.append(line)

        fault = self.fault(line)
        fault, seconds = fault if isinstance(fault, tuple) else (fault, 0)
        answers = {"drop": b"", "portal": PORTAL, "login": TO_LOGIN, "502": BAD_GATEWAY}
        if fault in answers:
            writer.write(answers[fault])
            return
        self.in_flight += 1
        try:
            await asyncio.sleep(seconds if fault == "late" else 0)
            answers, to_server = await asyncio.open_connection("127.0.0.1", self.upstream.port)
            to_server.write(request)
            chunk = await answers.read(65536)
            await asyncio.sleep(seconds if fault == "slow" else 0)
        finally:
            self.in_flight -= 1
        try:
            while chunk and fault != "lose" and not reader.at_eof():  # the phone may have hung up
                self.bytes_down[line] += len(chunk)
                writer.write(chunk)
                await writer.drain()
                chunk = await answers.read(65536)
        finally:
            to_server.close()


def forwarded(headers, peer):
    """As a proxy that ends TLS passes them on. It adds to those that a visitor has made up."""
    [host] = [each[5:].strip() for each in headers if each.lower().startswith("host:")]
    added = {"For": peer, "Host": host, "Proto": "https"}
    return [*headers, *(f"X-Forwarded-{name}: {value}" for name, value in added.items())]


@contextmanager
def proxying(upstream, port=0, tls=None):
    """`tls` is the files of a certificate and its key."""
    proxy, ready, context = Proxy(upstream), threading.Event(), None
    if tls:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(*tls)

    async def run():
        proxy._loop, proxy._stop = asyncio.get_running_loop(), asyncio.Event()
        listening = await asyncio.start_server(proxy._serve, "127.0.0.1", port, ssl=context)
        proxy.port = listening.sockets[0].getsockname()[1]
        ready.set()
        await proxy._stop.wait()
        listening.close()

    thread = threading.Thread(target=lambda: asyncio.run(run()))
    thread.start()
    ready.wait()
    try:
        yield proxy
    finally:
        proxy._loop.call_soon_threadsafe(proxy._stop.set)
        thread.join()
