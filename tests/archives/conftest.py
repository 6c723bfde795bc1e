import json

import pytest
from google.protobuf.json_format import MessageToDict

from tests.archives.honest import play_samples
from tests.fuzz.harness import REGISTRY, command, saved


@pytest.fixture(scope="session")
def samples():
    return play_samples()


@pytest.fixture
def verify(samples, tmp_path, monkeypatch):
    """Runs `verify` in this process, on an archive's bytes and what a player kept."""
    monkeypatch.setattr("adjudicator.cli.verify.GameRegistry", lambda: REGISTRY)

    def run(archive, *flags, checkpoints=(), receipts=(), key=samples.public_pem):
        flags += ("--key", saved(tmp_path / "key.pem", key))
        for number, note in enumerate(checkpoints):
            flags += ("--checkpoint", saved(tmp_path / f"{number}.checkpoint", note))
        if receipts:
            lines = "\n".join(json.dumps(MessageToDict(each)) for each in receipts)
            flags += ("--receipt", saved(tmp_path / "receipts", lines))
        return command("verify", saved(tmp_path / "archive.zip", archive), *flags)

    return run


@pytest.fixture
def report(verify):
    """The same, for its JSON."""

    def run(archive, *flags, **kept):
        outcome = verify(archive, "--json", *flags, **kept)
        assert outcome.status != 2, outcome.err
        fields = json.loads(outcome.out)
        assert fields["ok"] == (outcome.status == 0) == (not fields["problems"])
        return fields

    return run
