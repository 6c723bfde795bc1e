"""Editions: picking one, comparing them, and playing both on one server."""

import pytest

from adjudicator.cases.case_file import rule_on_file
from adjudicator.cases.editions import first_parting
from adjudicator.catalog.registry import GameRegistry, UnknownRulebook
from adjudicator.client import Client
from tests.conftest import TOKEN

REGISTRY = GameRegistry()
CASES = REGISTRY.folder("gate_ruler") / "cases"
OLD, NEW = EDITIONS = ("2022", "2023-01-27")


@pytest.mark.parametrize(
    ("written", "edition"),
    [("", NEW), ("@2022", OLD), ("@2023-01-26", OLD), ("@2023-01-27", NEW), ("@2024-02-29", NEW)],
)
def test_a_date_of_play_picks_the_edition_in_force(written, edition):
    assert REGISTRY.get(f"gate_ruler{written}").edition.id == edition


@pytest.mark.parametrize("written", ["2023", "2023-02-30", "20230127"])
def test_what_is_neither_an_edition_nor_a_date_is_refused(written):
    with pytest.raises(UnknownRulebook, match="2022, 2023-01-27, or a date"):
        REGISTRY.get(f"gate_ruler@{written}")


@pytest.mark.parametrize("path", sorted(CASES.glob("differs-*.yaml")), ids=lambda path: path.stem)
def test_the_editions_part_on_each_difference(path):
    assert (
        first_parting(*(rule_on_file(path, REGISTRY, each).ruling for each in EDITIONS)) is not None
    )


def test_the_diff_has_the_notices_changes_and_not_the_base_game(cli):
    forward = cli("rules", "gate_ruler", "--diff", OLD, NEW, "--json").lines
    clauses = " ".join(line["clause"] or "" for line in forward)
    changed = "13-2a 15-12 14-18b-8 15-17a 3-2k 14-13d 15-10a 14-4b-4c 8-4e-2 12-8c 16-1b 16-8a-1"
    assert [clause for clause in changed.split() if clause not in clauses] == []
    assert "deck.size" not in [line["id"] for line in forward]
    backward = cli("rules", "gate_ruler", "--diff", NEW, OLD, "--json").lines
    turned = {"added": "removed", "removed": "added", "changed": "changed"}
    assert {x["id"]: turned[x["change"]] for x in forward} == {
        x["id"]: x["change"] for x in backward
    }


def test_compare_shows_where_the_editions_first_part(cli, tmp_path):
    differing = CASES / "differs-late-target-none.yaml"
    [line] = cli("rule", differing, "--compare", "--json").lines
    # Before the notice, the card couldn't be played at all.
    assert line["parts_at"] == line["editions"][OLD]["accepted"] + 1
    assert line["editions"][OLD]["refusal"] and not line["editions"][NEW]["refusal"]
    assert cli("rule", differing, "--edition", OLD, "--json").lines == [line["editions"][OLD]]
    assert f"first part at move {line['parts_at']}" in cli("rule", differing, "--compare").out
    [alike] = cli("rule", CASES / "rule-ruler-apprentice.yaml", "--compare", "--json").lines
    assert alike["parts_at"] is None


def test_a_deck_that_cannot_be_set_up_is_told_why(cli, tmp_path):
    (case := tmp_path / "case.yaml").write_text("rulebook: gate_ruler\ndecks: {a: [4 ogre]}\n")
    ruled = cli("rule", case)
    assert ruled.status == 2 and "can't be set up" in ruled.err and "Ruler" in ruled.err


@pytest.mark.parametrize("name", [f"{r.definitions.id}@{r.edition.id}" for r in REGISTRY.all()])
def test_every_edition_plays_on_one_server_and_its_bundle_verifies(name, server, cli, tmp_path):
    remote, bundle = ("--server", server.address), tmp_path / "match.bundle"
    [played] = cli("simulate", name, "--matches", 1, "--max-moves", 200, "--json", *remote).lines
    assert played["fault"] is None
    with Client(server.address, TOKEN) as organiser:
        match = organiser.get(played["match"]).match
    assert f"{match.rulebook}@{match.edition}" == name
    assert cli("export", match.id, "-o", bundle, *remote).status == 0
    [verified] = cli("verify", bundle, "--key", server.data / "public-key.pem", "--json").lines
    assert (verified["ok"], verified["moves"]) == (True, played["moves"])
