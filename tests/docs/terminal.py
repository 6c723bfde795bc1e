"""A reader's terminal, in a folder that looks like a checkout, with addresses of its own.

Bash runs each command, and its variables carry over to the next. For speed, `adjudicator` is
forked instead, with the words that bash makes of its line.
"""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from tests.conftest import COMMAND, ROOT, TIMEOUT, environment
from tests.forking import CAN_FORK, Forked
from tests.ports import hand_over, reserve_port

# A line, with those that a backslash joins to it.
LINE = re.compile(r"(?m)^[^#\n](?:.*\\\n)*.*")
ADJUDICATOR = re.compile(r"(?:\.venv/bin/)?adjudicator (.*)", re.DOTALL)
ADDRESS = re.compile(r"\b(?:127\.0\.0\.1|0\.0\.0\.0):(\d+)")
# What would steer a command, when the tests themselves were started by make or by a judge.
INHERITED = ("ADJUDICATOR", "MAKE", "MFLAGS", "SERVER", "WEB")


class Job:
    """A command that has been started."""

    def __init__(self, command, process, stem):
        self.command, self.process, self._stem = command, process, stem

    def _read(self, suffix):
        return self._stem.with_suffix(suffix).read_text(encoding="utf-8", errors="replace")

    def wait_for(self, words):
        deadline = time.monotonic() + TIMEOUT
        while words not in self._read(".out"):
            running = self.process.poll() is None and time.monotonic() < deadline
            assert running, f"{self.command}\n{self._read('.err')}"
            time.sleep(0.01)

    def finish(self, *, logs=False):
        status, out, err = self.process.wait(TIMEOUT), self._read(".out"), self._read(".err")
        complaint = re.search("(?i)warning|error|traceback", err) if logs else err
        assert status == 0 and not complaint, f"{self.command}\n{out}\n{err}"
        return out


class Terminal:
    def __init__(self, folder):
        self.folder, self._logs = folder / "checkout", folder / "logs"
        self.folder.mkdir()
        self._logs.mkdir()
        for name in ("examples", "rulebooks"):
            (self.folder / name).symlink_to(ROOT / name)
        (self.folder / ".venv").symlink_to(sys.prefix)
        self._stack, self._numbers, self._ports = ExitStack(), count(), {}
        self.placeholders = {}
        self.jobs = []
        self._server = None
        self.variables = {
            name: value for name, value in environment().items() if not name.startswith(INHERITED)
        } | {
            "ADJUDICATOR_LISTEN": self.fill("127.0.0.1:50051"),
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(ROOT),
            "PYTHONUNBUFFERED": "1",
            "NO_PROXY": "127.0.0.1",
            "no_proxy": "127.0.0.1",
        }

    def close(self):
        self._stack.close()

    def port(self, documented):
        if documented not in self._ports:
            number = hand_over(self._stack.enter_context(reserve_port()))
            self._ports |= {documented: number, number: number}
        return self._ports[documented]

    def fill(self, text):
        """Every address becomes a private one on loopback, and every placeholder its value."""
        text = ADDRESS.sub(lambda found: f"127.0.0.1:{self.port(int(found[1]))}", text)
        for name, value in self.placeholders.items():
            whole = rf"(?<![\w$/-]){re.escape(name)}(?![\w/-])"
            text = re.sub(whole, lambda _, value=value: str(value), text)
        return text

    def save(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def run(self, script):
        """Types each line, and returns what was printed. Each must succeed, with no complaint."""
        return "".join(self._type(line) for line in LINE.findall(self.fill(script)))

    def run_whole(self, script):
        """For a script whose commands span lines."""
        return self._bash(self.fill(script)).finish()

    def stop_server(self):
        if self._server:
            self._server.process.send_signal(signal.SIGTERM)
            self._server.finish(logs=True)
            self._server = None

    def _type(self, line):
        if line.startswith("make "):
            ask = f"make -s -n -C '{ROOT}' -o .venv/.ready {line.removeprefix('make ')}"
            return "".join(map(self._type, LINE.findall(self.fill(self._bash(ask).finish()))))
        background = line.endswith(" &") or "-m http.server" in line
        line = line.removesuffix(" &")
        if ours := ADJUDICATOR.fullmatch(line):
            words = self._bash(f"printf '%s\\0' {ours[1]}").finish().split("\0")[:-1]
            if words[0] != "serve":
                return self._adjudicator(words).finish()
            # A page's next server takes the place of its last.
            self.stop_server()
            self._server = self._adjudicator(words)
            self._server.wait_for("127.0.0.1:")
        elif background:
            self.jobs.append(self._bash(f"exec {line}"))
        else:
            kept = self._logs / "variables"
            printed = self._bash(f"set -a\n{line}\nenv -0 > '{kept}'").finish()
            self.variables = dict(each.split("=", 1) for each in kept.read_text().split("\0")[:-1])
            return printed
        return ""

    def _adjudicator(self, words):
        if CAN_FORK:
            return self._start(Forked, words)
        return self._start(_popen, [*COMMAND, *words])

    def _bash(self, script):
        return self._start(_popen, ["bash", "-euo", "pipefail", "-c", script])

    def _start(self, how, words):
        stem = self._logs / str(next(self._numbers))
        with stem.with_suffix(".out").open("w") as out, stem.with_suffix(".err").open("w") as err:
            process = how(words, stdout=out, stderr=err, env=self.variables, cwd=self.folder)
        self._stack.callback(_end, process)
        return Job(" ".join(words), process, stem)


def _popen(words, **how):
    return subprocess.Popen(words, stdin=subprocess.DEVNULL, start_new_session=True, **how)


def _end(process):
    if process.poll() is None:
        # Bash leads a group, with whatever it has started.
        with suppress(ProcessLookupError):
            (os.kill if isinstance(process, Forked) else os.killpg)(process.pid, signal.SIGKILL)
        process.wait(TIMEOUT)
