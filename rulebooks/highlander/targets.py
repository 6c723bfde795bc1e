"""The targeting table: which cards in the chain a card may name, and why not the others."""

from adjudicator.engine.decisions import Refusal, Slot, sift
from adjudicator.engine.seats import Seat
from adjudicator.engine.table import Card
from adjudicator.engine.text import Text
from rulebooks.highlander.game import Highlander, player_of

NO_TARGET = Slot("target", (), 0, 0, "target.not_wanted")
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


def target_slot(game: Highlander, seat: Seat, card: Card, earlier: list[Card]) -> Slot:
    wanted = game.printed[card.kind].target
    if wanted is None:
        return NO_TARGET

    def objection(target: Card) -> Refusal | None:
        if wanted.opponents and player_of(target) == seat:
            rule, message = "target.opponents", OWN_CARD
        elif wanted.tag and wanted.tag not in game.printed[target.kind].tags:
            rule, message = f"target.{wanted.tag}", LACKS_TAG[wanted.tag]
        else:
            return None
        return Refusal(rule, message.fill(card=game.title(card), target=game.title(target)))

    fitting, excluded = sift(earlier, objection)
    count = 1 if fitting else 0
    return Slot("target", fitting, count, count, "target.required", "target.in_chain", excluded)
