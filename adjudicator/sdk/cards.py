"""Cards, what is printed on them, and the zones in which they lie."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, overload

from adjudicator.engine import table as engine
from adjudicator.engine.seats import EVERYONE, VIEWER_OF
from adjudicator.engine.text import Text
from adjudicator.engine.validation import Model
from adjudicator.sdk.mistakes import Mistake, here
from adjudicator.sdk.state import CLEARED, Described, Handle, Seat

_NOT_IN_THE_POOL = "this face is not one of the match's; take it from `table.pool` or from a card"


class Face(Model):
    """What is printed on a card. Subclass it, and give it your game's fields.

    It is a frozen pydantic model, so card files are checked against it, validators included.
    Build its nested parts on `Model`. A card file gives every card's `id`, `name`, `english`,
    `text`, `origin` and `numbers`, so a face can't have fields of those names, nor a `title`.

        class Face(sdk.Face):
            suit: Literal["clubs", "diamonds", "hearts", "spades"]
            rank: int
    """

    @cached_property
    def id(self) -> str:
        """Its key in `Table.pool`, which all copies of the card share.

        For one of the game's `cards` it is the name in lower case, with `_` for spaces, such as
        `red_dragon`. If that is not [a valid id](cards.md), it is a digest of the name.
        """
        raise Mistake(_NOT_IN_THE_POOL)

    @cached_property
    def title(self) -> Text:
        """Its name, as players read it."""
        raise Mistake(_NOT_IN_THE_POOL)

    def check_new(self) -> None:
        """Override it to refuse a card from a file, by raising `ValueError`.

        Unlike a validator, it spares the cards that stored matches hold, so it may grow stricter.
        """

    # Two cards may differ in nothing but their names.
    def __eq__(self, other: object) -> bool:
        same_id = isinstance(other, Face) and vars(self).get("id") == vars(other).get("id")
        return same_id and (self is other or super().__eq__(other))

    def __hash__(self) -> int:
        return hash(vars(self).get("id"))


F_co = TypeVar("F_co", bound=Face, covariant=True)


class Card(Generic[F_co]):
    """One piece of cardboard on the table. `Table.create` makes it.

    If nothing is ever marked on your cards, write `Card = sdk.Card[Face]`. Otherwise subclass
    it, and declare each mark as you would a value of the `Table`:

        class Card(sdk.Card[Face]):
            tapped: bool
            damage: int

    Then `card.damage += 2` changes the table, and `del card.damage` takes the mark off. Everyone
    who sees a card, or its back, sees its marks. A card loses them when it moves or is shuffled.
    """

    _sdk_piece: engine.Card
    _sdk: Any
    _sdk_line: ClassVar[str]

    if TYPE_CHECKING:

        @property
        def face(self) -> F_co: ...
        @property
        def handle(self) -> Handle: ...
        @property
        def owner(self) -> Seat: ...
        @property
        def zone(self) -> "Zone[Any]": ...
        @property
        def marks(self) -> Mapping[str, object]: ...

    else:
        # The match writes each of these on the card itself, where it is quickest to read.
        face = Described("What is printed on it.")
        handle = Described("Its name in the match. It gets a new one whenever it moves.")
        owner = Described(
            "The seat that it was created for. Without one, reading this is an error.",
            unset="this card has no owner; pass `owner` to `create`, or use `card.zone.seat`",
        )
        zone = Described("The zone in which it lies.")
        marks = Described("The marks that it has, by id. To change one, assign to its attribute.")

        # Hidden from mypy, which would otherwise accept an assignment to any name.
        def __setattr__(self, name, value):
            self._sdk.assign_mark(self, name, value)

        def __delattr__(self, name):
            self._sdk.assign_mark(self, name, CLEARED)

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._sdk_line = here()

    @property
    def is_public(self) -> bool:
        """Whether everyone sees its face."""
        return self._sdk_piece.seen_by == EVERYONE

    def is_seen_by(self, seat: Seat) -> bool:
        """Whether a seat sees its face."""
        return bool(self._sdk_piece.seen_by & VIEWER_OF[seat])

    def can_be_picked_by(self, seat: Seat) -> bool:
        """Whether a seat sees its face or its back. If not, reveal it before you offer it."""
        return bool(self._sdk.table.has_handle(self._sdk_piece, VIEWER_OF[seat]))

    def __repr__(self) -> str:
        return f"<{self.face.id} {self.handle} in {self._sdk_piece.zone}>"


C_co = TypeVar("C_co", bound=Card[Any], covariant=True)

if TYPE_CHECKING:

    class _Cards(Sequence[C_co]):
        @overload
        def __getitem__(self, index: int) -> C_co: ...
        @overload
        def __getitem__(self, index: slice) -> list[C_co]: ...
        def __getitem__(self, index: int | slice) -> C_co | list[C_co]: ...
        def __len__(self) -> int: ...

else:

    class _Cards(list):
        """A list, for its speed, that only the match changes."""

        __eq__, __ne__, __hash__ = object.__eq__, object.__ne__, object.__hash__

        def __iter__(self):
            return iter(self.copy())

        def __reversed__(self):
            return iter(self[::-1])

        def _refuse(self, *args, **keywords):
            raise Mistake("a zone changes only through the table: use `move`, `deal` or `shuffle`")

        append = extend = insert = remove = pop = clear = sort = reverse = _refuse
        __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse


class Zone(_Cards[C_co]):
    """The cards in one place, as a sequence that is always up to date. `zone` declares one.

    The first card is the top one, and a card that arrives goes last unless `Table.move` is told
    otherwise. A loop over a zone goes through the cards that were there when it began, so it may
    move them.
    """

    id: str
    """Its name in case files and stored matches. Every seat's zone of that sort has the same."""
    seat: Seat | None
    """Whose zone it is, or None for a shared one."""
    label: Text
    """What players call it."""
    _key: str

    def __init__(self, key: str, id: str, seat: Seat | None, label: Text) -> None:
        self._key, self.id, self.seat, self.label = key, id, seat, label

    def __repr__(self) -> str:
        return f"<zone {self._key} of {len(self)} cards>"
