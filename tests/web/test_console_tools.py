"""What-if, export and acts on a whole round, in the console."""

import pytest
from playwright.sync_api import expect

from adjudicator import v1 as pb
from tests.conftest import TOKEN
from tests.server.support import fresh
from tests.web.support import button, dealt, sign_in

pytestmark = pytest.mark.xdist_group("console")


def download(page, name, path):
    with page.expect_download() as downloading:
        button(page, name).click()
    downloading.value.save_as(path)
    return path


def test_a_what_if_saves_as_a_case_and_an_export_verifies(server, page, cli, tmp_path):
    match = dealt(server)
    sign_in(page, server, TOKEN, f"#match={match.id}&as=judge")
    button(page, "Act…").click()
    bundle = download(page, "Export the record", tmp_path / "match.bundle")
    assert cli("verify", bundle, "--key", server.data / "public-key.pem").status == 0

    button(page, "What if…").click()
    tried = page.locator(".tried li")
    for count in (1, 2):
        page.get_by_role("combobox", name="Move").select_option(label="Pass")
        button(page, "Try this move").click()
        expect(tried).to_have_count(count)
    expect(tried).to_have_text(["a: Pass", "b: Pass"])
    button(page, "Take one back").click()
    expect(page.locator(".what-if .standing")).to_contain_text("Waiting for b")
    [ruling] = cli("rule", download(page, "Save as a case", tmp_path / "case.yaml"), "--json").lines
    assert (ruling["accepted"], ruling["waiting"]) == (1, ["b"])
    assert match.view().step == 3


def test_a_round_is_paused_and_not_extended_twice(server, page):
    event = fresh()
    one, two, earlier = (
        dealt(
            server,
            clocks={"decision_seconds": 3600},
            labels={"event": event, "round": round, "table": table},
        )
        for round, table in ("21", "22", "11")
    )
    two.act(pause={})
    sign_in(page, server, TOKEN)
    page.get_by_label("Player or event").fill(event)
    expect(button(page, "Whole round…")).to_have_count(2)

    def begin(name):
        button(page, "Whole round…").first.click()
        button(page, name).click()
        page.get_by_label("Reason").fill("fire alarm")

    begin("Pause")
    button(page, "Confirm").click()
    expect(page.get_by_role("dialog")).to_contain_text("Done: 1. Skipped: 1.")
    expect(page.locator("dialog[open] li")).to_have_text("Table 2 The match is not running.")
    assert [each.view().status for each in (one, earlier)] == [pb.STATUS_PAUSED, pb.STATUS_RUNNING]
    button(page, "Close").click()

    begin("Extend time")
    judge = one.add_judge()
    one.act(judge, extend={"seconds": 60})
    button(page, "Confirm").click()
    expect(page.locator("dialog[open] li")).to_have_text(f"Table 1 {judge} has just done the same.")
    assert [sum(e.act.extend.seconds for e in each.entries("act")) for each in (one, two)] == [
        60,
        60,
    ]
