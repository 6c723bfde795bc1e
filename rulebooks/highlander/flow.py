"""The course of a match: set-up, the three phases, and the chain."""

from collections import Counter

from adjudicator.sdk import BadPosition, Seat, Text, by, offer
from rulebooks.common.offers import handles, refusal
from rulebooks.common.table import Resolution, opponent
from rulebooks.highlander import effects
from rulebooks.highlander.table import Card, Table, game
from rulebooks.highlander.targets import pick_target, sift_targets

OPENING_HAND = 5
NOT_IN_HAND = refusal(
    "play.from_hand", "That card is not in your hand.", "そのカードは手札にありません。"
)
ALWAYS = (offer("pass"), offer("play", NOT_IN_HAND))


@game.procedure("setup.deck", start=True)
def set_up(t: Table) -> str:
    for face in t.pool.values():
        t.create(face, t.deck)
    t.shuffle(t.deck)
    with t.because("setup.life"):
        for seat in t.seats:
            t.life[seat] = t.starting_life
    with t.because("setup.first_player"):
        t.turn = t.first_player()
    for seat in t.from_the_turn_player:
        t.draw(seat, OPENING_HAND, "setup.hands")
    return "draw_phase"


@game.procedure("turn.draw")
def draw_phase(t: Table) -> str:
    t.phase = "draw"
    t.draw(t.turn, 1)
    return "main_phase"


@game.procedure("turn.main")
def main_phase(t: Table) -> str:
    t.phase = "main"
    return give_priority(t, t.turn)


def give_priority(t: Table, seat: Seat) -> str:
    t.give_priority(seat, "priority.alternates")
    return "play_or_pass"


@game.procedure("priority.alternates")
async def play_or_pass(t: Table) -> str:
    seat = t.priority
    offers = [*ALWAYS]
    for card in t.hand[seat]:
        offers.append(offer("play", card, pick_target(seat, card, t.chain)))
    silence = "" if seat == t.turn else "pass"
    move = await t.ask(seat, offers, prompt="act", on_timeout=silence, timeout_rule="time.silence")

    if move.kind == "play":
        target = move["target"].handle if move.cards("target") else None
        t.move(move.card, t.chain, "play.from_hand", marks={"player": seat, "target": target})
        return give_priority(t, opponent(seat))
    if not t.pass_priority():
        return "play_or_pass"
    if t.chain:
        t.announce("chain_resolves", "priority.resolve")
        return "resolve_chain"
    t.announce("main_phase_over", "priority.end_turn")
    return "end_phase"


@game.procedure("chain.last_first")
async def resolve_chain(t: Table) -> str:
    if not t.chain:
        return give_priority(t, t.turn)
    card = t.chain[-1]
    t.announce("resolves", card=card)
    if rule := why_nothing_happens(t, card):
        t.announce("does_nothing", rule, card=card)
    elif card.changed is not None:
        t.change_life(card.player, -card.changed, "effect.change", card.face)
    else:
        this = Resolution(t, card.player, card.face, card, subject=t.find(card.target))
        await effects.verbs.carry_out(card.face.effect, this)
    t.move(card, t.deck, by("chain.to_deck", card))
    return "resolve_chain"


def why_nothing_happens(t: Table, card: Card) -> str | None:
    """The rule, if any, by which a resolving card has no effect."""
    if card.negated:
        return "effect.negate" if card.changed is None else "resolve.negated_and_changed"
    if card.face.target is None or card.changed is not None:
        return None
    if (target := t.find(card.target)) is None:
        return "target.none_fits"
    if card.face.target.intact and (target.negated or target.changed is not None):
        return "resolve.spoiled_target"
    return None


@game.procedure("turn.end")
def end_phase(t: Table) -> str:
    t.phase, t.turn = "end", opponent(t.turn)
    return "draw_phase"


@game.position
def from_position(t: Table) -> str:
    for face, copies in Counter(card.face for cards in t.zones for card in cards).items():
        if copies > 1:
            cause = Text(
                f"{face.title.ja} is here {copies} times, but the deck has one of each card",
                f"{face.title.ja}が{copies}枚ありますが、カードは各1枚です",
            )
            raise BadPosition(cause)
    for place, card in enumerate(t.chain):
        if fault := fault_in_chain(card, t.chain[:place]):
            raise BadPosition(fault, path=("chain", place))
    t.fill_in(turn="a")
    for seat in t.seats:
        t.life[seat] = t.life[seat] or t.starting_life
    t.phase = "main"
    t.fill_in(priority=opponent(t.chain[-1].player) if t.chain else t.turn)
    return "play_or_pass"


def fault_in_chain(card: Card, earlier: list[Card]) -> Text | None:
    """Why no play could have left this card above those, if none could."""
    if "player" not in card.marks:
        return Text("say who played it: {card: NAME, player: a}", "「出した人」を指定してください")
    if card.changed is not None and card.changed < 0:
        return Text(
            "`changed` is a loss of life, and can't be negative",
            "「書き換え後のライフ減少」は負の数にできません",
        )
    if card.target not in (None, *handles(earlier)):
        return Text(
            "the target is not an earlier card's handle",
            "「対象」は、チェーンで先に出たカードにしてください",
        )
    fitting = handles(sift_targets(card.player, card, earlier)[0])
    if card.target is None and fitting:
        return Text(
            "an earlier card fits, so give its handle as the `target`",
            "対象にできるカードがあるので、「対象」を指定してください",
        )
    if card.target is not None and card.target not in fitting:
        return Text(
            "this card could not have been played on that target",
            "このカードは、そのカードを対象にできません",
        )
    return None
