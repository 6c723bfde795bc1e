"""The targeting table: which cards in the chain a card may name, and why not the others."""

from collections.abc import Sequence

from adjudicator.sdk import Pick, Refusal, Seat, Text
from rulebooks.common.offers import sift
from rulebooks.highlander.table import Card

NO_TARGET = Pick("target", (), 0, rule="target.not_wanted")
NO_CHAIN = Pick("target", (), 0, rule="target.required", among_rule="target.in_chain")
OWN_CARD = Text(
    "{card} answers only the opponent's cards, and {target} is yours.",
    "{card}の対象は相手のカードだけですが、{target}は自分のカードです。",
)
LACKS_TAG = {
    "damage": Text(
        "{card} needs a card that deals damage, and {target} deals none.",
        "{card}の対象はダメージを与えるカードですが、{target}はダメージを与えません。",
    ),
    "healing": Text(
        "{card} needs a card that increases life, and {target} doesn't.",
        "{card}の対象はライフを増やすカードですが、{target}はライフを増やしません。",
    ),
    "defence": Text(
        "{card} can't answer {target}, which is not one of the defences that it stops.",
        "{target}は、{card}で止められる防御カードではありません。",
    ),
}


def sift_targets(
    seat: Seat, card: Card, earlier: Sequence[Card]
) -> tuple[list[Card], dict[Card, Refusal]]:
    if (wanted := card.face.target) is None:
        return [], {}

    def objection(target: Card) -> Refusal | None:
        if wanted.opponents and target.player == seat:
            return Refusal("target.opponents", OWN_CARD, card=card, target=target)
        if wanted.tag and wanted.tag not in target.face.tags:
            return Refusal(f"target.{wanted.tag}", LACKS_TAG[wanted.tag], card=card, target=target)
        return None

    return sift(earlier, objection)


def pick_target(seat: Seat, card: Card, earlier: Sequence[Card]) -> Pick:
    if card.face.target is None:
        return NO_TARGET
    if not earlier:
        return NO_CHAIN
    fitting, excluded = sift_targets(seat, card, earlier)
    count, rule = min(1, len(fitting)), "target.required"
    return Pick(
        "target", fitting, count, rule=rule, among_rule="target.in_chain", excluded=excluded
    )
