"""Release 1.0.0 itself, unpacked from its commit and run with today's libraries."""

import io
import signal
import subprocess
import sys
import tarfile
from contextlib import contextmanager

from tests.conftest import ROOT, TIMEOUT, Finished, environment, missing

COMMIT = "18b83a5998f4ec4f234b06b174de88f7a4ad454a"


class Release:
    def __init__(self, folder):
        self.folder = folder
        archive = ["git", "archive", COMMIT, "adjudicator", "rulebooks"]
        made = subprocess.run(archive, cwd=ROOT, capture_output=True)
        if made.returncode:
            missing("the git history back to release 1.0.0")
        with tarfile.open(fileobj=io.BytesIO(made.stdout)) as files:
            files.extractall(folder, filter="data")

    def python(self, *arguments, **variables):
        with self._start(arguments, variables) as process:
            try:
                out, err = process.communicate(timeout=TIMEOUT)
            finally:
                process.kill()
        assert "Traceback" not in err, err
        return Finished(process.returncode, out, err)

    def cli(self, *arguments, **variables):
        return self.python("-m", "adjudicator", *arguments, **variables)

    @contextmanager
    def serving(self, data, *flags):
        """Gives the server's address."""
        serve = ["-m", "adjudicator", "serve", "--data", data, "--listen", "127.0.0.1:0", *flags]
        with self._start(serve, {}) as process:
            try:
                yield process.stdout.readline().split()[2].rstrip(",")
            finally:
                process.send_signal(signal.SIGTERM)
                assert process.communicate(timeout=TIMEOUT)[1] == ""

    def _start(self, arguments, variables):
        return subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            env=environment(PYTHONPATH=str(self.folder), **variables),
            cwd=self.folder,
        )
