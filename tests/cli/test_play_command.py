"""`adjudicator play`, driven by someone who knows only what is on the screen."""

import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import pytest

from adjudicator import v1 as pb
from adjudicator.catalog.decks import shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli import main, play
from adjudicator.cli.play.local import LocalMatch
from adjudicator.client import Client, Refused, random_move
from adjudicator.engine.seats import VIEWER_OF
from adjudicator.referee.views import write_update
from tests.conftest import COMMAND, ROOT, TIMEOUT, TOKEN, environment, finish

GAMES = [f"{each.definitions.id}@{each.definitions.edition}" for each in GameRegistry().all()]
CLEAR = "\x1b[H\x1b[2J\x1b[3J"


class Person:
    """Standard input and output. `answer` is given what has appeared since the last line."""

    encoding = "utf-8"

    def __init__(self, answer):
        self.answer, self.pages = answer, [""]

    def write(self, text):
        self.pages[-1] += text

    def flush(self):
        pass

    def isatty(self):
        return False

    def readline(self):
        assert len(self.pages) < 5000
        line = self.answer(self.pages[-1])
        self.pages.append("")
        return "" if line is None else f"{line}\n"


@pytest.fixture
def sit(monkeypatch):
    """Plays in this process, with a function or a list of lines, and returns all the output."""

    def run(answer, *arguments):
        lines = None if callable(answer) else iter(answer)
        person = Person(answer if lines is None else lambda page: next(lines, None))
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", person)
            patch.setattr(sys, "stdout", person)
            assert main(["play", *map(str, arguments)]) == 0
        return "".join(person.pages)

    return run


def anything(seed=0):
    """Takes any option, and mostly a slot's default, but sometimes picks that may be refused."""
    dice = Random(seed)

    def answer(page):
        if seat := re.search(r"(?:type (.)|(.) と入力)> $", page):
            return seat[1] or seat[2]
        items = re.findall(r"^ +(\d+)\. (.*)$", page.rpartition("\n\n")[2], re.MULTILINE)
        assert items and len({text for _, text in items}) == len(items), page
        chooses = re.search(r"1-\d+> $", page) or dice.random() < 0.3
        return dice.choice(items)[0] if chooses else ""

    return answer


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_against_the_bot(sit, game):
    out = sit(anything(), game, "--seed", 1, "--seat", "b")
    assert re.search(r"^Result: (. wins by the rules|the match is drawn)", out, re.MULTILINE)
    assert "you are seat b" in out
    assert not re.search(r"^ +1\. Pass\nEnter", out, re.MULTILINE)


@pytest.mark.parametrize("game", GAMES)
def test_at_one_keyboard_no_screen_shows_a_hidden_card(sit, monkeypatch, game):
    matches, screens, checked, choose = [], [""], set(), anything()
    monkeypatch.setattr(play, "LocalMatch", lambda *a: matches.append(LocalMatch(*a)) or matches[0])
    definitions = GameRegistry().get(game).definitions
    names = {card.id: card.name for card in definitions.cards.values()}
    # A name that is part of another, or of the game's wording, proves nothing.
    wording = str(definitions.model_dump(exclude={"cards"}))
    telling = {k: n for k, n in names.items() if f"{wording}{[*names.values()]}".count(n) == 1}
    told, seen = {"a": [], "b": []}, {"a": set(), "b": set()}

    def answer(page):
        [match] = matches
        screens[-1:] = (screens[-1] + page).split(CLEAR)
        if page.endswith("と入力> "):
            assert "\n" not in screens[-1], "only the hand-over's own line may be left"
            return "quit" if len(screens) > 16 else choose(page)
        seat = match.asked
        for step in range(len(told[seat]) + 1, match.view(seat).step + 1):
            told[seat].append(update := pb.Update())
            write_update(update, match._match.entry_view_at(step), VIEWER_OF[seat])
            seen[seat].update(re.findall(r'"(.*)"', str(update)))
        hidden = {telling[kind] for kind in telling.keys() - seen[seat]}
        assert not [name for name in hidden if name in screens[-1]]
        checked.update(telling.keys() & seen["a" if seat == "b" else "b"] - seen[seat])
        return choose(page)

    sit(answer, game, "--against", "person", "--seed", 2, "--lang", "ja")
    assert checked and len(screens) > 4


def test_enter_alone_does_not_end_a_hand_over(sit):
    out = sit(["", "1", "concede"], "highlander", "--against", "person")
    assert out.count("Hand the keyboard") == 4
    assert "hand (" not in out.lower()


def test_a_refusal_shows_its_rule_and_asks_again(sit):
    choose, tried = anything(), []

    def answer(page):
        if tried:
            tried.append(page)
            return "concede"
        if re.search(r"\(pick [1-9]", page):
            tried.append(page)
            return "1 1"
        return choose(page)

    out = sit(answer, "holobeat", "--seed", 1)
    rule = re.search(r"^refused: .* \[(.*)\]$", tried[1], re.MULTILINE)[1]
    assert GameRegistry().get("holobeat").definitions.rules[rule].en in tried[1]
    assert "   1. " in tried[1]
    assert "Result: b wins by concession" in out


def test_commands_and_bad_input_leave_the_match_as_it_was(sit):
    lines = ["?", "?銃", "?MIRROR", "?match.over", "?nothing such", "??", "table", "back", "0"]
    lines += ["99", "-1", "1 2", "9" * 5000, "²x", "\x1b[31m", "?\0", "?2", "QUIT", "concede"]
    out = sit(lines, "highlander", "--seed", 1, "--option", "life=17", "--no-auto-pass")
    definitions = GameRegistry().get("highlander").definitions
    for name in ("銃", "鏡"):
        assert definitions.card_named(name).text.en in out
    assert definitions.rules["match.over"].en in out
    assert out.count("Type a number") == 7
    assert ": 17" in out and "\x1b" not in out and "Result" not in out


def test_a_seed_gives_the_same_match(sit):
    first, again, other = (sit(anything(), "highlander", "--seed", seed) for seed in (5, 5, 6))
    assert first == again
    assert first.splitlines()[:-1] != other.splitlines()[:-1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "highlander"),
        ("holobeat --deck nothing", "red-starter"),
        ("highlander --option life=x", "whole number"),
        ("highlander --match m", "--match needs --server"),
        ("highlander --server {server} --match m --seed 0", "--seed does not go with"),
    ],
)
def test_bad_usage(capsys, server, arguments, cause):
    assert main(["play", *arguments.format(server=server.address).split()]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("interrupt", [False, True])
def test_end_of_input_and_ctrl_c(interrupt):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*COMMAND, "play", "highlander", "--seed", "1"]
    with subprocess.Popen(command, **pipes, env=environment(), cwd=ROOT, text=True) as process:
        process.stdin.buffer.write(b"\xff\xfe\n")
        process.stdin.flush()
        assert any("Type a number" in line for line in process.stdout)
        if interrupt:
            process.send_signal(signal.SIGINT)
            process.wait(TIMEOUT)
        assert finish(process).status == (130 if interrupt else 0)


def test_a_match_on_a_server_left_and_taken_up_again(sit, server, monkeypatch, capsys):
    deck = shipped_decks(GameRegistry(), "holobeat")["red-starter"].read_bytes()

    def other_seat(client):
        with client.join(created.match.id, deck) as seat:
            for decision in seat.decisions():
                seat.submit(random_move(decision))

    with Client(server.address, TOKEN) as organiser, ThreadPoolExecutor() as pool:
        created = organiser.create_match("holobeat")
        flags = ["--server", server.address, "--match", created.match.id]
        monkeypatch.setenv("ADJUDICATOR_TOKEN", created.spectator_token)
        assert main(["play", *flags]) == 2
        assert "a seat's token" in capsys.readouterr().err
        monkeypatch.setenv("ADJUDICATOR_TOKEN", created.token_b)
        playing = pool.submit(other_seat, organiser.with_token(created.token_a))
        try:
            assert "not conceded" in sit(["quit"], "holobeat", *flags, "--deck", "red-starter")
            out = sit(anything(), *flags, "--auto-pass")
        finally:
            # Or a failure here would leave the other seat waiting for ever.
            own = organiser.with_token(created.token_b)
            with own.join(created.match.id, deck) as seat, suppress(Refused):
                seat.concede()
        playing.result(TIMEOUT)
        view = organiser.get(created.match.id).view
    assert f"Result: {view.result.winner} wins by the rules" in out
    steps = re.findall(r"^ *(\d+)  \d\d:\d\d", out, re.MULTILINE)
    assert [int(step) for step in steps] == list(range(1, view.step + 1))


def test_orders_and_proposals_against_the_bot(sit):
    lines = ["stops", "undo", "draw", "skip", "undo", "stops respond nowhere", "deck", "quit"]
    out = sit(lines, "highlander", "--seed", 1, "--option", "first=a", "--stops")
    assert re.search(r"\[x\] respond .*\n.*\[ \] other_turn", out)
    assert "no move to take back" in out and "b says no to the draw" in out
    assert "a: Pass (automatic: passing on)" in out and "unknown stop" in out
    out = sit(
        ["1", "undo", "resolve", "skip", "quit"], "highlander", "--seed", 1, "--option", "first=a"
    )
    assert "a asks to take play back to step 3" in out and "b agrees to the take-back" in out
    assert re.search(r"does not answer.*\n.*> skip\n +\d+  a: Pass\n", out)


def test_two_people_agree_to_a_draw(sit):
    flags = ["--against", "person", "--option", "first=a", "--lang", "ja"]
    assert "結果:引き分け" in sit(["a", "draw", "b", "", "yes"], "highlander", *flags)


def test_deck_lists_presence_and_kept_orders_on_a_server(sit, server, monkeypatch, cli):
    path = shipped_decks(GameRegistry(), "fairy_tale").popitem()[1]
    flags = ["--server", server.address]
    decks = [f"--deck={seat}={path}" for seat in "ab"]
    settings = ["--option", "first=a", "--open-deck-lists", "--json"]
    [created] = cli("create", "fairy_tale", *flags, *decks, *settings).lines
    with Client(server.address, created["token_b"]) as b, b.join(created["match"]) as seat:
        seat.set_orders(forced=True, stops=[])
        monkeypatch.setenv("ADJUDICATOR_TOKEN", created["token_a"])
        flags += ["--match", created["match"]]
        out = sit(["deck b", "who", "quit"], *flags, "--stops", "blocks,start_and_end,own_build")
        assert "Main deck (" in out and "b is connected." in out
        assert "[x] blocks" in sit(["stops", "quit"], *flags)
        seat.offer_draw()
        assert "Result: draw" in sit(["yes"], *flags)
