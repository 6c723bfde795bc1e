"""The player's page, at the width of the smallest phone."""

import json
import os
import random
import signal
from contextlib import closing

import pytest
from playwright.sync_api import expect

from adjudicator import v1 as pb
from adjudicator.client import move
from tests.conftest import TIMEOUT
from tests.high_cards.fixtures import high_cards, high_cards_server  # noqa: F401
from tests.server.support import REGISTRY, eventually
from tests.web.proxy import Proxy
from tests.web.support import MARKUP, button, check_with_axe, held_back, zone
from tests.web.tapping import (
    FAULTS,
    MY_TURN,
    bot,
    create,
    hurry,
    saved,
    shipped,
    take_seat,
    tap_a_move,
)

pytestmark = pytest.mark.xdist_group("play page")


@pytest.fixture
def table(server, organiser):
    """A match of the Highlander game that seat b has joined, and that seat."""
    created = create(server)
    with organiser.with_token(created.tokens["b"]).join(created.match.id) as b:
        yield created, b


def sit_down(page, link):
    page.goto(link)
    hurry(page)
    take_seat(page)
    page.locator(MY_TURN).wait_for()


def sent_by_a(organiser, created):
    """All that seat a has sent itself, accepted or not."""
    updates = organiser.replay(created.match.id, viewpoint="judge")
    own = [each for each in updates if each.seat == "a" and not each.by_order]
    return [each for each in own if each.WhichOneof("happening") in ("move", "call")]


def from_menu(page, name):
    button(page, "Menu").tap()
    button(page, name).tap()


@pytest.mark.parametrize(
    "game", ["highlander", "fairy_tale", "gate_ruler", "grid_battle", "holobeat"]
)
def test_a_whole_match_is_played_by_tapping(server, organiser, phone, game):
    created, rng, faults = create(server, game, options={"first": "a"}), random.Random(0), set()
    # To keep CI's time, the bot concedes early unless `make browsers` runs this.
    with bot(server, created, moves=10**6 if os.environ.get("ALL_PATHS") else 3):
        sit_down(phone, created.links["a"])
        moves = 0
        while tap_a_move(phone, rng, lambda: faults.update(phone.evaluate(FAULTS))):
            moves += 1
    assert moves == len(sent_by_a(organiser, created)) > 0
    assert not faults
    winner = organiser.get(created.match.id).view.result.winner
    said = {"a": "You win", "b": "You lose"}.get(winner, "draw")
    expect(phone.locator(".ending h2")).to_contain_text(said, ignore_case=True)


def test_six_seats_play_in_japanese(high_cards_server, phone):  # noqa: F811
    created = create(high_cards_server, "high_cards", seats=6)
    phone.add_init_script("localStorage.setItem('language', 'ja')")
    with bot(high_cards_server, created, "abdef"):
        sit_down(phone, created.links["c"])
        expect(phone.locator(".table .player .seat")).to_have_text([*"defabc"])
        while tap_a_move(phone, random.Random(0)):
            assert not phone.evaluate(FAULTS)
    expect(phone.locator(".ending h2")).to_contain_text(("あなた", "引き分け")[is_shared(phone)])


def is_shared(page):
    places = page.locator(".placed").all_inner_texts()
    return places[-1] == "1位" and places.count("1位") > 1


def test_a_pasted_list_shows_its_problems_by_line(server, organiser, phone):
    created = create(server, "grid_battle")
    phone.goto(created.links["a"])
    hurry(phone)
    lines = shipped("grid_battle")[0].splitlines()
    deck_list = phone.get_by_label("Your deck list")
    deck_list.fill("\n".join([*lines[:2], "3 no such card", *lines[2:]]))
    button(phone, "Line 3").tap()
    check_with_axe(phone)
    selected = "(box) => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert deck_list.evaluate(selected) == "3 no such card"
    with phone.expect_response("**/JoinMatch"):
        button(phone, "Play with this deck").tap()
    assert organiser.get(created.match.id).joined == []
    deck_list.fill("\n".join(lines))
    expect(phone.locator(".findings")).to_contain_text("A legal deck of 40 cards")
    button(phone, "Play with this deck").tap()
    expect(phone.get_by_text("Play begins when everyone has joined.")).to_be_visible()
    from_menu(phone, "Deck lists")
    expect(phone.locator("dialog[open]")).to_contain_text("(40)")


def test_a_card_that_cannot_be_played_gives_its_rule(server, organiser, phone):
    """With no Factors, nothing that has a cost can be played in the first turn."""
    created = create(server, "fairy_tale", options={"first": "a"})
    rules = REGISTRY.get("fairy_tale").definitions.rules
    with bot(server, created):
        sit_down(phone, created.links["a"])
        (card := zone(phone, "a.hand").locator("button.card").first).tap()
        seat = organiser.with_token(created.tokens["a"]).join(created.match.id)
        with seat:
            refusal = seat.check(move("play", card=card.get_attribute("data-key")))
            expect(phone.locator("dialog[open] .rule").first).to_contain_text(
                rules[refusal.rule].en
            )
            seat.concede()


def test_a_double_tap_is_one_move(organiser, table, phone):
    created, b = table
    phone.goto(created.links["a"])
    take_seat(phone)
    phone.locator(MY_TURN).wait_for()
    # The second tap comes at the worst moment: as soon as the next decision has a Pass button.
    phone.evaluate("""() => {
      const first = document.querySelector(".pass");
      new MutationObserver((_, observer) => {
        const next = document.querySelector(".pass");
        if (!next || next === first) return;
        observer.disconnect();
        next.click();
        window.tappedAgain = true;
      }).observe(document.body, { childList: true, subtree: true });
      first.click();
      first.click();
    }""")
    for _ in b.decisions():
        b.submit(move("pass"))
        if organiser.get(created.match.id).view.decision.seat == "a":
            break
    eventually(lambda: phone.evaluate("window.tappedAgain"))
    phone.locator(MY_TURN).wait_for()
    assert len(sent_by_a(organiser, created)) == 1


def test_a_lost_reply_and_a_reload_double_nothing(server, organiser, table, phone):
    created, _ = table
    with closing(Proxy(server)) as proxy:
        sit_down(phone, created.links["a"].replace(server.web, proxy.web))
        proxy.losing = "CallJudge"
        from_menu(phone, "Call a judge")
        phone.get_by_label("What is it about?").fill(MARKUP)
        with phone.expect_event("requestfailed"):
            button(phone, "Call").tap()
        phone.reload()
        expect(phone.get_by_text("Calling a judge…")).to_be_visible()
        proxy.losing = ""
        expect(phone.get_by_text("You have called a judge.")).to_be_visible()
        phone.locator(MY_TURN).wait_for()
        [call] = sent_by_a(organiser, created)
        assert call.call.message == MARKUP
        button(phone, "Menu").tap()
        receipts = saved(phone, "Save receipts").read_text().splitlines()
        assert [json.loads(line)["step"] for line in receipts].count(call.step) == 1


def test_a_dead_connection_is_not_live_and_comes_back(server, table, phone):
    created, b = table
    with closing(Proxy(server)) as proxy:
        sit_down(phone, created.links["a"].replace(server.web, proxy.web))
        proxy.stall()
        b.concede()
        expect(phone.get_by_text("Not live.")).to_be_visible()
        expect(phone.locator(".ending")).to_contain_text("You win")
        expect(phone.locator(".ending")).to_contain_text("concession")
        expect(phone.get_by_text("Not live.")).to_be_hidden()


def test_the_end_gives_receipts_and_then_a_bundle(server, organiser, table, phone, cli):
    created, _ = table
    sit_down(phone, created.links["a"])
    button(phone, "Pass").tap()
    from_menu(phone, "Concede")
    button(phone, "Cancel").tap()
    from_menu(phone, "Concede")
    assert organiser.get(created.match.id).view.status == pb.STATUS_RUNNING
    button(phone, "Yes, concede").tap()
    expect(phone.locator(".ending h2")).to_have_text("You lose")
    expect(button(phone, "Bundle not yet released")).to_be_disabled()
    organiser.judging.act(created.match.id, pb.Act(release={}, reason="over"))
    bundle, receipts = saved(phone, "Save the bundle"), saved(phone, "Save receipts")
    key = server.data / "public-key.pem"
    [found] = cli("verify", bundle, "--key", key, "--receipt", receipts, "--json").lines
    assert found["ok"] and not found["unreceipted"].get("a")
    assert found["receipts"] >= 3


def test_a_receipt_that_proves_something_else_is_reported(table, phone):
    created, _ = table
    sit_down(phone, created.links["a"])
    warning = phone.locator(".bad-receipt")

    def with_another_hash(route):
        reply = route.fetch().json()
        reply["receipt"]["entryHash"] = reply["receipt"]["seedCommitment"]
        route.fulfill(json=reply)

    def with_another_message(route):
        route.continue_(post_data=route.request.post_data_json | {"message": "All is well."})

    for tampered in (with_another_hash, with_another_message):
        phone.route("**/CallJudge", tampered)
        from_menu(phone, "Call a judge")
        with phone.expect_response("**/CallJudge") as called:
            button(phone, "Call").tap()
        expect(warning).to_contain_text(f"(step {called.value.json()['receipt']['step']})")
        warning.get_by_role("button").tap()
        expect(warning).to_have_count(0)


def test_orders_and_proposals_work_by_keyboard(organiser, table, phone):
    created, b = table
    sit_down(phone, created.links["a"])

    def press(name, role="button", key="Enter"):
        control = phone.get_by_role(role, name=name, exact=True)
        expect(control).to_be_enabled()
        for _ in range(50):
            if control.evaluate("(node) => node === document.activeElement"):
                return phone.keyboard.press(key)
            phone.keyboard.press("Tab")
        return pytest.fail(f"Tab never reaches {name}")

    check_with_axe(phone)
    press("Menu")
    press("Stops and automatic moves")
    press("Make my only legal move for me", "checkbox", "Space")
    check_with_axe(phone)
    with phone.expect_response("**/SetOrders"):
        press("Save")
    assert organiser.get(created.match.id, viewpoint="a").orders["a"].forced
    b.offer_draw()
    press("Decline")
    expect(phone.locator(".proposal")).to_be_hidden()
    b.offer_draw()
    press("Accept")
    expect(phone.locator(".ending h2")).to_have_text("A draw")


# As on a slow network, the page draws each message of a stream before the next comes.
ONE_AT_A_TIME = """{
  const frame = () => new Promise((done) => requestAnimationFrame(done));
  const { read } = ReadableStreamDefaultReader.prototype;
  ReadableStreamDefaultReader.prototype.read = async function () {
    const rest = this.rest?.length ? this.rest : (await read.call(this)).value;
    if (!rest) return { done: true };
    const end = rest.indexOf(0, 5) < 0 ? rest.length : rest.indexOf(0, 5);
    this.rest = rest.subarray(end);
    await frame().then(frame);
    return { value: rest.subarray(0, end) };
  };
}"""


def test_passing_until_the_turn_ends_shows_the_next_turn(server, organiser, phone):
    """The automatic passes are several steps, which all have the same time."""
    created = create(server, "fairy_tale", options={"first": "a"})
    phone.add_init_script(ONE_AT_A_TIME)
    with organiser.with_token(created.tokens["b"]).join(created.match.id) as b:
        b.set_orders(stops=True)
        sit_down(phone, created.links["a"])
        button(phone, "Pass until…").tap()
        button(phone, "The turn ends").tap()
        expect(phone.locator(".dock h2")).to_contain_text("Waiting for b: Choose how many")
        expect(phone.locator(".strip")).to_contain_text("turn player b")
        expect(button(phone, "Stop passing")).to_have_count(0)


def test_the_verdict_on_a_legal_deck_leaves_the_button_where_it_was(server, phone):
    """Or a tap that is already on its way would miss."""
    created, play = create(server, "fairy_tale"), button(phone, "Play with this deck")
    with held_back(phone, "CheckDeck"):
        phone.goto(created.links["a"])
        phone.locator(".shipped .chip").first.tap()
        before = play.bounding_box()
    expect(phone.locator(".findings")).to_contain_text("A legal deck")
    assert play.bounding_box() == before


def test_a_move_is_taken_back_while_a_spectator_watches(organiser, table, phone, page):
    created, b = table
    sit_down(phone, created.links["a"])
    page.goto(created.spectator_link)
    expect(page.get_by_role("region", name="You are watching")).to_contain_text("You are watching")
    hand = zone(phone, "a.hand").locator("button.card")
    held = hand.count()
    # With an empty chain no card has a target, so the move needs no further choice.
    button(phone, f"Moves ({held})").tap()
    phone.locator("dialog[open] .moves button").first.tap()
    expect(page.locator(".latest")).to_contain_text("a: Play")
    from_menu(phone, "Ask to take my move back")
    button(phone, "Ask").tap()
    expect(page.locator(".proposal")).to_contain_text("a asks to take play back")
    expect(page.locator(".proposal button, .dock button")).to_have_count(0)
    b.answer_proposal(organiser.get(created.match.id).view.proposal.id, accept=True)
    for each in (phone, page):
        expect(each.locator(".alerts")).to_contain_text("b agrees to the take-back")
        expect(each.locator(".latest")).to_be_empty()
    expect(hand).to_have_count(held)
    expect(zone(page, "a.hand")).to_contain_text(f"{held} hidden")


def test_live_play_leaves_a_reader_alone(organiser, table, phone):
    created, b = table
    sit_down(phone, created.links["a"])
    button(phone, "Log").tap()
    expect(phone.locator(".log")).to_be_visible()
    phone.locator(".log").evaluate("""(log) => {
      getSelection().selectAllChildren(log.querySelector("li"));
      log.style.maxHeight = "5rem";
      log.scrollTop = 3;
    }""")
    b.call_judge("hello")
    expect(phone.locator(".log li").last).to_contain_text("judge")
    assert phone.locator(".log").evaluate("(log) => log.scrollTop") == 3
    assert "created" in phone.evaluate("getSelection().toString()")


def test_a_replaced_or_broken_link_says_so(organiser, table, phone):
    created, _ = table
    sit_down(phone, created.links["a"])
    organiser.judging.act(created.match.id, pb.Act(reissue_token="a", reason="lost"))
    expect(phone.get_by_text("This link doesn't work.")).to_be_visible()
    expect(phone.locator(".card")).to_have_count(0)
    phone.goto(created.links["a"][:-40])
    expect(phone.get_by_text("This link doesn't work.")).to_be_visible()


def test_create_prints_a_link_for_each_seat(server, cli):
    [made] = cli("create", "highlander", "--server", server.address, "--json").lines
    assert made["links"] == {
        seat: f"{server.web}/play.html#token={token}" for seat, token in made["tokens"].items()
    }


def test_play_web_opens_a_match_against_the_bot(python, phone, tmp_path):
    arguments = ("-m", "adjudicator", "play", "highlander", "--web", "--option", "first=b")
    process = python(*arguments, BROWSER="echo", ADJUDICATOR_DATA=str(tmp_path / "real"))
    printed = [process.stdout.readline() for _ in range(3)]
    opened = printed[2].strip()
    assert printed[0] == f"Seat a plays at {opened}\n"
    sit_down(phone, opened)
    from_menu(phone, "Offer a draw")
    button(phone, "Offer it").tap()
    assert saved(phone, "Save the bundle").stat().st_size
    process.send_signal(signal.SIGINT)
    assert (process.wait(TIMEOUT), process.stderr.read()) == (0, "")
    assert not (tmp_path / "real").exists()
