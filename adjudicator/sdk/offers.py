"""What a seat may do, why it may not do the rest, and what it did."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, Self, TypeAlias, TypeVar

from adjudicator.engine.errors import unknown
from adjudicator.engine.text import Text
from adjudicator.sdk.cards import C_co, Card, Face
from adjudicator.sdk.fields import Words
from adjudicator.sdk.mistakes import Mistake
from adjudicator.sdk.state import Seat

# What fills a hole in a message.
Part: TypeAlias = Card[Any] | Face | Text | str | int
# What a seat can pick.
Candidate: TypeAlias = Card[Any] | Face | str | int | tuple[Card[Any], Card[Any]]

T = TypeVar("T")


class Refusal:
    """Why a move or a deck is not allowed: a rule's id, and a message for the player.

        sdk.Refusal("cost.pay", "{card} costs {cost}, and you have {gold}.", cost=3, gold=1)

    Each `{hole}` is filled from `parts`, and only if the refusal is ever said. A card or a face
    gives its title, but a card that the seat can't see is called a face-down card. A word that is
    one of the game's terms gives that term. In an offer, `{card}` is by default the offer's card.
    """

    __slots__ = ("message", "parts", "rule")

    def __init__(self, rule: str, message: Words, /, **parts: Part) -> None:
        if not isinstance(message, (str, Text)):
            raise Mistake("a refusal takes a rule's id, and then its message")
        self.rule, self.message, self.parts = rule, message, parts


@dataclass(slots=True)
class Need:
    """A sum that the picks must reach, such as the red mana in a payment.

    The `weights` of the picked candidates must add up to `at_least`, and other candidates weigh 0.
    Negative weights set an upper limit. A move that falls short is refused by `rule`, in words
    that name the `label` and both figures, or else with the message `unmet`.
    """

    label: Words
    weights: Mapping[Any, int]
    _: KW_ONLY
    at_least: int
    rule: str
    unmet: Words = ""


@dataclass(slots=True)
class Pick:
    """A part of a move that the seat fills in: `sdk.Pick("cards", hand, 3)`.

    - `slot` is one of the slots that `Game.move_kind` declares for the move.
    - `among` has the candidates: cards, faces, words, numbers, or pairs of cards.
    - The seat picks from `fewest` to `most` of them. Without `most`, it picks exactly `fewest`.
    - `rule` is cited for a wrong number of picks. By default it is the question's rule.
    - `excluded` gives the refusal for each thing that a seat might expect to be a candidate.
      Anything else that is not one is refused by `among_rule`, or by `rule`.
    - `labels` has words for candidates that aren't cards. By default a word has its term, or
      else stands for itself as a number does, and a face has its title.
    - `needs` are sums that the picks must reach.
    - `ordered` says that the order of the picks matters, and `repeats` that a candidate may be
      picked more than once.
    - `automatic` lets a move leave the slot out, as a player does with an obvious payment. It is
      then filled with `default`, or else with the first candidates that meet the needs.
    - A word that is the id of a zone is picked there on a player's page. `zone_seat` says whose
      zone it is, if not that of the seat that is asked.

    Every way of picking that meets these terms must be legal. Where one slot depends on another,
    make an offer for each choice of the first.
    """

    slot: str
    among: Iterable[Candidate]
    fewest: int = 1
    most: int | None = None
    _: KW_ONLY
    rule: str = ""
    excluded: Mapping[Any, Refusal] | None = None
    among_rule: str = ""
    labels: Mapping[Any, Words] | None = None
    needs: Iterable[Need] = ()
    ordered: bool = False
    repeats: bool = False
    automatic: bool = False
    default: Iterable[Candidate] | None = None
    zone_seat: Seat | None = None

    def __post_init__(self) -> None:
        # A pick may be asked many times, and a zone changes.
        self.among, self.needs = tuple(self.among), tuple(self.needs)


class Offer:
    """A move that a seat may make, or one that it may not, with the reason. `offer` makes one."""

    __slots__ = ("_fixed", "_kind", "_label", "_picks", "_refusal")

    _kind: str
    _fixed: dict[str, Any]
    _picks: tuple[Pick, ...]
    _label: Words
    _refusal: Refusal | None

    def only_if(self, condition: object, rule: str, message: Words, /, **parts: Part) -> Self:
        """Refuse the move unless the condition holds. The other arguments make a `Refusal`.

        It returns the offer, so that conditions can be chained. The first that fails is cited.
        """
        if not condition and self._refusal is None:
            self._refusal = Refusal(rule, message, **parts)
        return self

    @property
    def is_legal(self) -> bool:
        """Whether the seat may make this move."""
        return self._refusal is None

    def as_move(self) -> "Move[Any] | None":
        """The move itself, if it is legal and leaves nothing to pick.

        Use it to carry out a seat's only option without asking. Everyone then learns that the seat
        had no choice, so ask anyway if hidden cards are the reason.
        """
        if self._refusal or self._picks:
            return None
        return Move(self._kind, {slot: [pick] for slot, pick in self._fixed.items()})


def offer(
    kind: str, /, *parts: Card[Any] | Pick | Refusal | None, label: Words = "", **fixed: Candidate
) -> Offer:
    """Offer a move of a kind that `Game.move_kind` declares. `Table.ask` takes a list of offers.

        sdk.offer("draw")
        sdk.offer("play", card, sdk.Pick("suit", SUITS))
        sdk.offer("bid", amount=3).only_if(gold >= 3, BIDDING, "You have {gold}.", gold=gold)

    Each of `parts` is one of these:

    - a `Card`, which is the move's `card` slot;
    - a `Pick`, which is a slot that the seat fills in;
    - a `Refusal`, which makes the move illegal. So a helper can return either a pick or the reason
      why there is none. If there are several, the first is cited;
    - None, which is ignored.

    `fixed` gives the other slots that set this offer apart from others of its kind. They fill
    the holes of the same name in the move's label, and a slot that is yet to be picked shows as
    "…". `label` takes the place of that label, which it may quote as `{move}`.

    An illegal offer is never shown. It is the answer to a seat that tries that move, and the one
    with the most slots that fit is used. So `sdk.offer("play", refusal)`, with no card, answers
    every `play` that no other offer covers.
    """
    made = Offer()
    made._kind, made._label, made._picks, made._refusal = kind, label, (), None
    for part in parts:
        if isinstance(part, Card):
            if "card" in fixed:
                raise Mistake("an offer has one card; give another its slot, as in `target=card`")
            fixed = {"card": part, **fixed} if fixed else {"card": part}
        elif type(part) is Pick:
            made._picks += (part,)
        elif type(part) is Refusal:
            made._refusal = made._refusal or part
        elif part is not None:
            cause = f"an offer takes a card, a Pick or a Refusal, not a {type(part).__name__}"
            raise Mistake(f"{cause}; give any other part its slot, as in `suit=suit`")
    made._fixed = fixed
    return made


class Move(Generic[C_co]):
    """The move that a seat made. It is always one that was offered.

    Each slot gives back the very things that were offered: cards as cards, and numbers as numbers.
    """

    __slots__ = ("_picks", "kind")

    kind: str
    """The kind of move, as `Game.move_kind` declares it."""

    def __init__(self, kind: str, picks: Mapping[str, list[Any]]) -> None:
        self.kind, self._picks = kind, picks

    @property
    def card(self) -> C_co:
        """The card in the `card` slot."""
        card: C_co = self["card"]
        return card

    def cards(self, slot: str = "cards") -> list[C_co]:
        """The cards picked for a slot, in the order given. It is empty if none were."""
        return self.all(slot)

    def all(self, slot: str) -> list[Any]:
        """All that was picked for a slot, whether cards or not."""
        return list(self._picks.get(slot, ()))

    def get(self, slot: str, default: T) -> T:
        """The one pick for a slot, or the default if this move has none."""
        picks: list[T] | None = self._picks.get(slot)
        return picks[0] if picks else default

    def __getitem__(self, slot: str) -> Any:
        """The one pick for a slot that this move is sure to have."""
        if picks := self._picks.get(slot):
            return picks[0]
        cause = unknown("slot", slot, [name for name in self._picks if self._picks[name]])
        raise Mistake(f"this move is a {self.kind!r} ({cause}); check its `kind`, or use `get`")
