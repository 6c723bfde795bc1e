"""The console on a busy floor: other judges, hasty taps, shared links and live play."""

import re

import pytest
from playwright.sync_api import expect

from adjudicator import v1 as pb
from tests.conftest import TOKEN
from tests.server.support import PASS, eventually, fresh
from tests.web.support import act, button, dealt, play, sign_in, zone

pytestmark = pytest.mark.xdist_group("console")
HOUR = {"decision_seconds": 3600}


def open_match(page, server, match, token=TOKEN, address="&as=judge"):
    sign_in(page, server, token, f"#match={match.id}{address}")
    expect(page.locator(".caption")).to_contain_text("Step")


def acts_of(match, kind):
    return [each for each in match.entries("act") if each.act.HasField(kind)]


def test_an_act_from_a_stale_picture_says_what_changed(server, phone):
    match = dealt(server, clocks=HOUR)
    other = match.add_judge()
    open_match(phone, server, match)
    meanwhile = phone.locator(".meanwhile")

    act(phone, "Extend time")
    match.act(other, reason="slow table", extend={"seconds": 120})
    button(phone, "Confirm").click()
    expect(meanwhile).to_contain_text(f"{other} extends the time by 120 s")
    expect(meanwhile).to_contain_text("slow table")
    assert len(acts_of(match, "extend")) == 1
    # Ordinary moves stop nothing.
    play(match, 2)
    button(phone, "Confirm anyway").click()
    expect(phone.locator(".caption")).to_contain_text("by 60 s")

    match.call("CallJudge", "a", message="first")
    button(phone, "Answer the call").click()
    phone.get_by_label("Reason").fill("seen")
    match.act(other, answer_call={})
    match.call("CallJudge", "a", message="second")
    button(phone, "Confirm").click()
    expect(meanwhile).to_contain_text("second")
    assert match.view().calling == ["a"]
    button(phone, "Close").click()

    act(phone, "Declare a result")
    phone.get_by_label("Winner").select_option("draw")
    match.submit("a", pb.Move(kind="concede"))
    button(phone, "Confirm").click()
    expect(meanwhile).to_contain_text("b wins by concession")
    assert match.view().result.winner == "b"


def test_a_link_opens_no_more_than_it_names(server, page):
    match = dealt(server)
    open_match(page, server, match, address="")
    for address, shown in (
        ("", ""),
        ("&as=B", "b"),
        ("&as=public", ""),
        ("&as=a", "a"),
        ("&as=c", ""),
    ):
        page.goto(f"{server.web}/#match={match.id}{address}")
        expect(button(page, shown or "Public")).to_have_attribute("aria-pressed", "true")
        expect(page.locator(".table")).to_be_visible()
        for seat in "ab":
            assert bool(zone(page, f"{seat}.hand").locator("button.card").count()) == (
                seat == shown
            )

    page.goto(f"{server.web}/#match={match.id}&as=b")
    expect(button(page, "b")).to_have_attribute("aria-pressed", "true")
    page.goto(f"{server.web}/#match={match.id}&as=judge")
    zone(page, "a.hand").locator("button.card").first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(button(page, "b")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("dialog")).to_have_count(0)


def test_a_second_tap_or_enter_confirms_nothing(server, phone):
    match = dealt(server)
    play(match, 2)
    open_match(phone, server, match)
    preview = phone.get_by_role("heading", name="Preview: nothing has changed yet")

    act(phone, "Correct the table")
    for number in range(4):
        if number:
            button(phone, "Add a change").click()
        row = phone.locator(".change").last
        row.get_by_role("combobox", name="Card").select_option(index=number + 1)
        row.get_by_role("combobox", name="To").select_option("removed")
    box = button(phone, "Preview").bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.touchscreen.tap(*spot)
    preview.wait_for()
    phone.touchscreen.tap(*spot)
    expect(preview).to_be_in_viewport()
    phone.reload()

    act(phone, "Rewind")
    phone.get_by_label("Back to just after step").press("Enter")
    preview.wait_for()
    expect(button(phone, "Confirm")).to_be_enabled()
    expect(phone.locator(".preview")).to_be_focused()
    phone.keyboard.press("Enter")
    button(phone, "Confirm").click()
    expect(phone.locator(".caption")).to_contain_text("rewinds")
    assert [each.act.WhichOneof("kind") for each in match.entries("act")] == ["rewind"]


def test_a_rewind_starts_at_the_last_decision_that_was_settled(server, page):
    lost = dealt(server, clocks={"decision_seconds": 0.05})
    running = dealt(server)
    running.submit("a", PASS)
    running.act(note={})
    eventually(lambda: lost.view().status == pb.STATUS_FINISHED)
    open_match(page, server, lost)
    for match in (lost, running):
        page.goto(f"{server.web}/#match={match.id}&as=judge")
        expect(page.locator(".match-id")).to_have_text(match.id)
        act(page, "Rewind")
        # Both seats had joined at step 3, and a was asked.
        expect(page.get_by_label("Back to just after step")).to_have_value("3")
        button(page, "Preview").click()
        expect(page.locator(".preview .standing")).to_contain_text("Waiting for a")


def test_a_revoked_judge_is_told_and_keeps_the_note(server, phone):
    match = dealt(server)
    judge = match.add_judge()
    open_match(phone, server, match, match.tokens[judge])
    act(phone, "Note", "half a sentence")
    match.call("RevokeJudge", "organiser", name=judge)
    expect(phone.get_by_role("alert")).to_contain_text("The organiser has revoked this token")
    expect(phone.locator("blockquote")).to_have_text("half a sentence")


def test_live_play_leaves_a_reader_alone(server, page):
    match = dealt(server, labels={"event": (event := fresh())})
    play(match, 25)
    open_match(page, server, match, address="&as=judge&step=12")
    button(page, "Next step").focus()
    state = """() => ({
        scrolled: document.querySelector(".steps").scrollTop,
        selected: getSelection().toString(),
        focused: document.activeElement.ariaLabel,
        gone: kept.filter((node) => !node.isConnected).length,
    })"""
    page.evaluate(
        """() => {
            document.querySelector(".steps").scrollTop = 7;
            getSelection().selectAllChildren(document.querySelector(".account h2"));
            window.kept = [...document.querySelectorAll("main button, main a")];
        }"""
    )
    before = page.evaluate(state)
    play(match, 5)
    expect(page.locator(".caption")).to_contain_text(f"Step 12 of {match.view().step}")
    assert page.evaluate(state) == before
    assert before["selected"]
    assert (before["focused"], before["scrolled"]) == ("Next step", 7)

    page.get_by_role("link", name="‹ Matches").click()
    page.get_by_label("Player or event").fill(event)
    rows = page.locator("section:not(.calls, .holds) .match")
    expect(rows).to_have_count(1)
    row = rows.element_handle()
    dealt(server, labels={"event": event})
    expect(rows).to_have_count(2)
    assert row.evaluate("row => row.isConnected")


def test_a_judge_reads_plain_japanese_and_is_offered_only_what_can_be_done(server, phone):
    match = dealt(server)
    open_match(phone, server, match, match.tokens[match.add_judge()])
    button(phone, "Act…").click()
    # No token for a judge, no extension with no clock, and nothing to resume or release.
    offered = "Note/Pause/Penalty/Declare a result/Void the match/Rewind/Correct the table"
    offered += "/What if…/Export the record"
    expect(phone.locator(".menu button")).to_have_text(offered.split("/"))
    phone.keyboard.press("Escape")
    button(phone, "日本語").click()
    button(phone, "更新").click()
    phone.locator(".account summary").click()
    expect(phone.locator(".account details")).to_contain_text(
        "非公開のカードを確認(これまでの経過)"
    )
    expect(phone.locator(".account details")).not_to_contain_text(re.compile("Replay|Watch"))
    button(phone, "裁定…").click()
    button(phone, "巻き戻し").click()
    phone.get_by_label("このステップの直後まで戻す").fill("1")
    phone.get_by_label("理由").fill("理由")
    button(phone, "プレビュー").click()
    expect(phone.locator("dialog[open] .error")).to_have_text(
        "実行できません:ステップ1の直後には判断待ちがありません。別のステップを選んでください。"
    )
