"""The console, as a judge uses it against a real server."""

import pytest
from playwright.sync_api import expect

from adjudicator import v1 as pb
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import move
from tests.conftest import TOKEN
from tests.server.support import PASS, fresh
from tests.web.organising import confirm
from tests.web.support import MARKUP, act, button, dealt, play, sign_in, zone

pytestmark = pytest.mark.xdist_group("console")
# The board's text that is under 12 px, and its English words that lie across two lines.
UNREADABLE = """() => {
  const found = [];
  const texts = document.createTreeWalker(document.querySelector(".board"), NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    if (parseFloat(getComputedStyle(text.parentElement).fontSize) < 12) found.push(text.data);
    for (const { 0: word, index } of text.data.matchAll(/[a-z]+/gi)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) found.push(word);
    }
  }
  return found;
}"""


def test_a_judge_answers_a_call_steps_switches_viewpoint_and_rewinds(server, page):
    event = f"{fresh()} <b>"
    tables = {
        table: dealt(server, players={"a": MARKUP}, labels={"event": event, "table": table})
        for table in ("10", "9", "11")
    }
    match = tables["11"]
    start = match.view("a")
    match.submit("a", move("play", card="<i>nothing</i>"))
    for seat in "ab":
        match.submit(seat, PASS)
    sign_in(page, server, match.tokens[match.add_judge()])
    rows = page.locator(".match", has_text=MARKUP)
    page.get_by_label("Player or event").fill(event)
    expect(rows.locator(".place")).to_contain_text(["Table 9", "Table 10", "Table 11"])

    match.call("CallJudge", "b", message=MARKUP)
    expect(rows.locator(".place")).to_contain_text(["Table 11", "Table 9", "Table 10"])
    rows.first.click()
    expect(page.locator(".call q")).to_have_text(MARKUP)
    expect(button(page, "Audit: sound")).to_be_visible()
    button(page, "Answer the call").click()
    confirm(page, MARKUP)
    expect(page.locator(".call")).to_have_count(0)
    expect(page.locator(".account blockquote")).to_have_text(MARKUP)
    assert match.view().calling == []

    caption = page.locator(".caption")
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    button(page, "Next step").tap()
    expect(caption).to_contain_text("Step 3 of 7")
    expect(page.locator(".refusal")).to_contain_text("<i>nothing</i>")
    expect(zone(page, "a.hand").locator(".card.changed")).to_have_count(
        start.table.zones["a.hand"].size
    )
    cited = page.locator(".changes .cite").first
    rule = GameRegistry().get("highlander").definitions.rules[cited.inner_text()]
    cited.click()
    expect(page.get_by_role("dialog")).to_contain_text(rule.en)
    page.keyboard.press("Escape")
    button(page, "日本語").click()
    expect(caption).to_contain_text("ステップ 3 / 7")
    button(page, "English").click()
    assert [entry.look for entry in match.entries("look")] == ["Replay", "Watch"]

    button(page, "b").click()
    expect(zone(page, "a.hand").locator("button.card")).to_have_count(0)
    expect(zone(page, "b.hand").locator("button.card").first).to_be_visible()
    expect(page.locator(".refusal")).to_have_count(0)
    link = page.get_by_role("link", name="Link to this step").get_attribute("href")
    assert link == f"#match={match.id}&as=b&step=3"
    page.goto("about:blank")
    page.goto(f"{server.web}/{link}")
    expect(caption).to_contain_text("Step 3 of 7")
    expect(button(page, "b")).to_have_attribute("aria-pressed", "true")

    button(page, "Judge").click()
    expect(page.locator(".refusal")).to_be_visible()
    act(page, "Rewind")
    button(page, "Preview").click()
    expect(page.locator(".sightings")).to_contain_text("b saw")
    assert match.view().step == 7
    button(page, "Confirm").click()
    expect(caption).to_contain_text("rewinds to step 3")
    assert match.view().table.values == start.table.values
    match.submit("a", PASS)
    expect(caption).to_have_text("Step 9 of 9 a: Pass")
    assert page.locator("img, i").count() == 0


def test_every_other_act(server, page):
    match = dealt(server, clocks={"decision_seconds": 3200})
    sign_in(page, server, TOKEN, f"#match={match.id}&as=judge")

    def confirm_as(words):
        confirm(page)
        expect(page.locator(".caption")).to_contain_text(words)

    act(page, "Correct the table")
    page.get_by_role("combobox", name="Change").select_option("value")
    page.get_by_role("combobox", name="Value").first.select_option("b.life")
    page.get_by_label("New value").fill("4")
    button(page, "Add a change").click()
    page.get_by_role("combobox", name="Card").select_option(index=1)
    page.get_by_role("combobox", name="To").select_option("removed")
    button(page, "Preview").click()
    expect(page.locator('.preview .changed[data-value="b.life"]')).to_have_text("life 4")
    confirm_as("corrects the table")
    table = match.view().table
    assert (table.values["b.life"].number, table.zones["removed"].size) == (4, 1)
    for name, words in [("Note", "note"), ("Pause", "pauses"), ("Resume", "resumes")]:
        act(page, name)
        confirm_as(words)
    act(page, "Extend time")
    confirm_as("by 60 s")
    act(page, "Penalty")
    confirm_as("warns a")
    act(page, "Declare a result")
    page.get_by_label("Winner").select_option("b")
    confirm_as("declares b the winner")
    act(page, "Release the record")
    confirm_as("releases")
    act(page, "New seat token")
    confirm_as("gives a a new token")
    assert match.view(page.get_by_role("textbox").input_value()).result.winner == "b"


@pytest.mark.parametrize("game", GameRegistry().games)
def test_the_table_folded_in_the_page_is_the_servers_and_fits_a_phone(server, page, game):
    match = dealt(server, game)
    # An open call adds a button to the top bar.
    dealt(server, "highlander").call("CallJudge", "a", message="Help")
    page.set_viewport_size({"width": 320, "height": 740})
    sign_in(page, server, TOKEN, f"#match={match.id}&as=a")
    expect(page.locator(".caption")).to_contain_text("Step 3")
    # These come through Watch, so as facts and with no table.
    play(match, 60)
    view = match.call("GetMatch", "a", viewpoint=pb.VIEWPOINT_A).view
    expect(page.locator(".caption")).to_contain_text(f"Step {view.step} of")
    drawn = page.locator(".table [data-zone]").evaluate_all(
        """zones => zones.map(zone => [zone.dataset.zone, zone.matches('button')
            ? Number(zone.querySelector('.size').textContent)
            : [...zone.querySelectorAll('button.card')].map(card => card.dataset.key)])"""
    )
    assert sorted(key for key, _ in drawn) == sorted(view.table.zones)
    for key, shown in drawn:
        held = view.table.zones[key]
        assert shown in (held.size, [card.handle for card in held.cards]), key
    expect(page.locator(".bar .asked")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.evaluate(UNREADABLE) == []
