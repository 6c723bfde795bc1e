"""The pages for client authors: their commands run, and they keep up with the code."""

import os
import re
import subprocess
from pathlib import Path

from tests.conftest import ROOT, TIMEOUT, environment, finish
from tests.examples.conftest import SHELF, program


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def blocks(language, page):
    return "".join(re.findall(rf"(?ms)^```{language}\n(.*?)^```", read(page)))


def test_the_grpcurl_walk_through_prints_what_it_shows(server):
    folders = [str(Path(program(name)).parent) for name in ("grpcurl", "jq")]
    path = os.pathsep.join([*folders, os.environ["PATH"]])
    ran = subprocess.run(
        [program("bash"), "-euo", "pipefail", "-c", blocks("sh", "examples/grpcurl.md")],
        env=environment(SERVER=server.address, PATH=path),
        capture_output=True,
        encoding="utf-8",
        timeout=TIMEOUT,
    )
    assert (ran.returncode, ran.stderr) == (0, "")
    shown, printed = blocks("text", "examples/grpcurl.md"), iter(ran.stdout.splitlines())
    assert [line for line in shown.splitlines() if line not in printed] == [], ran.stdout


def test_the_api_reference_is_fresh_and_whole(python, tmp_path):
    assert finish(python("tools/api_reference.py", tmp_path / "api.md")).status == 0
    page = read("docs/api.md")
    assert read(tmp_path / "api.md") == page, "docs/api.md is stale: run make proto"
    for proto in ROOT.glob("proto/**/*.proto"):
        for comment in re.findall(r"// (.*)", read(proto)):
            assert comment in page or "docs/" in comment


def test_links_lead_somewhere():
    for page in ("docs/clients.md", "docs/python-client.md", "docs/api.md", "examples/grpcurl.md"):
        for file, anchor in set(re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(page))):
            target = (ROOT / page).parent / file if file else ROOT / page
            assert target.exists(), (page, file)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", read(target).lower())
                anchors = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
                assert anchor in anchors, (page, file)


def test_no_client_names_a_game():
    for path in [ROOT / "examples/bot.py", *ROOT.glob("examples/*/*.mjs")]:
        assert [game for game in SHELF.games if game in read(path).lower()] == []
