"""The commands of a judge, an organiser and a seat that calls. They run in this process."""

import csv
import io
import json
import secrets
import sys

import pytest

from adjudicator.cli import main
from adjudicator.client import IllegalDeck, move
from adjudicator.sheets.writing import inert
from tests.conftest import ROOT, TOKEN, Finished


@pytest.fixture
def desk(server, capsys, monkeypatch):
    def run(*arguments, token=TOKEN):
        monkeypatch.setenv("ADJUDICATOR_TOKEN", token)
        monkeypatch.setenv("GRPC_VERBOSITY", "NONE")
        try:
            status = main([*map(str, arguments), "--server", server.address])
        except SystemExit as usage:
            status = usage.code
        return Finished(status, *capsys.readouterr())

    return run


@pytest.fixture
def table(organiser):
    """A match's id and its seats, with a to move and no clock."""
    options, clocks = {"first": "a"}, {"decision_seconds": 0}
    created = organiser.create_match("highlander", options=options, clocks=clocks)
    tokens = (created.token_a, created.token_b)
    return created.match.id, *(organiser.with_token(t).join(created.match.id) for t in tokens)


def test_create_registers_decks_and_sets_clocks(desk, organiser):
    decks = ROOT / "rulebooks/holobeat/decks"
    flags = ("--deck", f"a={decks}/red-starter.txt", "--bank-seconds", 90, "--no-calls-stop-clock")
    [created] = desk("create", "holobeat", *flags, "--json").lines
    client = organiser.with_token(created["token_a"])
    with pytest.raises(IllegalDeck, match=r"deck\.registered"):
        client.join(created["match"], (decks / "green-starter.txt").read_bytes())
    clocks = client.join(created["match"]).match.clocks
    assert (clocks.bank_seconds, clocks.calls_stop_clock, clocks.join_seconds) == (90, False, 86400)


def test_a_judge_acts_until_revoked(desk, table):
    [added] = desk("judges", "add", "[b]佐藤", "--json").lines
    assert "[b]佐藤" in desk("judges", "list").out
    note = ("judge", "note", table[0], "--reason", "Seen")
    assert desk(*note, token=added["token"]).status == 0
    assert desk("judges", "revoke", "[b]佐藤").status == 0
    assert "revoked" in desk(*note, token=added["token"]).err
    assert {"name": "[b]佐藤"} not in desk("judges", "list", "--json").lines


def test_matches_filters_reads_every_page_and_writes_csv(
    desk, organiser, monkeypatch, server, cold_cli
):
    monkeypatch.setattr("adjudicator.client._connection.PAGE_SIZE", 2)
    event = ("--label", f"event={secrets.token_hex(4)}")
    made = [
        desk("create", "highlander", "--player", f"a={name}", *event, "--json", *more).lines[0]
        for name, *more in [("青木",), (" =1+1", "--label", "k=@v"), ("Baker",)]
    ]
    ids = [each["match"] for each in made]
    desk("judge", "declare", ids[1], "--winner", "a", "--reason", "b left")
    calling = ("call", ids[2], "I can't join", "--server", server.address)
    assert cold_cli(*calling, ADJUDICATOR_TOKEN=made[2]["token_b"]).status == 0
    assert organiser.get(ids[2]).joined == []

    def found(*filters):
        return [line["match"] for line in desk("matches", *event, *filters, "--json").lines]

    assert found() == ids
    assert found("--player", "青") == ids[:1]
    assert found("--state", "finished", "--state", "held") == ids[1:2]
    assert found("--open-call") == ids[2:]
    assert "aの勝ち" in desk("matches", *event, "--lang", "ja").out
    text = desk("matches", *event, "--csv").out
    assert text.startswith("\ufeff")
    first, second, _ = csv.DictReader(io.StringIO(text[1:]))
    assert (first["player_a"], first["winner"], first["label:k"]) == ("青木", "", "")
    assert (second["winner_name"], second["ending"], second["label:k"]) == (
        "' =1+1",
        "judge",
        "'@v",
    )
    acted = desk("judge", "release", *event, "--reason", "Over", "--json").lines
    assert {line["match"]: line["done"] for line in acted} == {id: id == ids[1] for id in ids}


@pytest.mark.parametrize("lead", ["", " ", "\t", "\r\n", "\u3000", "\u200b", "\ufeff", '"'])
@pytest.mark.parametrize("sign", "=+-@=+-@")
def test_no_cell_can_become_a_formula(lead, sign):
    assert inert(f"{lead}{sign}1") == f"'{lead}{sign}1"
    assert inert(f"x;{lead}{sign}1") == f"x;'{lead}{sign}1"
    assert inert(f"Anne{sign}Marie") == f"Anne{sign}Marie"


@pytest.mark.parametrize(
    ("act", "state", "winner", "ending"),
    [
        ("warn --seat a", "running", None, None),
        ("game-loss --seat a", "finished", "b", "penalty"),
        ("declare --winner draw", "finished", "draw", "draw"),
        ("pause", "paused", None, None),
    ],
)
def test_acts(desk, table, act, state, winner, ending):
    [line] = desk("judge", *act.split(), table[0], "--reason", "Why", "--json").lines
    assert (line["step"], line["state"], line["winner"], line["ending"]) == (
        4,
        state,
        winner,
        ending,
    )


def test_a_reissued_token_takes_up_the_seat(desk, organiser, table):
    token = desk("judge", "reissue", table[0], "--seat", "a", "--reason", "Lost").out.split()[-1]
    assert organiser.with_token(token).join(table[0]).submit(move("pass")).step == 5


def test_a_rewind_shows_what_was_seen_and_waits_for_a_yes(desk, organiser, table, monkeypatch):
    match, a, b = table
    drawn = organiser.get(match, viewpoint="judge").view.table.zones["deck"].cards[0].kind
    [card] = [card for card in organiser.rulebook("highlander").cards if card.id == drawn]
    for seat in (a, b):
        next(seat.decisions())
        seat.submit(move("pass"))
    rewind = ("judge", "rewind", match, "--step", 3, "--reason", "Slip")
    assert "only a preview" in desk(*rewind).out
    [preview] = desk(*rewind, "--json").lines
    assert preview["sightings"] == [{"seat": "b", "step": 5, "card": card.name, "zone": "deck"}]
    assert (preview["done"], preview["position"]["deck"][0]) == (False, card.name)

    def answering(answer, meanwhile=lambda: None):
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        monkeypatch.setattr(sys, "stdin", io.StringIO())
        sys.stdin.isatty, sys.stdin.readline = lambda: True, lambda: (meanwhile(), answer)[1]
        return desk(*rewind)

    assert f"step 5: {card.name}" in answering("\n").out
    assert organiser.get(match).view.step == 5
    assert "gone on to step 6" in answering("y\n", lambda: b.submit(move("pass"))).err
    assert "gone on to step 6" in desk(*rewind, "--yes", "--expected-step", 5).err
    assert "Recorded as step 7" in answering("y\n").out


def test_corrections_apply_in_the_order_given(desk, organiser, table):
    changes = "--move 銃=chain --mark 銃:player=a --mark 銃:negated=true --mark 銃:negated="
    changes += " --move 剣=deck:0 --set b.life=3 --set b.life=4"
    result = desk("judge", "correct", table[0], *changes.split(), "--reason", "Fix", "--yes")
    assert (result.status, result.err) == (0, "")
    after = organiser.get(table[0], viewpoint="judge").view.table
    [gun] = after.zones["chain"].cards
    assert (list(gun.marks), after.zones["deck"].cards[0].kind) == (["player"], "sword")
    assert after.values["b.life"].number == 4


def test_a_saved_what_if_gives_the_same_under_rule(desk, organiser, table, tmp_path, capsys):
    moves = ("--move", "a: pass", "--move", "b: pass", "--move", "a: {play: 銃}")
    [tried] = desk("what-if", table[0], *moves, "--save", tmp_path / "case.yaml", "--json").lines
    assert (tried["accepted"], tried["waiting"]) == (2, ["b"])
    assert tried["refusal"]["rule"] == "priority.alternates"
    assert main(["rule", str(tmp_path / "case.yaml"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out).items() >= tried.items()
    assert organiser.get(table[0]).view.step == 3


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("judge note {}", "--reason"),
        ("judge note {} --reason \udcff", "UTF-8"),
        ("judge pause --reason r", "MATCH or --label"),
        ("judge pause {} --label a=b --reason r", "MATCH or --label"),
        ("judge pause --label no=such --reason r", "no match has those labels"),
        ("judge resume {} --reason r", "not paused"),
        ("judge release-hold {} --reason r", "not held"),
        ("judge extend {} --seconds nan --reason r", "seconds"),
        ("judge rewind {} --step 99999999999 --reason r", "--step"),
        ("judge correct {} --reason r", "--move"),
        ("judge correct {} --move 銃 --reason r", "CARD=ZONE"),
        ("judge correct {} --set a.life=99999999999 --reason r", "nine digits"),
        ("judge correct {} --set a.life=[{{}}] --reason r", "expected a word"),
        ("what-if {} --move pass", "`a: pass`"),
        ("what-if {} --step 9", "no step 9"),
        ("call {} help", "seat's token"),
        ("create highlander --label a=1 --label a=2", "twice"),
        ("create highlander --player c=Carol", "unknown seat"),
        ("create holobeat --deck a=absent.txt", "absent.txt"),
        ("matches --csv --json", "--csv"),
    ],
)
def test_bad_usage_exits_2_and_names_the_cause(desk, table, command, cause):
    result = desk(*command.format(table[0]).split())
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
