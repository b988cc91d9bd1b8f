"""Throw-away Redis, PostgreSQL and PgBouncer servers. Each is a context manager with a `url`."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg

from tests.support.processes import MissingProgramError, Program, clean_environment, free_port


class Server:
    def __init__(self):
        self.port = free_port()
        self.program = None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="wordsite-server-"))
        try:
            self.create()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception):
        if self.program:
            self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def restart(self):
        self.stop()
        self.start()


class RedisServer(Server):
    """It saves nothing, so it restarts empty."""

    def __init__(self, *options):
        super().__init__()
        self.options = options

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def create(self):
        if not shutil.which("redis-server"):
            raise MissingProgramError("redis-server is not installed")

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", self.port, "--save", "", *self.options]
        self.program = Program(command, self.folder / "log", cwd=self.folder)
        self.program.wait_until(lambda: "Ready to accept" in self.program.log, "Redis was ready")

    def stop(self):
        self.program.kill()

    def freeze(self):
        self.program.signal(signal.SIGSTOP)

    def thaw(self):
        self.program.signal(signal.SIGCONT)


class PostgresServer(Server):
    @property
    def url(self):
        return self._url_of("postgres")

    def new_database(self):
        """The URL of a new, empty database."""
        name = f"site_{uuid.uuid4().hex}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url_of(name)

    def create(self):
        on_path = [Path(found).resolve()] if (found := shutil.which("initdb")) else []
        installed = on_path or sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        if not installed:
            raise MissingProgramError("PostgreSQL is not installed")
        self.bin = installed[-1].parent
        self._options = {"cwd": self.folder, "env": clean_environment()}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(self.folder, "postgres")
            self._options["user"] = "postgres"
        command = [self.bin / "initdb", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run([*command, "--locale=C.UTF-8"], check=True, capture_output=True, **self._options)

    def start(self):
        command = [self.bin / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", self.port, "-k", ""]
        self.program = Program(command, self.folder / "log", **self._options)
        self.program.wait_until(self._answers, "PostgreSQL was ready")

    def stop(self):
        """Without warning: open transactions are lost, and the next start recovers as from a crash."""
        self.program.process.send_signal(signal.SIGQUIT)
        self.program.process.wait()

    def _url_of(self, database):
        return f"postgres://postgres@127.0.0.1:{self.port}/{database}"

    def _answers(self):
        try:
            psycopg.connect(self.url, connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True


class PgBouncer(Server):
    """In transaction mode, in front of every database of a PostgresServer."""

    def __init__(self, postgres):
        super().__init__()
        self.postgres = postgres

    def new_database(self):
        return self.postgres.new_database().replace(f":{self.postgres.port}/", f":{self.port}/")

    def create(self):
        self.command = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
        if not self.command:
            raise MissingProgramError("PgBouncer is not installed")
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.postgres.port} user=postgres\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
        )

    def start(self):
        user = ["--user", "postgres"] if os.geteuid() == 0 else []  # it refuses to run as root
        self.program = Program([self.command, *user, "pgbouncer.ini"], self.folder / "log", cwd=self.folder)
        self.program.wait_until(lambda: "process up" in self.program.log, "PgBouncer was ready")

    def stop(self):
        self.program.kill()
