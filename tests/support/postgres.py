"""A private PostgreSQL cluster on loopback, gone when the tests end."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path


def find_postgres():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    return initdb and Path(initdb).parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Cluster:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-sync")

    def start(self, durable=False):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} {'' if durable else '-F'}"
        self._run("pg_ctl", "start", "--wait", "--log", f"{self.folder}/log", "--options", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def emptied(self):
        with self.connect() as connection:
            others = "pid <> pg_backend_pid() AND datname = 'postgres'"
            connection.execute(
                f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}"
            )
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url

    def dump(self):
        return subprocess.check_output([find_postgres() / "pg_dump", self.url])

    def restore(self, dump):
        command = [find_postgres() / "psql", "--set=ON_ERROR_STOP=1", self.emptied()]
        subprocess.run(command, input=dump, check=True, capture_output=True)

    def connect(self):
        import psycopg

        return psycopg.connect(self.url)

    def _run(self, program, *arguments):
        command = [find_postgres() / program, "--pgdata", f"{self.folder}/data", *arguments]
        subprocess.run(command, user=self._user, cwd=self.folder, check=True, capture_output=True)


@contextmanager
def running_postgres(durable=False):
    with tempfile.TemporaryDirectory(prefix="scorekeeper-pg-") as folder:
        cluster = Cluster(folder)
        cluster.start(durable)
        try:
            yield cluster
        finally:
            cluster.stop()
