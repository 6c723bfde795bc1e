"""Plays on the player's page as a person does: by tapping what the page offers."""

import random
import threading
from contextlib import contextmanager, suppress

from adjudicator.catalog.decks import shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import Client, Refused, random_move
from tests.conftest import TOKEN

PHONE = {"width": 320, "height": 640}
MY_TURN = ".dock.asking .answers:not([aria-disabled])"
SETTLED = f"{MY_TURN}, .dock .ending"
# A phone must never show text under 12 px, a page that scrolls sideways, or a program's words.
FAULTS = """() => {
  const faults = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: node, data } = texts.currentNode;
    if (!data.trim() || !node.checkVisibility()) continue;
    if (parseFloat(getComputedStyle(node).fontSize) < 12) faults.push(`small: ${data}`);
    if (/undefined|NaN|\\[object|\\b(null|c\\d+)\\b|\\w_\\w/.test(data)) faults.push(data);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  return faults;
}"""


def hurry(page):
    """Fresh buttons ignore taps while they fade in, which a whole match can't wait for."""
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 100})


def shipped(game):
    return [path.read_text() for path in shipped_decks(GameRegistry(), game).values()]


def create(server, game="highlander", **creation):
    """With no clock. Seat b has a deck, and in the Highlander game a goes first."""
    usual = {"clocks": {"decision_seconds": 0}, "players": {"a": "Aoi", "b": "Ben"}}
    if decks := shipped(game):
        usual["decks"] = {"b": decks[-1]}
    if game == "highlander":
        usual["options"] = {"first": "a"}
    with Client(server.address, TOKEN) as organiser:
        return organiser.create_match(game, **usual | creation)


@contextmanager
def bot(server, created, seats="b", moves=10**6):
    """Plays at random on a thread, and concedes at its first decision after so many moves."""

    def play(name):
        rng = random.Random(name)
        with Client(server.address, created.tokens[name]) as client:
            seat = client.join(created.match.id)
            seat.set_orders(forced=True, stops=True)
            for made, decision in enumerate(seat.decisions()):
                with suppress(Refused):
                    seat.submit(random_move(decision, rng)) if made < moves else seat.concede()

    threads = [threading.Thread(target=play, args=[name], daemon=True) for name in seats]
    for thread in threads:
        thread.start()
    yield


def take_seat(page):
    page.locator(".sheet .answers button").wait_for()
    if page.locator(".deck-form").count():
        page.locator(".shipped .chip").first.tap()
    page.locator(".sheet .answers button").tap()


def tap_a_move(page, rng, look=lambda: None):
    """Answers the pending decision, with a card if one glows. False if the match is over."""
    page.locator(SETTLED).wait_for()
    if page.locator(".ending").count():
        return False
    look()
    with page.expect_response("**/SubmitMove") as submitted:
        if not page.locator(".picking").count():
            _choose(page, rng, look)
        _next_frame(page)
        if page.locator(".picking").count() and not submitted.is_done():
            _fill(page, rng, look)
    assert "refusal" not in submitted.value.json()
    _next_frame(page)
    return True


def _next_frame(page):
    page.evaluate("new Promise((done) => setTimeout(() => requestAnimationFrame(done), 40))")


def _tap_any(locator, rng):
    locator.nth(rng.randrange(locator.count())).tap()


def _tap_on_the_board(page, usable, rng):
    node = usable.nth(rng.randrange(usable.count()))
    if "as-count" in node.get_attribute("class"):
        node.tap()
        node = page.locator("dialog[open] .card.usable").first
    node.tap()


def _choose(page, rng, look):
    if (usable := page.locator(".table .usable")).count():
        _tap_on_the_board(page, usable, rng)
        page.locator("dialog[open] .moves button").first.wait_for()
        look()
        _tap_any(page.locator("dialog[open] .moves button"), rng)
    else:
        _tap_any(page.locator(".dock .answers .primary"), rng)


def _fill(page, rng, look):
    confirm = page.locator('.dock [data-key="confirm"]')
    candidates = page.locator(".table .usable:not(.as-count), .dock .chip")
    for taps in range(200):
        ready = not confirm.evaluate("(button) => button.disabled")
        if ready and (taps or page.locator('.game [aria-pressed="true"]').count()):
            look()
            last = confirm.inner_text() not in ("Next", "次へ")
            confirm.tap()
            if last:
                return
        else:
            _tap_any(candidates, rng)
        _next_frame(page)
    raise AssertionError("no way of picking made a legal move")


def saved(page, name):
    """The file that a button downloads."""
    with page.expect_download() as download:
        page.get_by_role("button", name=name, exact=True).last.tap()
    return download.value.path()
