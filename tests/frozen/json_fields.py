"""The commands' JSON fields and their types. As a script, it adds today's to json_fields.txt."""

import io
from contextlib import closing, redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from adjudicator.cli import main
from tests import postgres
from tests.conftest import TOKEN, Finished, Server, _run_command
from tests.frozen import json_samples as samples

FILE = Path(__file__).with_name("json_fields.txt")
TYPES = {
    type(None): "null",
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
}
# Objects whose keys are data, such as seats. A path has `*` in place of such a key.
MAPS = {
    *("tokens", "links", "places", "players", "labels", "decks", "unreceipted", "withheld"),
    *("editions", "cards", "sections"),
}
# What is inside these is a game's own, or is held by the proto or by the standard for schemas.
NOT_ENTERED = {"position", "attributes"}
DEPTHS = {"replay": 1, "schema cards": 0, "schema case": 0}
# Its type goes by the entry's kind, as in the proto.
ANY = ("tournament follow", ".details")
# These take no --server here.
LOCAL = (
    *("rules", "cards", "schema", "deck", "rule", "simulate", "replay", "verify", "games"),
    *("new-game", "check-game", "backup", "rotate-key", "check-upgrade", "migrate"),
)


def frozen():
    return set(FILE.read_text(encoding="utf-8").splitlines())


def fields(name, value, path="", depth=0):
    """A line for each field and type, such as `matches: .calling[] is string`."""
    yield f"{name}: {path or '.'} is {'any' if (name, path) == ANY else TYPES[type(value)]}"
    key = path.rpartition(".")[2]
    if depth == DEPTHS.get(name) or key in NOT_ENTERED or (name, path) == ANY:
        return
    if isinstance(value, list):
        for item in value:
            yield from fields(name, item, f"{path}[]", depth + 1)
    elif isinstance(value, dict):
        for field, item in value.items():
            yield from fields(name, item, f"{path}.{'*' if key in MAPS else field}", depth + 1)


class _Output(io.StringIO):
    """Interrupts a command once it has printed so many lines."""

    def __init__(self, lines):
        super().__init__()
        self._lines = lines

    def flush(self):
        if self.getvalue().count("\n") == self._lines:
            raise KeyboardInterrupt


def run_here(*arguments, forked=False, lines=None, site=None, **variables):
    """In this process, which is quickest, unless the command would leave its mark on that."""
    if forked:
        return _run_command(*arguments, forked=True, **variables)
    out, err = _Output(lines), io.StringIO()
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(out), redirect_stderr(err):
        for name, value in ({"ADJUDICATOR_TOKEN": TOKEN} | variables).items():
            patch.setenv(name, value)
        if site:
            patch.syspath_prepend(site)
        status = main(list(map(str, arguments)))
    return Finished(status, out.getvalue(), err.getvalue())


class Recorder:
    """Runs commands with --json, and gathers the fields that they print."""

    def __init__(self, command=run_here):
        self.command, self.address, self.found = command, "", set()

    def __call__(self, name, *arguments, **how):
        words = name.partition(",")[0].split()
        server = () if words[0] in LOCAL else ("--server", self.address)
        finished = self.command(*words, *arguments, *server, "--json", **how)
        assert finished.lines, f"{name}: {finished.err}"
        for line in finished.lines:
            self.found.update(fields(name, line))
        return finished.lines


def current(folder):
    """All but those of `migrate`, which needs PostgreSQL."""
    run, data = Recorder(), samples.copy_of_the_store(folder)
    samples.of_files(run, folder)
    samples.of_a_data_folder(run, folder)
    samples.of_games(run, folder)
    with closing(Server(data, forked=True)) as server:
        run.address = server.address
        samples.of_matches(run, folder, data, server.address)
        samples.of_later_acts(run, folder)
        samples.of_a_tournament(run, folder, data)
    return run.found


def of_migrate(folder, cluster):
    samples.of_migrate(run := Recorder(), folder, cluster)
    return run.found


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, closing(postgres.Cluster()) as cluster:
        found = current(Path(scratch)) | of_migrate(Path(scratch), cluster)
    FILE.write_text("".join(f"{line}\n" for line in sorted(frozen() | found)), encoding="utf-8")
