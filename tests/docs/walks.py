"""What a page takes for granted, and the checks on its samples. Other pages are simply followed."""

import ast
import json
import re
import ssl
import time
from urllib.error import URLError
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

import pytest
import yaml
from google.protobuf import json_format

from adjudicator import v1 as pb
from adjudicator.catalog.decks import check_file
from adjudicator.catalog.files import UnreadableFile
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import Client
from adjudicator.engine.definitions import Board
from tests import postgres
from tests.conftest import ROOT, TIMEOUT
from tests.docs import disputes, formulas
from tests.docs.pages import blocks, read
from tests.examples.conftest import REGISTRY, program
from tests.installing import install
from tools.sdk_reference import reference

HOME = "127.0.0.1:50051"
WALKS = {"docs/guides/judge.md": disputes.judging, "docs/record.md": formulas.record}
# Blocks that can't be run or compared, by page and some of their words, and why.
EXEMPT = {
    ("docs/architecture.md", "flowchart TD"): "a diagram",
    ("docs/guides/client-author.md", "found = GetMatch("): "pseudo-code; tests/examples runs it",
    ("docs/commands.md", "Enter for 1 2>"): "it depends on the deal, and shows what is typed",
}


def walk(*pages):
    def register(function):
        WALKS.update(dict.fromkeys(pages, function))
        return function

    return register


def serve(terminal):
    terminal.run("make serve\nexport ADJUDICATOR_TOKEN=$(cat data/organiser-token)")


def create(terminal, arguments):
    return keep_match(terminal, terminal.run(f"adjudicator create {arguments} --server {HOME}"))


def keep_match(terminal, printed):
    """Fills the placeholders MATCH, TOKEN_A and TOKEN_B from the output of `create`."""
    fields = dict(line.split() for line in printed.splitlines())
    terminal.placeholders |= {
        name.upper(): fields[name] for name in ("match", "token_a", "token_b")
    }
    return fields


def finished_match(terminal):
    """Leaves it in match.bundle too."""
    made = create(terminal, "highlander")
    with (
        Client(terminal.fill(HOME), made["token_a"]) as client,
        client.join(made["match"]),
        client.with_token(made["token_b"]).join(made["match"]) as b,
    ):
        b.concede()
    terminal.run(f"adjudicator export MATCH -o match.bundle --server {HOME}")


def need(terminal, *names):
    for name in names:
        terminal.variables["PATH"] += f":{program(name).rpartition('/')[0]}"


def fetch(terminal, url, ca=None):
    """Waits for the port to open."""
    trust = HTTPSHandler(context=ssl.create_default_context(cafile=ca)) if ca else HTTPSHandler()
    opener, deadline = build_opener(ProxyHandler({}), trust), time.monotonic() + TIMEOUT
    while True:
        try:
            with opener.open(terminal.fill(url), timeout=TIMEOUT) as reply:
                return reply.read().decode()
        except URLError as error:
            if not isinstance(error.reason, ConnectionRefusedError) or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


@walk("README.md", "README.ja.md")
def readme(reader, request):
    terminal = reader.terminal
    if reader.page == "README.md":
        assert "refused" in reader.follow(limit=1)
    else:
        # The demo is slow, and once is enough.
        ours, english = reader.take("make demo"), blocks("README.md")[0].text
        assert re.sub("#.*", "", ours) == re.sub("#.*", "", english)
    reader.follow(limit=1)
    assert "<html" in fetch(terminal, "http://127.0.0.1:8080/")
    terminal.save("player.py", terminal.fill(reader.take("import Client")))
    keep_match(terminal, reader.follow(limit=1))
    printed = reader.follow()
    [bot] = terminal.jobs
    assert re.fullmatch(r"Winner: (a|b|draw)\n", said := bot.finish()) and said in printed


@walk("docs/guides/judge.ja.md")
def judge_in_japanese(reader, request):
    """Its commands are those that the English guide's walk runs."""
    english = [block.text for block in blocks("docs/guides/judge.md") if block.language == "sh"]
    assert [reader.take(block.text) for block in blocks(reader.page)] == english


@walk("examples/grpcurl.md")
def grpcurl(reader, request):
    need(reader.terminal, "grpcurl", "jq")
    reader.terminal.run("make serve")
    reader.follow_as_one_script()


@walk("docs/guides/client-author.md")
def client_author(reader, request):
    terminal = reader.terminal
    need(terminal, "curl")
    terminal.run("make serve")
    made = keep_match(terminal, reader.follow("Play a first match"))
    terminal.variables |= {"MATCH": made["match"], "TOKEN": made["token_a"]}
    terminal.placeholders["8000"] = terminal.port(8000)
    assert json.loads(reader.follow("Call from a browser"))["match"]["id"] == made["match"]
    assert "play.mjs" in fetch(terminal, "http://127.0.0.1:8000/")

    option = json_format.Parse(reader.take('"defaultMove"'), pb.Option())
    [slot], picks = option.slots, {pick.slot: pick.id for pick in option.default_move.picks}
    assert picks[slot.name] in slot.candidates
    mirror = REGISTRY.get("highlander").definitions.card_named("鏡")
    assert option.label.en == f"Play {mirror.name} ({mirror.english})"


@walk("docs/python-client.md")
def python_client(reader, request):
    serve(reader.terminal)
    _, refusal, winner, winners, standings = reader.follow().splitlines()
    assert refusal.startswith("priority.alternates It is seat a's ") and winner == "a"
    assert re.fullmatch(r"\[('\w+'), \1\]", winners)
    assert re.fullmatch(r"\[\('Bot .', 3\), \('Bot .', 0\)\]", standings)


@walk("docs/commands.md")
def commands(reader, request):
    terminal = reader.terminal
    serve(terminal)
    # Nobody answers, so the clock ends the match.
    made = create(terminal, "holobeat --decision-seconds 0.05")
    terminal.save("seat-token", made["token_a"])
    terminal.save("my.txt", deck := read("rulebooks/holobeat/decks/red-starter.txt"))
    with Client(terminal.fill(HOME), made["token_b"]) as client, client.join(made["match"], deck):
        reader.follow("play")
    finished_match(terminal)
    terminal.placeholders["DIR"] = "schemas"
    reader.follow()


@walk("docs/guides/organiser.md", "docs/guides/organiser.ja.md")
def organiser(reader, request):
    terminal = reader.terminal
    reader.follow(limit=1)
    assert "<html" in fetch(terminal, "http://127.0.0.1:8080/")
    token = (terminal.folder / "data/organiser-token").read_text().strip()
    with (
        Client(terminal.fill(HOME), token) as client,
        (terminal.folder / "Spring Cup.zip").open("wb") as archive,
    ):
        event = client.create_tournament("highlander", "Spring Cup")
        event.close()
        event.export(archive)
    reader.follow()
    assert "Spring Cup" in (terminal.folder / "report.html").read_text(encoding="utf-8")


@walk("docs/console.md")
def console(reader, request):
    terminal = reader.terminal
    reader.follow("The judge's console")
    assert "<html" in fetch(terminal, "http://127.0.0.1:8080/")
    terminal.run("export ADJUDICATOR_TOKEN=$(cat data/organiser-token)")
    finished_match(terminal)
    board = Board.model_validate(yaml.safe_load(reader.take("board:"))["board"])
    real = REGISTRY.get("gate_ruler").definitions.board
    assert {*board.middle, *board.side} <= {*real.middle, *real.side}
    assert board.draw.items() <= real.draw.items() and board.sideways == real.sideways
    reader.follow()
    assert "<html" in (terminal.folder / "appeal.html").read_text(encoding="utf-8")


@walk("docs/cards.md")
def cards(reader, request):
    terminal = reader.terminal
    reader.follow("Cards")
    path = terminal.folder / "my-cards/festival.yaml"
    right = path.read_text(encoding="utf-8")
    terminal.save(path, right.replace("to: graveyard", "to: bin"))
    with pytest.raises(UnreadableFile) as raised:
        GameRegistry(cards=path.parent)
    assert f"{terminal.folder}/{reader.take('festival.yaml:')}" == f"{raised.value}\n"
    terminal.save(path, right)
    assert (ROOT / "schemas" / reader.take("$schema=").strip().rpartition("/")[2]).exists()
    reader.follow()


@walk("docs/guides/game-author.md")
def game_author(reader, request):
    terminal, site = reader.terminal, reader.terminal.folder / "site"
    creating, _, trying = reader.take("new-game").partition("pip install --editable ./doubt")
    terminal.run(creating)
    install(site, "doubt", "doubt_game:game")
    terminal.variables["PYTHONPATH"] = f"{site}:{terminal.folder / 'doubt'}"
    assert "doubt-game" in terminal.run(trying)

    terminal.save("trusting.py", reader.take("def choose"))
    source = [reader.take(block.text) for block in blocks(reader.page)[1:] if is_the_games(block)]
    terminal.save("doubt/doubt_game/__init__.py", "\n\n".join(source))
    reader.follow("Test it", "Balance it")
    terminal.placeholders["MATCH"] = reader.follow("Serve it", limit=2).split()[0]
    assert "sound" in reader.follow()


def is_the_games(block):
    return block.language == "python" and block.heading != "Balance it"


@walk("docs/sdk.md")
def sdk_reference(reader, request):
    assert read(reader.page) == reference(), "run make sdk-reference"
    # Its samples are parts of games, which can't run alone.
    for block in list(reader.unread):
        ast.parse(reader.take(block.text))


@walk("docs/guides/operator.md")
def operator(reader, request):
    terminal, cluster = reader.terminal, request.getfixturevalue("cluster")
    terminal.variables["PATH"] = f"{postgres.programs()}:{terminal.variables['PATH']}"
    need(terminal, "openssl")
    terminal.run(f"{reader.take('openssl req').strip()} 2>&1")
    assert "0 of 0 matches are sound" in reader.follow("Start one server")
    fetch(terminal, "https://127.0.0.1:8443/healthz", terminal.folder / "fullchain.pem")

    serve(terminal)
    made = create(terminal, "highlander")

    def assert_served():
        assert made["match"] in terminal.run(f"adjudicator matches --server {HOME}")

    reader.follow("Back up", limit=1)
    reader.follow("Upgrade")
    restoring = reader.take("--data restored")
    terminal.run(restoring)
    assert_served()

    terminal.stop_server()
    terminal.placeholders["postgresql://USER@HOST/NAME"] = cluster.new_database()
    reader.follow("Move to PostgreSQL")
    terminal.run("rm -r backups restored")
    reader.follow("Back up")
    terminal.variables["ADJUDICATOR_DATABASE"] = cluster.new_database()
    reader.follow("Restore a backup")
    terminal.run(restoring)
    assert_served()

    # Replace the organiser's token.
    terminal.run("rm restored/organiser-token\nunset ADJUDICATOR_TOKEN")
    terminal.run("adjudicator serve --data restored")
    terminal.run(f"adjudicator matches --server {HOME} --token-file restored/organiser-token")
    terminal.run("! cmp -s {data,restored}/organiser-token || exit 1")

    database = cluster.new_database()
    terminal.placeholders["/mnt/keyring"] = "keyring"
    terminal.placeholders["postgresql://adjudicator@HOST/adjudicator"] = database
    reader.follow("Run several servers")
    assert "adjudicator_store_up 1" in fetch(terminal, "http://127.0.0.1:9464/metrics")
    assert postgres.sql(database, "SELECT count(*) FROM matches") == [(0,)]


@walk("docs/games/fairy_tale.md")
def fairy_tale(reader, request):
    terminal = reader.terminal
    terminal.save("deck.txt", reader.take("Main deck").replace("…", ""))
    _, reading = check_file(REGISTRY.get("fairy_tale"), terminal.folder / "deck.txt")
    assert [problem.rule for problem in reading.problems] == ["deck.size"]

    serve(terminal)
    made, address = create(terminal, "fairy_tale"), terminal.fill(HOME)
    given = f"address, match_id, seat_token = {address, made['match'], made['token_a']}\n"
    terminal.save("player.py", given + reader.take("import Client"))
    terminal.run("python player.py &")
    deck = read("rulebooks/fairy_tale/decks/fableune.txt")
    with Client(address, made["token_b"]) as client, client.join(made["match"], deck) as b:
        for _, decision in zip(range(5), b.decisions(), strict=False):
            b.submit(decision.options[0].default_move)
        next(b.decisions())
        b.concede()
    terminal.jobs[0].finish()
    reader.follow()
