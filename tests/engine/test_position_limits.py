import pytest

from adjudicator.cases.ruling import rule_on
from adjudicator.catalog.registry import GameRegistry
from adjudicator.engine.errors import InvalidInput

RULEBOOK = GameRegistry().get("grid_battle")
CARD = next(iter(RULEBOOK.printed))


def zones_after(seat):
    return rule_on(RULEBOOK, {"a": seat}, [], {}).run.table.zones


@pytest.mark.parametrize("zone", ["hand", "deck"])
def test_a_seats_hidden_zone_holds_a_hundred_cards(zone):
    assert len(zones_after({zone: [CARD] * 100})[f"a.{zone}"]) == 100
    with pytest.raises(InvalidInput, match=f"position.a.{zone}: .* 100 cards at most"):
        zones_after({zone: [CARD] * 101})


def test_an_open_zone_may_hold_more():
    assert len(zones_after({"discards": [CARD] * 101})["a.discards"]) == 101
