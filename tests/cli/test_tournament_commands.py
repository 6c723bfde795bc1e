"""An organiser runs a tournament from the command line."""

import csv
import io
import json
import shutil

import pytest

from adjudicator.catalog.decks import shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import Client

DECK, PATH = next(iter(shipped_decks(GameRegistry(), "holobeat").items()))


@pytest.fixture
def run(cli, server):
    def run(*arguments, status=0, flag="--json"):
        finished = cli("tournament", *arguments, "--server", server.address, flag)
        assert finished.status == status, finished.err
        return finished.lines if flag == "--json" and status != 2 else finished

    return run


def test_a_roster_is_imported_mended_and_imported_again(run, tmp_path):
    [created] = run("create", "holobeat", "--name", "Cup")
    cup, roster = created["tournament"], tmp_path / "roster.csv"
    shutil.copy(PATH, tmp_path / "mine.txt")
    rows = [
        ["名前", "デッキ"],
        ["One", "mine.txt"],
        ["Two", PATH.read_text(encoding="utf-8")],
        ["Three", DECK],
        ["Four", "lost.txt"],
        ["Five", "1 no such card"],
        ["=Six", ""],
    ]

    def save_and_import(status):
        with roster.open("w", encoding="utf-16", newline="") as file:
            csv.writer(file, delimiter="\t").writerows(rows)
        return run("import", cup, roster, status=status)

    first = save_and_import(status=1)
    assert [line["row"] for line in first if line["problems"]] == [5, 6]
    assert all(bool(line["token"]) != bool(line["problems"]) for line in first)
    rows[4][1] = rows[5][1] = DECK
    second = save_and_import(status=0)
    assert [line["known"] for line in second] == [True, True, True, False, False, True]
    assert second[0]["token"] == first[0]["token"] and second[0]["token"] in second[0]["link"]
    players = run("players", cup)
    assert {each["name"] for each in players if not each["has_deck"]} == {"=Six"}
    assert len(players) == 6 and "'=Six" in run("players", cup, flag="--csv").out

    (bad := tmp_path / "bad.txt").write_text("1 no such card")
    [refused] = run("register", cup, "Seven", "--deck", bad, status=1)
    assert refused["player"] is None and refused["problems"][0]["line"] == 1
    assert run("deck", cup, "=six", DECK)[0]["problems"] == []
    assert run("reissue", cup, "One")[0]["token"] != first[0]["token"]


@pytest.mark.parametrize("flags", [["--open-deck-lists"], []], ids=["open", "closed"])
def test_open_deck_lists_are_shown_once_both_have_joined(run, cli, server, tmp_path, flags):
    cup = run("create", "holobeat", "--name", "Cup", *flags)[0]["tournament"]
    tokens = [run("register", cup, name, "--deck", DECK)[0]["token"] for name in ("One", "Two")]
    run("pair", cup)
    with Client(server.address, tokens[0]) as one, Client(server.address, tokens[1]) as two:
        view = one.tournament().player()
        one.join(view.match_id)
        assert set(one.get(view.match_id, include_decks=True).decks) == {view.seat}
        two.join(view.match_id)
        shown = set(one.get(view.match_id, include_decks=True).decks)
    assert shown == ({"a", "b"} if flags else {view.seat})
    run("export", cup, "-o", archive := tmp_path / "cup.zip")
    assert cli("verify", archive, "--key", server.data / "public-key.pem").status == 0


def test_a_round_on_paper(run, tmp_path, python, server):
    cup = run("create", "highlander", "--name", "Paper", "--best-of", 3)[0]["tournament"]
    one, two, three = (run("register", cup, name)[0]["player"] for name in ("One", "Two", "Three"))
    (file := tmp_path / "round.csv").write_text("1,Two,Won\n2,Three,BYE\n")
    assert "Row 1" in run("pair", cup, "--pairings", file, status=2).err
    file.write_text("1,Two,One\n2,Three,BYE\n")
    assert [each["players"] for each in run("pair", cup, "--pairings", file)] == [
        [two, one],
        [three],
    ]
    assert [each["winner"] for each in run("results", cup)] == [None, three]
    run("pairings", cup, "--csv", file)
    assert len(run("pair", cup, "--again", "--pairings", file, "--reason", "A test")) == 2

    [table] = run("result", cup, 1, "1-2", "--reason", "On paper")
    assert (table["wins"], table["winner"]) == ([1, 2], one)
    sheet = run("standings", cup, flag="--csv").out.removeprefix("\ufeff")
    lines = {row["Name"]: row for row in csv.DictReader(io.StringIO(sheet))}
    # Two of three matches won is 6 of 9 points, and a bye counts as 2-0.
    assert (lines["One"]["Points"], lines["One"]["GW"]) == ("3", "0.6667")
    assert (lines["Three"]["Points"], lines["Three"]["GW"]) == ("3", "1.0000")
    run("warn", cup, "Two", "--reason", "Late")
    assert [p["reason"] for each in run("players", cup) for p in each["penalties"]] == ["Late"]
    assert run("drop", cup, two) == [{"player": two}]
    for action in (["close"], ["reopen", "--reason", "A test"], ["close"], ["release"]):
        assert run(action[0], cup, *action[1:]) == [{"tournament": cup}]

    [head] = run("checkpoint", cup, "-o", tmp_path / "head")
    assert (tmp_path / "head").read_text("utf-8").split("\n")[1:3] == [
        str(head["size"]),
        head["root"],
    ]
    follow = ("tournament", "follow", cup, "--after", head["size"] - 1, "--json")
    following = python("-m", "adjudicator", *follow, "--server", server.address)
    last = json.loads(following.stdout.readline())
    assert (last["number"], last["kind"]) == (head["size"], "release")


def test_bots_play_thirteen_players_through_four_rounds_and_a_top_four(run):
    flags = ("--players", 13, "--best-of", 3, "--top", 4, "--option", "life=2", "--seed", 1)
    cup = run("simulate", "highlander", *flags)[0]["tournament"]
    tables, standings = run("results", cup), run("standings", cup)
    rounds = [(table["round"], table["stage"]) for table in tables]
    swiss = [(number, "swiss") for number in range(1, 5) for _ in range(7)]
    assert rounds == [*swiss, (5, "top"), (5, "top"), (6, "top")]
    assert all(max(table["wins"]) == 2 for table in tables)
    assert standings[0]["player"] == tables[-1]["winner"]
    assert sum(line["points"] for line in standings) == 3 * len(swiss)
    assert next(each for each in run("list") if each["tournament"] == cup)["state"] == "closed"


def test_a_link_is_printed_whole_in_a_narrow_window(run, cli, server):
    [created] = run("create", "highlander", "--name", "Narrow cup")
    [player] = run("register", created["tournament"], "A player who has a rather long name")
    listing = ("tournament", "players", created["tournament"], "--server", server.address)
    for variables in {}, {"FORCE_COLOR": "1"}:
        assert player["link"] in cli(*listing, COLUMNS="60", **variables).out
