"""The verifier in Node, which was written from docs/record.md alone, agrees with ours."""

import json
import subprocess

import pytest

from tests.archives.folder import write_folder
from tests.conftest import ROOT, missing
from tests.examples.conftest import program

COMMAND = "examples/node/verifier/verify.mjs"


def node(*arguments):
    if not (ROOT / "examples/node/node_modules").exists():
        missing("npm ci --prefix examples/node")
    command = [program("node"), *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)


@pytest.fixture(scope="module")
def folder(samples, tmp_path_factory):
    folder = tmp_path_factory.mktemp("archives")
    write_folder(samples, folder)
    return folder


@pytest.fixture(scope="module")
def cases(folder):
    """Each case that needs no game, with the second verifier's verdict."""
    ran = node("tests/archives/verify_cases.mjs", folder)
    assert ran.returncode == 0, ran.stderr
    verdicts = json.loads(ran.stdout)
    listed = json.loads((folder / "cases.json").read_text(encoding="utf-8"))
    return [(case, verdicts[case["archive"]]) for case in listed if case.get("needs") != "game"]


def test_it_passes_each_honest_archive_with_the_same_standings(cases):
    honest = [(case, verdict) for case, verdict in cases if case["ok"]]
    assert any("standings" in case for case, _ in honest)
    for case, verdict in honest:
        assert verdict["ok"], (case["archive"], verdict)
        if "standings" in case:
            assert verdict["standings"] == case["standings"], case["archive"]


def test_it_fails_each_forgery_for_the_same_reason(cases):
    forged = [(case, verdict) for case, verdict in cases if not case["ok"]]
    assert forged
    found = {case["archive"]: verdict.get("finding", {}).get("reason") for case, verdict in forged}
    assert found == {case["archive"]: case["finding"]["reason"] for case, _ in forged}


def test_the_command_sees_a_rewritten_log_only_with_a_kept_checkpoint(folder):
    name = "forged-match_played_twice_and_the_log_rewritten"
    command = (COMMAND, folder / f"{name}.zip", "--key", folder / "public-key.pem")
    alone, held = node(*command), node(*command, "--checkpoint", folder / f"{name}.checkpoint")
    assert (alone.returncode, json.loads(alone.stdout)["ok"]) == (0, True)
    assert (held.returncode, json.loads(held.stdout)["finding"]["reason"]) == (1, "log_resigned")


def test_it_meets_the_test_vectors_and_fails_other_shuffles_lots_and_tables():
    ran = node("tests/archives/record_vectors.mjs")
    assert (ran.returncode, ran.stderr) == (0, "")
