"""Starting and stopping real programs on loopback. Nothing here needs pytest, so benchmarks use it too."""

import os
import signal
import socket
import subprocess
import time
from contextlib import suppress

# Generous, since it is only reached by a failure: a loaded machine may be compiling kernels.
PATIENCE_SECONDS = 240


class MissingProgramError(RuntimeError):
    """A test that raises this is skipped."""


def clean_environment():
    """This process's environment without any of the site's settings."""
    ours = ("WORDSITE_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "DJANGO_", "CELERY_", "PG")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, what, seconds=PATIENCE_SECONDS):
    """The first true value that `condition` returns."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.05)
    return value


class Program:
    """A program in a process group of its own, with its output in a file."""

    def __init__(self, command, log_path, **options):
        self.command = [str(part) for part in command]
        self.log_path = log_path
        with log_path.open("wb") as log:
            self.process = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **options,
            )

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    def wait_until(self, condition, what):
        """Like `wait_until`, but fails at once, with the log, if the program ends."""

        def check():
            if self.process.poll() is not None:
                raise RuntimeError(f"{' '.join(self.command)} ended before {what}:\n{self.log}")
            return condition()

        return wait_until(check, what)

    def signal(self, number):
        """Signal the whole group, as a terminal does."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)

    def kill(self):
        if self.process.returncode is None:
            self.signal(signal.SIGKILL)
            self.process.wait()
