"""The terms on which a card or ability is played: timing, targets and cost."""

from collections.abc import Callable, Iterable, Iterator

from adjudicator.sdk import Move, Offer, Pick, Refusal, Seat, Why, by
from rulebooks.common.offers import Term, numbered_offer, pick_targets, refusal
from rulebooks.gate_ruler import moving
from rulebooks.gate_ruler.card import Cost, Modal, Mode
from rulebooks.gate_ruler.state import Card
from rulebooks.gate_ruler.table import Table, This

# Targets that are chosen at resolution, and so can't be named with the play.
NOT_YET = Pick("target", (), 0, rule="target.late")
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
NOT_ON_THEIR_TURN = refusal(
    "play.forbidden",
    "Your ruler plays no events on the opponent's turn.",
    "このルーラーは相手のターンにイベントをプレイできません。",
)


def untimely(t: Table, seat: Seat, timing: str) -> Refusal | None:
    if not t.allows_timing(timing):
        return ONLY_DAMAGE_ANSWERS
    match timing:
        case "normal":
            fits = not t.gate and t.step == "main" and seat == t.turn
        case "attacked":
            fits = t.step == "declared" and seat != t.turn
        case "damage":
            fits = t.damage_is_coming(seat)
        case _:
            fits = True
    return None if fits else WRONG_TIME[timing]


def forbidden(t: Table, card: Card) -> Refusal | None:
    """What stops a card being played even by instruction."""
    seat, type = card.controller, card.face.type
    if type == "event" and t.rules_of(seat).events_from_set and card.zone.id != "set":
        return ONLY_FROM_SET
    if type == "event" and t.rules_of(seat).events_on_own_turn and seat != t.turn:
        return NOT_ON_THEIR_TURN
    if type == "event" and t.on_player(seat, "no_events"):
        return NO_EVENTS
    return NO_UNITS if type == "unit" and t.on_player(seat, "no_units") else None


def price(t: Table, card: Card) -> int:
    rules = t.rules_of(card.controller)
    if not rules.energy:
        return 0
    return max(0, card.face.level) if rules.cost is None else rules.cost


def _ruler_can_pay(t: Table, seat: Seat) -> bool:
    return seat != t.turn and t.rules_of(seat).rests_as_energy and not t.acting_ruler(seat).rested


def spendable(t: Table, seat: Seat) -> int:
    return t.energy[seat] + _ruler_can_pay(t, seat)


def pick_ruler_to_rest(t: Table, seat: Seat, energy: int) -> Pick | None:
    """By default a ruler that can pay does so only when its player's energy falls short."""
    if not (energy and _ruler_can_pay(t, seat)):
        return None
    needed = int(energy > t.energy[seat])
    return Pick("rest", [t.acting_ruler(seat)], needed, 1, rule="ruler.pays", automatic=True)


def spend(t: Table, seat: Seat, energy: int, move: Move[Card], why: Why) -> None:
    """As much of it as can be paid."""
    if _ruler_can_pay(t, seat) and (move.cards("rest") or energy > t.energy[seat]):
        with t.because(by("ruler.pays", t.ruler_of(seat))):
            t.acting_ruler(seat).rested = True
        energy -= 1
    if paid := min(energy, t.energy[seat]):
        with t.because(why):
            t.energy[seat] -= paid


def targets(this: This, mode: Mode) -> Term:
    if mode.target is None:
        return None
    fitting = this.select(mode.target)
    if not mode.divide:
        return pick_targets(fitting, mode.target) or NO_TARGET
    # A pick for each point.
    points = Pick("target", fitting, mode.divide, rule="target.divide", repeats=True)
    return points if fitting else NO_TARGET


def cost_terms(this: This, cost: Cost | None) -> list[Term]:
    if cost is None:
        return []
    t, card = this.table, this.card if this.card and this.card.is_in_play else None
    if cost.rest and (not card or t.top_of(card).rested):
        return [CANNOT_PAY]
    # A ruler can't be rested twice for one cost.
    rests_ruler = cost.rest and card and t.top_of(card) is t.acting_ruler(this.you)
    if cost.energy > (t.energy[this.you] if rests_ruler else spendable(t, this.you)):
        return [CANNOT_PAY]
    piles = (
        ("discard", cost.discard, t.hand[this.you]),
        ("souls", cost.souls, t.souls(card) if card else []),
    )
    terms: list[Term] = [
        Pick(slot, pile, count, rule="ability.cost", automatic=True)
        if len(pile) >= count
        else CANNOT_PAY
        for slot, count, pile in piles
        if count
    ]
    return terms if rests_ruler else [*terms, pick_ruler_to_rest(t, this.you, cost.energy)]


def pay(this: This, cost: Cost | None, move: Move[Card]) -> None:
    if cost is None:
        return
    t, why = this.table, this.by("ability.cost")
    spend(t, this.you, cost.energy, move, why)
    if cost.rest and this.card:
        with t.because(why):
            t.top_of(this.card).rested = True
    for card in move.cards("discard") + move.cards("souls"):
        moving.send(t, card, "graveyard", why)


def each_mode(
    this: This,
    modal: Modal,
    kind: str,
    terms: Callable[[], Iterable[Term]],
    timing: str | None = None,
    card: Card | None = None,
    ability: int = 0,
) -> Iterator[Offer]:
    """An offer for each mode. `timing` is the one to go by if none is printed; None waives all."""
    t = this.table
    for number in modal.mode_numbers:
        mode = modal.mode(number)
        late = untimely(t, this.you, modal.timing or mode.timing or timing) if timing else None
        if late and number and not modal.timing:
            late = Refusal("play.mode_timing", late.message)
        parts = [late] if late else _with_targets(this, mode, terms())
        yield numbered_offer(parts, kind, card, ability, number)


def _with_targets(this: This, mode: Mode, terms: Iterable[Term]) -> Iterator[Term]:
    yield from terms
    yield targets(this, mode) if this.table.targets_on_play(mode) else NOT_YET
