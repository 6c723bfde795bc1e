"""The package as pip installs it: with only the libraries that it declares, and with no checkout.

It needs a package index.
"""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import pytest

from adjudicator import __version__
from tests.conftest import ROOT, TIMEOUT, missing

STATIC = ROOT / "adjudicator/web/static"
# Nothing may lead Python back to the checkout, or a command to another server.
CLEAN = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "ADJUDICATOR"))}


def run(folder, *command):
    how = {"cwd": folder, "env": CLEAN, "capture_output": True, "encoding": "utf-8"}
    done = subprocess.run([*map(str, command)], timeout=TIMEOUT * 5, **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def repository(folder):
    """A new one with the files as they are now, so that changes need not be committed first."""
    if not (ROOT / ".git").exists():
        missing("a git checkout")
    for name in run(ROOT, "git", "ls-files", "-zco", "--exclude-standard").split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = "-c", "user.name=Test", "-c", "user.email=test@example.com"
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]):
        run(folder, "git", *command)
    return folder


@pytest.fixture(params=["wheel", "git"])
def program(request, tmp_path):
    source, programs = repository(tmp_path / "source"), tmp_path / "venv/bin"
    run(tmp_path, sys.executable, "-m", "venv", "venv")
    if request.param == "wheel":
        run(source, programs / "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ".")
        [wheel] = tmp_path.glob("adjudicator-*.whl")
        requirement = f"{wheel}[postgres]"
    else:
        requirement = f"git+{source.as_uri()}"
    run(tmp_path, programs / "pip", "install", "--no-compile", requirement)
    shutil.rmtree(source)
    return programs / "adjudicator"


@contextmanager
def serving(program, folder):
    """Gives the addresses of the gRPC port and of the web port."""
    serve = [program, "serve", "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(serve, cwd=folder, env=CLEAN, **pipes) as server:
        try:
            yield [re.search(r"127\.0\.0\.1:\d+", server.stdout.readline())[0] for _ in range(2)]
        finally:
            server.send_signal(signal.SIGTERM)
            _, logged = server.communicate(timeout=TIMEOUT)
            assert (server.returncode, logged) == (0, "")


@pytest.mark.slow
def test_it_runs_a_tournament_and_serves_its_pages(program, tmp_path):
    (folder := tmp_path / "event").mkdir()

    def command(*arguments):
        printed = run(folder, program, *arguments, "--json")
        return [json.loads(line) for line in printed.splitlines()]

    assert run(folder, program, "--version").split() == ["adjudicator", __version__]
    shipped = {path.parent.name for path in (ROOT / "rulebooks").glob("*/cases")}
    assert {game["id"]: game["error"] for game in command("games")} == dict.fromkeys(shipped)

    with serving(program, folder) as (address, web):
        server = "--server", address, "--token-file", "data/organiser-token"
        # A game with decks, which are files of the package too.
        playing = "holobeat", "--players", 4, "--rounds", 2, "--max-moves", 60
        [played] = command("tournament", "simulate", *playing, *server)
        standings = command("tournament", "standings", played["tournament"], *server)
        command("tournament", "export", played["tournament"], "-o", "event.zip", *server)

        pages = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*.*")}
        browser = build_opener(ProxyHandler({}))
        for name, path in (pages | {"": STATIC / "index.html"}).items():
            with browser.open(f"http://{web}/{name}", timeout=TIMEOUT) as reply:
                assert reply.read() == path.read_bytes(), name

    [found] = command("verify", "event.zip", "--key", "data/public-key.pem", "--html", "found.html")
    assert (found["verdict"], found["closed"], found["matches"]) == ("sound", True, 4)
    assert len(standings) == 4 and found["standings"] == standings
    assert standings[0]["name"] in (folder / "found.html").read_text("utf-8")
