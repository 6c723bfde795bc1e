"""Gate Ruler, before and after the change of its comprehensive rules on 2023-01-27."""

from dataclasses import replace

from adjudicator.engine.rulebook import Edition
from rulebooks.gate_ruler import attack, edition_2022, gate, position, turn
from rulebooks.gate_ruler.card import GateRulerCard
from rulebooks.gate_ruler.deck import check_deck
from rulebooks.gate_ruler.game import GateRuler

CURRENT = Edition(
    id="2023-01-27",
    since="2023-01-27",
    game=GateRuler,
    card=GateRulerCard,
    procedures=[*turn.PROCEDURES, *gate.PROCEDURES, *attack.PROCEDURES, position.from_position],
    start=turn.set_up,
    from_position=position.from_position,
    check_deck=check_deck,
    disclosing_rules=["keyword.open_card"],
)
EDITIONS = [
    replace(
        CURRENT,
        id="2022",
        since="",
        rules_file="edition_2022.yaml",
        game=edition_2022.GateRuler2022,
        overrides=edition_2022.PROCEDURES,
    ),
    CURRENT,
]
