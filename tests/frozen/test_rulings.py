"""Every revision of every game still rules as it was recorded."""

from dataclasses import replace

import pytest

from adjudicator.engine.rulebook import Rulebook
from tests.frozen.rulings import REGISTRY, changed_scenes, path_of

REVISIONS = [
    pytest.param(each, number, id=f"{each.definitions.id}@{each.edition.id}-{number}")
    for each in REGISTRY.all()
    for number in range(1, each.definitions.revision + 1)
]


@pytest.mark.parametrize(("rulebook", "revision"), REVISIONS)
def test_no_ruling_changes_without_a_new_revision(rulebook, revision):
    assert path_of(rulebook, revision).exists(), "record it: python -m tests.frozen.rulings"
    changed = changed_scenes(rulebook, revision)
    assert not changed, f"revision {revision} now rules otherwise; see docs/compatibility.md"


def test_a_changed_ruling_is_noticed():
    rulebook = REGISTRY.get("highlander")
    start = rulebook.edition.start

    def deal_and_shuffle_again(game):
        game.shuffle("deck", start.rule)
        return start.body(game)

    procedures = rulebook.procedures | {start.id: replace(start, body=deal_and_shuffle_again)}
    edition = replace(rulebook.edition, procedures=list(procedures.values()))
    changed = Rulebook(edition, rulebook.definitions, rulebook.code)
    assert "match 0" in changed_scenes(changed, rulebook.definitions.revision)
