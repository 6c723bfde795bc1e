"""`adjudicator` in a process of its own, forked from one that has already done the importing.

It gets signals, can be killed and has an exit status, but starts in a twentieth of the time.
It shows nothing about imports, hash seeds or the interpreter's exit: those need a cold start.
"""

import multiprocessing
import os
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection, wait

from adjudicator.cli import main

# Elsewhere, the system's libraries may not survive a fork.
CAN_FORK = sys.platform == "linux"

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(["tests.preloaded", __name__])
# Starting a process polls all the others, and an exit status can be read only once.
_polling = threading.Lock()


class Forked:
    """As much of `subprocess.Popen` as the tests use. `stdout` and `stderr` are open files."""

    def __init__(self, arguments, *, stdout, stderr, env, cwd):
        # Only a Connection takes its descriptor along to the child.
        with Connection(os.dup(stdout.fileno())) as out, Connection(os.dup(stderr.fileno())) as err:
            what = list(map(str, arguments)), out, err, env, cwd
            self._process = _context.Process(target=_run, args=what, daemon=True)
            with _polling:
                self._process.start()
        self.pid = self._process.pid

    def poll(self):
        with _polling:
            return self._process.exitcode

    def wait(self, timeout):
        assert wait([self._process.sentinel], timeout), "the process has not ended"
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)


def _run(arguments, out, err, env, cwd):
    for number, connection in enumerate((out, err), 1):
        with connection:
            os.dup2(connection.fileno(), number)
    # The old ones remember what sort of file they were opened on.
    sys.stdout = os.fdopen(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = os.fdopen(2, "w", buffering=1, encoding="utf-8", closefd=False)
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    sys.path[:0] = filter(None, env.get("PYTHONPATH", "").split(os.pathsep))
    sys.exit(main(arguments))
