"""The terminal's drawing of a table."""

import pytest
from rich.cells import cell_len

from adjudicator import v1 as pb
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.render.board import BoardText, _wrapped
from adjudicator.wording.names import Names


def drawn(game, language="en", *, near="a", fold=True, **zones):
    """Each zone's cards are given as OWNER:NAME."""
    definitions, table = GameRegistry().get(game).definitions, pb.Table()
    for name, cards in zones.items():
        zone = table.zones[name.replace("_", ".")]
        zone.size = len(cards)
        for number, (owner, card) in enumerate(each.split(":") for each in cards):
            zone.cards.add(
                handle=f"{name}{number}", kind=definitions.card_named(card).id, owner=owner
            )
    return list(BoardText(Names(definitions), table, language, near=near, fold=fold).lines())


def column(lines, words):
    [line] = [line for line in lines if words in line]
    return line[: line.index(words)].count("|")


@pytest.mark.parametrize(("language", "whose"), [("en", "{}'s "), ("ja", "{}の")])
def test_the_grid_has_each_unit_on_its_square_with_its_owner(language, whose):
    lines = drawn("grid_battle", language, nw=["a:山の小鬼"], east=["b:つむじ鼬"])
    assert len({cell_len(line) for line in lines}) == 1
    assert sum(line.startswith("+") for line in lines) == 4
    assert column(lines, whose.format("a") + "山の小鬼") == 1
    assert column(lines, whose.format("b") + "つむじ鼬") == 3


def test_five_lines_face_each_other_with_the_viewer_at_the_bottom():
    lines = drawn("holobeat", near="b", a_line4=["a:レオまる"], b_line4=["b:電光攻火"])
    assert column(lines, "レオまる") == column(lines, "電光攻火") == 4
    assert "".join(lines).index("レオまる") < "".join(lines).index("電光攻火")


def test_a_narrow_box_never_breaks_a_number():
    assert [line.strip() for line in _wrapped("  power 15000, down", 12)] == [
        "power",
        "15000,",
        "down",
    ]


def test_a_long_pile_is_folded_unless_asked_for():
    pile = [f"a:{name}" for name in ["弓兵"] * 3 + ["軍旗", "野火", "重圧", "衰弱", "歩哨"]]
    assert "aの墓地 (8): 弓兵 ×3、軍旗、野火、重圧、ほか2枚" in drawn(
        "gate_ruler", "ja", a_graveyard=pile
    )
    assert "歩哨" in "".join(drawn("gate_ruler", "ja", fold=False, a_graveyard=pile))
