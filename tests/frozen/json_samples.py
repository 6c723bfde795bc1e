"""Runs every command that has --json, in enough ways to show each of its fields with a value.

`run(name, *arguments)` runs the command that the name begins with. What follows a comma in the name
tells apart outputs of different shapes. No field's type here may depend on the server's seeds.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from uuid import UUID
from zipfile import ZipFile

from adjudicator.client import Client
from tests.conftest import ROOT, TOKEN
from tests.installing import install, install_copy

STORED = Path(__file__).with_name("format_1")
GAMES = json.loads((STORED / "manifest.json").read_text())["games"]
BUNDLE = STORED / "highlander@1.bundle"
KEY = STORED / "store/public-key.pem"
WHY = ("--reason", "test")
CASES = [
    ROOT / "rulebooks/gate_ruler/cases" / f"{name}.yaml"
    for name in ("differs-damage-process", "both-reveal-deck-bottom", "rule-lose-deck")
]
# It takes the place of a function that every match calls.
FAULT = "\n\ndef give_priority(t, seat):\n    raise KeyError\n"


def copy_of_the_store(folder):
    data = shutil.copytree(STORED / "store", folder / "data")
    for file in data.iterdir():
        file.chmod(0o600)
    return data


def written(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def illegal_deck(folder):
    return written(folder / "deck.txt", "4 レオまるる\nhttps://example.org/my-deck\n")


def spoil(data, match_id):
    statement = (
        "UPDATE stored_events SET state = ? WHERE originator_id = ? AND originator_version = 2"
    )
    with closing(sqlite3.connect(data / "matches.sqlite3", timeout=60)) as store, store:
        store.execute(statement, (b"\xff", UUID(match_id).hex))


def of_files(run, folder):
    """This and the next three use nothing that release 1.0.0 lacks."""
    run("rules", "holobeat")
    run("rules", "highlander")
    run("rules, with --diff", "gate_ruler", "--diff", "2022", "2023-01-27")
    run("cards", "holobeat")
    run("schema cards", "highlander")
    run("schema case")
    run("deck check", "holobeat", ROOT / "rulebooks/holobeat/decks/red-starter.txt")
    run("deck check", "holobeat", illegal_deck(folder))
    refused = written(
        folder / "refused.yaml",
        "rulebook: gate_ruler\nmoves: [{a: concede}, {b: concede}]\nexpect: {winner: a}\n",
    )
    run("rule", *CASES, refused)
    run("rule, with --compare", *CASES, refused, "--compare")
    run("simulate", "highlander", "--matches", 1, "--option", "life=1")
    run("simulate", "holobeat", "--matches", 1, "--max-moves", 1)
    run("replay", BUNDLE)
    run("replay, with --html", BUNDLE, "--html", folder / "replay.html")
    receipts = (STORED / "highlander@1.finished.receipts").read_text().splitlines()
    run("verify", BUNDLE, "--key", KEY, "--receipt", written(folder / "receipts", receipts[0]))
    (altered := folder / "altered.bundle").write_bytes(BUNDLE.read_bytes() + b"x")
    run("verify", altered, "--key", KEY)


def of_a_data_folder(run, folder):
    data = copy_of_the_store(folder / "stopped")
    run("backup", "--data", data, "-o", folder / "backup", forked=True)
    run("rotate-key", "--data", data)
    spoil(data, GAMES["highlander@1"]["running"])
    run("check-upgrade", "--data", data)


def of_migrate(run, folder, cluster):
    data = copy_of_the_store(folder / "moved")
    run("migrate", "--data", data, "--database", cluster.new_database(), forked=True)


def of_matches(run, folder, data, address):
    """The server has a copy of the stored matches, so what a rewind shows is always the same."""
    game = GAMES["highlander@1"]
    match, label = game["running"], ("--label", "game=highlander")
    run("create", "highlander", "--label", "game=highlander")
    run("judges add", "Table judge")
    run("judges list")
    run("judges revoke", "Table judge")
    run("call", match, "Help", ADJUDICATOR_TOKEN=game["tokens"]["a"])
    run("what-if", match)
    run("what-if", match, "--move", "a: concede", "--move", "b: concede")
    run("judge note", match, *WHY)
    run("matches")
    run("judge answer", match, *WHY)
    run("judge warn", match, "--seat", "a", *WHY)
    for act, *flags in ("extend", "--seconds", 1), ("pause",), ("resume",):
        run(f"judge {act}", match, *flags, *WHY)
    for act, *flags in ("extend", "--seconds", 1), ("pause",), ("resume",), ("release",):
        run(f"judge {act}, with --label", *label, *flags, *WHY)
    for act, *flags in ("rewind", "--step", 3), ("correct", "--set", "a.life=7"):
        run(f"judge {act}, a preview", match, *flags, *WHY)
        run(f"judge {act}", match, *flags, *WHY, "--yes")
    run("judge reissue", match, "--seat", "b", *WHY)
    run("judge game-loss", match, "--seat", "b", *WHY)
    run("judge declare", match, "--winner", "b", *WHY)
    run("judge release", match, *WHY)
    run("export", match, "-o", folder / "match.bundle")

    with Client(address, TOKEN) as organiser:
        clocks = {"round_seconds": 0.001, "decision_seconds": 0}
        held = organiser.create_match("highlander", clocks=clocks, labels={"held": "yes"})
        for token in held.token_a, held.token_b:
            organiser.with_token(token).join(held.match.id).close()
        next(view for _, view in organiser.watch(held.match.id) if view.hold)
    run("matches", "--label", "held=yes")
    run("judge warn", held.match.id, "--seat", "a", *WHY)
    run("judge release-hold", held.match.id, *WHY)

    spoil(data, game["finished"])


def of_games(run, folder):
    run("new-game", folder / "new", "--id", "new")
    install(site := folder / "site", "broken", "no_such_module:game")
    flow = install_copy(site, "json_fault") / "flow.py"
    flow.write_text(flow.read_text("utf-8") + FAULT, "utf-8")
    run("games", site=site)
    run("check-game", "broken", site=site)
    run("check-game", "highlander", lines=1)
    run("simulate", "json_fault", "--matches", 1, site=site)


def of_later_acts(run, folder):
    """Acts and flags that release 1.0.0 lacks."""
    run("audit", "--label", "game=highlander")
    run("audit, with --latest-rules", "--latest-rules", "--label", "game=highlander")
    run("audit, with --latest-rules", "--latest-rules", "--label", "game=grid_battle")
    [created] = run("create", "highlander")
    match, seat_a = created["match"], {"ADJUDICATOR_TOKEN": created["token_a"]}
    run("call", match, "Help", **seat_a)
    run("judge void", match, *WHY)
    run("judge reopen", match, *WHY)
    run("judge declare-places", match, "--places", "a=2,b=1", *WHY)
    run("judge release", match, *WHY)
    seat_b = {"ADJUDICATOR_TOKEN": created["token_b"]}
    run("export", match, "-o", bundle := folder / "seat.bundle", **seat_b)
    run("verify", bundle, "--key", KEY)


def of_a_tournament(run, folder, data):
    [created] = run("tournament create", "holobeat", "--name", "Cup", "--round-seconds", 1000)
    cup, illegal = created["tournament"], illegal_deck(folder)
    run("tournament list")
    run("tournament register", cup, "One", "--deck", "red-starter", "--member-id", "1")
    run("tournament register", cup, "Two", "--deck", illegal)
    roster = written(folder / "roster.csv", "Name,Deck\nTwo,red-starter\nThree,deck.txt\n")
    run("tournament import", cup, roster)
    run("tournament deck", cup, "Two", "green-starter")
    run("tournament deck", cup, "Two", illegal)
    run("tournament reissue", cup, "Two")
    run("tournament pair", cup)
    run("tournament pairings", cup)
    [table] = run("tournament results", cup)
    run("tournament broadcast", cup, table["matches"][0])
    run("judge note", table["matches"][0], *WHY)
    run("tournament extend", cup, 1, "--seconds", 1, *WHY)
    run("tournament result", cup, 1, "1-0", *WHY)
    run("tournament results", cup)
    run("tournament clear", cup, 1, *WHY)
    run("tournament warn", cup, "One", *WHY)
    run("tournament match-loss", cup, "Two", *WHY)
    run("tournament disqualify", cup, "Two", *WHY)
    run("tournament drop", cup, "One")
    run("tournament players", cup)
    run("tournament standings", cup)
    run("tournament close", cup)
    run("tournament reopen", cup, *WHY)
    run("tournament close", cup)
    run("tournament release", cup)
    [head] = run("tournament checkpoint", cup, "-o", folder / "checkpoint")
    run("tournament follow", cup, lines=head["size"])
    run("audit, of a tournament", "--tournament", cup)
    run("tournament export", cup, "-o", archive := folder / "cup.zip")
    receipts = STORED / "highlander@1.finished.receipts"
    run("verify, of an archive", archive, "--key", KEY, "--receipt", receipts)
    with ZipFile(archive) as whole, ZipFile(short := folder / "short.zip", "w") as part:
        for name in whole.namelist():
            if not name.endswith(".bundle"):
                part.writestr(name, whole.read(name))
    run("verify, of an archive", short, "--key", KEY)
    spoil(data, table["matches"][0])
    run("audit, of a tournament", "--tournament", cup)
    run("tournament simulate", "highlander", "--players", 2, "--seed", 1, "--max-moves", 1)
