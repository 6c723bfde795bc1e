"""The commands, with a game for two to six."""

import csv
import io
import json

import pytest

from adjudicator.cli import main
from adjudicator.client import Client, random_move
from tests.conftest import TOKEN
from tests.high_cards.fixtures import high_cards, high_cards_server  # noqa: F401

pytestmark = [pytest.mark.xdist_group("many-seats"), pytest.mark.usefixtures("high_cards")]


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs a command in this process, and gives its JSON lines or else all that it printed."""

    def run(*arguments, status=0, typed="", token=TOKEN):
        monkeypatch.setenv("ADJUDICATOR_TOKEN", token)
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main(list(map(str, arguments))) == status, capsys.readouterr()
        out, err = capsys.readouterr()
        return list(map(json.loads, out.splitlines())) if "--json" in arguments else out + err

    return run


@pytest.fixture
def server(high_cards_server):  # noqa: F811
    return high_cards_server


def test_a_five_seat_match_from_create_to_verify(command, server, tmp_path):
    at, why = ("--server", server.address), ("--reason", "Because.")
    flags = ("--seats", 5, "--player", "e=Emi", "--label", "t=5", "--decision-seconds", 600)
    [created] = command("create", "high_cards", *flags, *at, "--json")
    match, tokens = created["match"], created["tokens"]
    assert tokens == {seat: created[f"token_{seat}"] for seat in "abcde"}
    places = {"e": 1, "c": 2, "d": 3, "b": 4, "a": 5}
    with Client(server.address, TOKEN) as organiser:
        seats = {seat: organiser.with_token(token).join(match) for seat, token in tokens.items()}
        said = command("play", "--match", match, *at, typed="concede\ny\n", token=tokens["a"])
        assert "a is out by concession, in place 5" in said and "not conceded" not in said
        said = command("judge", "game-loss", match, "--seat", "b", *why, *at)
        assert "Seat c has 600.0 s to decide." in said

        case = tmp_path / "case.yaml"
        tried = ("--move", "d: concede", "--save", case)
        [asked] = command("what-if", match, *tried, *at, "--json")
        [ruled] = command("rule", case, "--json")
        assert asked["position"]["seats_out"] == {"a": 5, "b": 4, "d": 3}
        assert (ruled["position"], ruled["places"]) == (asked["position"], None)

        seats["c"].submit(random_move(next(seats["c"].decisions())))
        seats["d"].concede()
        seats["c"].concede()
        assert dict(seats["c"].view.result.places) == places

    [listed] = command("matches", "--label", "t=5", *at, "--json")
    assert (listed["winner"], listed["places"]) == ("e", places)
    command("matches", "--label", "t=5", "--csv", tmp_path / "out.csv", *at)
    [row] = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert (row["player_e"], row["winner_name"], row["place_a"]) == ("Emi", "Emi", "5")
    said = command("judge", "declare-places", match, "--places", "a=1,b=2,c=2,d=4,e=5", *why, *at)
    assert "a wins by a judge's decision; places: 1. a, 2. b, 2. c, 4. d, 5. e" in said

    bundle = tmp_path / "match.bundle"
    command("export", match, "-o", bundle, *at)
    [found] = command("verify", bundle, "--key", server.data / "public-key.pem", "--json")
    assert found["verdict"] == "sound"
    assert "bは脱落(ペナルティ)、4位" in command("replay", bundle, "--as", "e", "--lang", "ja")
    for source in ((bundle,), (match, *at)):
        assert "viewpoint" in command("replay", *source, "--as", "f", status=2)


def test_simulate_gives_every_seat_a_place(command, server):
    for where in ((), ("--server", server.address)):
        for line in command(
            "simulate", "high_cards", "--seats", 6, "--matches", 2, *where, "--json"
        ):
            assert (line["moves"], [*line["places"]]) == (18, [*"abcdef"])
    assert "Seat c won" in command("simulate", "high_cards", "--seats", 3)


def test_bots_play_on_when_the_person_concedes(command):
    said = command("play", "high_cards", "--seats", 4, "--seat", "c", typed="concede\ny\n")
    assert "you are seat c" in said and said.count("d: Play") == 3
    assert "c is out by concession, in place 4" in said and ", 4. c\n" in said


def test_a_case_has_as_many_seats_as_it_names(command, tmp_path):
    (case := tmp_path / "case.yaml").write_text(
        "rulebook: high_cards\n"
        "position: {turn: c, a: {total: 9}, b: {total: 3}, c: {total: 2, hand: [N7]}}\n"
        "moves: [{c: {play: N7}}]\n"
        "expect: {winner: draw, places: {a: 1, b: 3, c: 1}}\n"
    )
    [ruled] = command("rule", case, "--json")
    assert ruled["places"] == {"a": 1, "b": 3, "c": 1}


def test_a_seat_count_that_the_game_is_not_for_is_named(command, server):
    for name, *more in (["play"], ["simulate"], ["create", "--server", server.address]):
        assert "2 to 6 seats, not 7" in command(name, "high_cards", "--seats", 7, *more, status=2)
        assert "for 2 seats, not 3" in command(name, "highlander", "--seats", 3, *more, status=2)
    assert "seat" in command("play", "high_cards", "--seats", 3, "--seat", "d", status=2)
