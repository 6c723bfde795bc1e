"""The terms on which a card or ability is played: timing, targets and cost."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from adjudicator.engine.decisions import Forbidden, Move, Offer, Refusal, Slot
from adjudicator.engine.seats import Seat
from adjudicator.engine.table import Card
from adjudicator.engine.text import Text
from rulebooks.gate_ruler import moving
from rulebooks.gate_ruler.card import Cost, Modal, Mode
from rulebooks.gate_ruler.game import GateRuler, controller, is_in_play, place_of
from rulebooks.gate_ruler.selectors import This

Term: TypeAlias = Slot | Refusal | None
# Targets that are chosen at resolution, and so can't be named with the play.
NOT_YET = Slot("target", (), 0, 0, "target.late")


def refusal(rule: str, en: str, ja: str) -> Refusal:
    return Refusal(rule, Text(en, ja))


WRONG_TIME = {
    "normal": refusal(
        "play.timing",
        "That needs your own main phase and an empty gate.",
        "自分のメインフェイズで、ゲートが空のときに限ります。",
    ),
    "attacked": refusal(
        "play.timing",
        "No attack on you has just been declared.",
        "相手の攻撃宣言時ではありません。",
    ),
    "damage": refusal(
        "damage.timing",
        "This is not a time when damage would be dealt.",
        "今は「ダメージが与えられる時」ではありません。",
    ),
}
ONLY_DAMAGE_ANSWERS = refusal(
    "damage.timing",
    "Only what is timed for damage can be used now.",
    "今使えるのは「ダメージが与えられる時」のものだけです。",
)
NO_TARGET = refusal("target.choose", "There are too few targets.", "対象が足りません。")
CANNOT_PAY = refusal("ability.cost", "You can't pay that cost.", "そのコストは支払えません。")
NO_UNITS = refusal(
    "entry.forbidden", "You can't put units into play now.", "今はユニットを場に出せません。"
)
NO_EVENTS = refusal(
    "play.forbidden",
    "A card stops you playing events.",
    "カードの効果でイベントをプレイできません。",
)
ONLY_FROM_SET = refusal(
    "play.forbidden",
    "Your ruler plays events only from the set zone.",
    "このルーラーはセットゾーンからしかイベントをプレイできません。",
)


def untimely(game: GateRuler, seat: Seat, timing: str) -> Refusal | None:
    if not game.allows_timing(timing):
        return ONLY_DAMAGE_ANSWERS
    match timing:
        case "normal":
            fits = not game.gate and game.word("step") == "main" and seat == game.turn
        case "attacked":
            fits = game.word("step") == "declared" and seat != game.turn
        case "damage":
            fits = game.damage_is_coming(seat)
        case _:
            fits = True
    return None if fits else WRONG_TIME[timing]


def forbidden(game: GateRuler, card: Card) -> Refusal | None:
    """What stops a card being played even by instruction."""
    seat, type = controller(card), game.printed[card.kind].type
    if type == "event" and game.rules_of(seat).events_from_set and place_of(card) != "set":
        return ONLY_FROM_SET
    if type == "event" and game.on_player(seat, "no_events"):
        return NO_EVENTS
    return NO_UNITS if type == "unit" and game.on_player(seat, "no_units") else None


def price(game: GateRuler, card: Card) -> int:
    return game.level(card) if game.rules_of(controller(card)).energy else 0


def targets(this: This, mode: Mode) -> Term:
    if mode.target is None:
        return None
    fitting, count = [card.handle for card in mode.target.select(this)], mode.target.how_many
    if len(fitting) < (1 if mode.divide else count.min):
        return NO_TARGET
    if mode.divide:
        # A pick for each point.
        return Slot("target", fitting, mode.divide, mode.divide, "target.divide", repeats=True)
    return Slot("target", fitting, count.min, min(count.max, len(fitting)), "target.choose")


def cost_terms(this: This, cost: Cost | None) -> list[Term]:
    if cost is None:
        return []
    game, card = this.game, this.card if this.card and is_in_play(this.card) else None
    if cost.energy > game.number(f"{this.you}.energy"):
        return [CANNOT_PAY]
    if cost.rest and (card is None or "rested" in game.top_of(card).marks):
        return [CANNOT_PAY]
    piles = (
        ("discard", cost.discard, game.hand(this.you)),
        ("souls", cost.souls, game.souls(card) if card else []),
    )
    return [
        Slot(name, [c.handle for c in pile], count, count, "ability.cost", automatic=True)
        if len(pile) >= count
        else CANNOT_PAY
        for name, count, pile in piles
        if count
    ]


def pay(this: This, cost: Cost | None, move: Move) -> None:
    if cost is None:
        return
    game, why = this.game, this.by("ability.cost")
    if cost.energy:
        game.add(f"{this.you}.energy", -cost.energy, why)
    if cost.rest and this.card:
        game.mark(game.top_of(this.card), "rested", True, why)
    for card in game.cards((*move.all("discard"), *move.all("souls"))):
        moving.send(game, card, "graveyard", why)


def each_mode(
    this: This,
    modal: Modal,
    kind: str,
    terms: Callable[[], Iterable[Term]],
    *,
    timing: str | None = None,
    card: Card | None = None,
    **numbers: str,
) -> Iterator[Offer]:
    """An offer for each mode. `timing` is the one to go by if none is printed; None waives all."""
    for number in modal.mode_numbers:
        mode, named = modal.mode(number), {**numbers, "mode": str(number)} if number else numbers
        late = (
            untimely(this.game, this.you, modal.timing or mode.timing or timing) if timing else None
        )
        if late and number and not modal.timing:
            late = Refusal("play.mode_timing", late.message)
        slots = late or _slots(this, mode, terms())
        if isinstance(slots, Refusal):
            yield Forbidden(kind, {"card": card.handle, **named} if card else named, slots)
            continue
        option = this.game.option(kind, card, slots, **named)
        if named:
            # An ability's and a mode's number tell a card's options apart.
            option.label = Text(
                *(f"{words} ({'.'.join(named.values())})" for words in option.label)
            )
        yield option


def _slots(this: This, mode: Mode, terms: Iterable[Term]) -> list[Slot] | Refusal:
    """What is left open, or the first objection."""
    slots = []
    for term in terms:
        if isinstance(term, Refusal):
            return term
        if term:
            slots.append(term)
    aim = targets(this, mode) if this.game.targets_on_play(mode) else NOT_YET
    if isinstance(aim, Refusal):
        return aim
    return [*slots, aim] if aim else slots
