import random
from contextlib import contextmanager

from adjudicator import v1 as pb
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import random_move
from tests.conftest import ROOT, missing
from tests.server.support import RawMatch

MARKUP = '</script><!--<img src=x onerror="alert(1)">{card}'
AXE = ROOT / ".tools/axe/node_modules/axe-core/axe.min.js"


def dealt(server, game="highlander", **creation):
    """A match with no clock that both seats have joined, with shipped decks if it needs any."""
    decks = sorted((GameRegistry().folder(game) / "decks").glob("*.txt"))
    lists = [pb.DeckList(data=path.read_bytes()) for path in decks[:2]]
    usual = {"rulebook": game, "decks": dict(zip("ab", lists, strict=False))}
    return RawMatch(server, creation=usual | {"clocks": {"decision_seconds": 0}} | creation)


def play(match, moves):
    rng = random.Random(0)
    for _ in range(moves):
        if not (seat := match.view("spectator").decision.seat):
            return
        decision = match.view(seat).decision
        match.submit(seat, random_move(decision, rng), decision=decision.id)


def sign_in(page, server, token, address=""):
    page.goto(f"{server.web}/{address}")
    page.get_by_label("Token").fill(token)
    page.keyboard.press("Enter")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def act(page, name, reason="because"):
    button(page, "Act…").click()
    page.get_by_role("dialog").get_by_role("button", name=name).click()
    page.get_by_label("Reason").fill(reason)


def check_with_axe(page):
    """Fails on whatever axe-core finds, its advice on best practice included."""
    if not AXE.exists():
        missing("axe-core, which `make axe` installs")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate(
        """async () => {
            // Text that is fading in has too little contrast.
            for (const each of document.getAnimations()) each.cancel(), each.onfinish?.();
            const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
            return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
        }"""
    )
    assert not found, "\n".join(each[:200] for each in found)


def zone(page, key):
    return page.locator(f'.table [data-zone="{key}"]')


@contextmanager
def held_back(page, method):
    """The page's calls of a method wait until the block ends."""
    waiting, is_holding = [], True
    page.route(
        f"**/{method}", lambda route: waiting.append(route) if is_holding else route.continue_()
    )
    yield
    is_holding = False
    for route in waiting:
        route.continue_()
