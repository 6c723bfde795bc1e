"""A Highlander position is refused if no play could have built its chain."""

from pathlib import Path

import pytest

from adjudicator.cases.case_file import rule_on_file
from adjudicator.catalog.files import UnreadableFile
from adjudicator.catalog.registry import GameRegistry

REGISTRY = GameRegistry()


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("{card: shield, target: c1}", "say who played it"),
        ("{card: shield, player: b}", "an earlier card fits"),
        ("{card: lid, player: b, target: c1}", "could not have been played"),
        ("{card: trap, player: a, target: c1}", "could not have been played"),
        ("{card: sword, player: b, target: c1}", "could not have been played"),
        ("{card: magic, player: b, handle: c2, target: c2}", "not an earlier card's handle"),
        ("{card: sword, player: b, changed: -3}", "can't be negative"),
    ],
)
def test_an_impossible_chain_is_refused(tmp_path: Path, answer: str, cause: str) -> None:
    path = tmp_path / "case.yaml"
    path.write_text(
        "rulebook: highlander\n"
        f"position:\n  chain: [{{card: gun, player: a, handle: c1}}, {answer}]\n"
    )
    with pytest.raises(UnreadableFile, match=cause):
        rule_on_file(path, REGISTRY)
