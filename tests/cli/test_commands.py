"""The commands' exit statuses and JSON fields, which outside programs rely on."""

import json

import pytest

from adjudicator.cli import main
from adjudicator.client import _connection, move
from tests.conftest import TOKEN, reserve_port
from tests.server.support import ILLEGAL, PASS, RawMatch

CASE = """
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [銃, 盾]}
  b: {life: 4, hand: [mirror]}
  deck: [剣, 槍]
moves:
  - a: {play: 銃}
"""
MIRRORED = CASE + "  - b: {play: 鏡, target: 銃}\n  - a: pass\n  - b: pass\n"


@pytest.fixture
def case(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def test_rule_prints_a_line_for_each_file_in_order(cli, case):
    as_json = {"rulebook": "highlander", "position": {"turn": "a"}, "moves": [{"b": "concede"}]}
    result = cli(
        "rule",
        "--json",
        case("mirrored.yaml", MIRRORED + "expect: {position: {a: {life: 5}}}"),
        case("refused.yaml", CASE + "  - b: {play: 剣}\n  - b: pass\n"),
        case("conceded.json", json.dumps(as_json)),
    )
    assert (result.status, result.err) == (0, "")
    mirrored, refused, _ = result.lines
    assert [(line["accepted"], line["waiting"], line["winner"]) for line in result.lines] == [
        (4, ["a"], None),
        (1, ["b"], None),
        (1, [], "a"),
    ]
    assert mirrored["refusal"] is None
    assert refused["refusal"]["rule"] == "play.from_hand" and refused["refusal"]["message"]


def test_rule_gives_every_zone_as_plain_japanese_names(cli, case):
    files = case("begun.yaml", CASE), case("mirrored.yaml", MIRRORED)
    begun, mirrored = cli("rule", "--json", *files).lines
    assert begun["position"]["chain"] == ["銃"]
    assert mirrored["position"] == {
        "turn": "a",
        "a": {"life": 5, "hand": ["盾"]},
        "b": {"life": 4, "hand": []},
        "deck": ["剣", "槍", "鏡", "銃"],
        "removed": [],
        "chain": [],
    }


def test_rule_exits_1_for_a_failed_expectation(cli, case):
    result = cli("rule", case("wrong.yaml", MIRRORED + "expect: {position: {a: {life: 6}}}"))
    assert result.status == 1
    assert "Not as expected" in result.out


def test_rule_exits_2_with_the_file_place_and_cause_and_goes_on(cli, case, tmp_path):
    (tmp_path / "binary.yaml").write_bytes(b"\xff\x00\x80")
    broken = {
        tmp_path / "absent.yaml": "No such file",
        tmp_path / "binary.yaml": "UTF-8",
        case("syntax.yaml", "rulebook: [\n"): "syntax.yaml:2",
        case("card.yaml", CASE.replace("槍", "竜")): "竜",
        case("move.yaml", CASE + "  - b: dance\n"): "move.yaml:10",
        case("game.yaml", CASE.replace("highlander", "chess")): "chess",
    }
    result = cli("rule", "--json", *broken, case("fine.yaml", CASE))
    assert (result.status, len(result.lines)) == (2, 1)
    for (path, cause), line in zip(broken.items(), result.err.splitlines(), strict=True):
        assert str(path) in line and cause in line


def test_rules(cli, cold_cli):
    result = cold_cli("rules", "highlander", "--json")
    assert result.status == 0
    assert {line["source"] for line in result.lines} == {"text", "ruling"}
    assert all(line["en"] and line["ja"] and "clause" in line for line in result.lines)
    rules = {line["id"]: line for line in result.lines}
    assert len(rules) == len(result.lines)
    assert rules["match.over"]["ja"] in cli("rules", "highlander", "--lang", "ja").out


def test_cards(cli):
    result = cli("cards", "highlander", "--json")
    assert (result.status, len({line["name"] for line in result.lines})) == (0, 25)
    assert {line["origin"] for line in result.lines} == {"published"}
    assert "銃" in [line["name"] for line in result.lines]
    assert "Deal 5 damage." in cli("cards", "highlander").out


def test_a_terminal_gets_headings_with_their_text_wrapped_beneath(cli):
    terminal = {"FORCE_COLOR": "1", "TTY_COMPATIBLE": "1", "TERM": "xterm", "COLUMNS": "80"}
    wrapped, piped = (cli("rules", "highlander", **each).out for each in (terminal, {}))
    texts = [
        [line for line in out.splitlines() if line.startswith("    ")] for out in (wrapped, piped)
    ]
    assert max(map(len, texts[0])) <= 80 < max(map(len, texts[1]))
    assert "".join(texts[0]).split() == "".join(texts[1]).split()
    assert "\nmatch.over  ruling\n    " in piped


def test_simulate_gives_the_same_matches_for_the_same_seed(cli, cold_cli):
    simulate = ("simulate", "highlander", "--matches", 4, "--json", "--seed")
    first = cold_cli(*simulate, 7, PYTHONHASHSEED="1")
    assert first == cold_cli(*simulate, 7, PYTHONHASHSEED="2")
    assert (first.status, first.err) == (0, "")
    assert all(line["winner"] in ("a", "b", "draw") and line["moves"] for line in first.lines)
    capped = cli(*simulate, 8, "--max-moves", 2).lines
    assert [(line["moves"], line["winner"]) for line in capped] == [(2, None)] * 4
    for field in ("match", "digest"):
        assert len({line[field] for line in first.lines + capped}) == 8


def test_simulate_and_audit_count_the_same_moves(cli, cold_cli, own_server):
    remote = ("--server", own_server.address, "--json")
    played = cli("simulate", "highlander", "--matches", 4, "--concurrency", 2, *remote)
    audit = cold_cli("audit", *remote)
    assert (played.status, played.err, audit.status, len(audit.lines)) == (0, "", 0, 4)
    assert {line["match"]: (line["ok"], line["moves"]) for line in audit.lines} == {
        line["match"]: (True, line["moves"]) for line in played.lines
    }


def test_create_repeats_itself_for_a_key_and_its_tokens_work(cli, server):
    remote = ("--server", server.address, "--json")
    create = ("create", "highlander", "--key", "final", "--option", "life=3", *remote)
    [created] = cli(*create).lines
    assert cli(*create).lines == [created]
    replay = cli("replay", created["match"], *remote, ADJUDICATOR_TOKEN=created["token_a"])
    assert [line["status"] for line in replay.lines] == ["STATUS_WAITING"]


def test_replay(cli, server):
    match = RawMatch(server)
    for seat, made in [("a", ILLEGAL), ("a", PASS), ("b", move("concede"))]:
        match.submit(seat, made)
    replay = ("replay", match.id, "--server", server.address)
    judge = cli(*replay, "--as", "judge")
    assert judge.status == 0
    assert "[play.from_hand]" in judge.out and "a wins" in judge.out
    spectator = cli(*replay, "--lang", "ja").out
    assert "[play.from_hand]" not in spectator and "aの勝ち" in spectator
    early = cli(*replay, "--as", "a", "--step", 4, "--json")
    assert [line["step"] for line in early.lines] == [1, 2, 3, 3, 4]


@pytest.mark.parametrize(
    ("command", "token", "cause"),
    [
        ("", TOKEN, "COMMAND"),
        ("rules chess", TOKEN, "chess"),
        ("cards highlander@ninth", TOKEN, "ninth"),
        ("simulate highlander --matches 0", TOKEN, "--matches"),
        ("simulate highlander --option life=0", TOKEN, "life"),
        ("simulate highlander --server {}", "wrong", "token"),
        ("create highlander --option luck=1 --server {}", TOKEN, "luck"),
        ("replay nothing --server {}", TOKEN, "no match has the id 'nothing'"),
        ("audit --server {}", "", "ADJUDICATOR_TOKEN"),
    ],
)
def test_bad_usage_exits_2_and_names_the_cause(cli, server, command, token, cause):
    result = cli(*command.format(server.address).split(), ADJUDICATOR_TOKEN=token)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


def test_an_unreachable_server_exits_2(monkeypatch, capsys):
    monkeypatch.setattr(_connection, "FIRST_CONTACT_SECONDS", 0)
    monkeypatch.setenv("ADJUDICATOR_TOKEN", TOKEN)
    monkeypatch.setenv("GRPC_VERBOSITY", "NONE")
    with reserve_port() as port:
        address = f"127.0.0.1:{port.getsockname()[1]}"
        assert main(["audit", "--server", address]) == 2
    assert f"the server at {address} is unavailable" in capsys.readouterr().err
