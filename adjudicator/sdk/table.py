"""The table as a game sees it, and the verbs that change it."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NoReturn, TypeVar, cast

from adjudicator.engine import decisions as engine
from adjudicator.engine.errors import unknown
from adjudicator.engine.seats import DRAW, EVERYONE, only
from adjudicator.engine.text import Text
from adjudicator.sdk.cards import C_co, Card, Face, Zone
from adjudicator.sdk.causes import Why
from adjudicator.sdk.decks import Deck
from adjudicator.sdk.match import Match
from adjudicator.sdk.mistakes import Held, Mistake, here
from adjudicator.sdk.offers import Move, Offer
from adjudicator.sdk.questions import ANY_MOVE, Question
from adjudicator.sdk.state import CLEARED, Handle, Seat

F = TypeVar("F", bound=Face)
T = TypeVar("T")


class Table(Generic[C_co]):
    """All the state of a match. Subclass it, and declare your game's zones, values and options.

        class Table(sdk.Table[Card]):
            stock = sdk.zone(faces="nobody")
            hand = sdk.zone(per_seat=True, faces="owner", ordered=False)
            turn: sdk.Seat
            trumps: Literal["clubs", "diamonds", "hearts", "spades"] | None
            points: sdk.PerSeat[int]

    A value's type is `int`, `bool`, `str`, a `Literal` of words, `Seat`, `Handle`, or a tuple of
    such things or of named tuples. It may be `| None`, or be inside `PerSeat`.

    `table.turn = "a"` sets a value, and `del table.turn` clears it. While it is not set, it reads
    as its default, or else as None, 0, False or empty. A seat, a handle or a `Literal` has no such
    reading, so set it before you read it. Viewers are shown only the values that are set.

    The referee makes the table, and makes it afresh whenever it restores or rewinds a match. So
    nothing but the declared state may carry over from one procedure to the next. The subclass may
    have methods, and attributes whose names start with `_` may cache what follows from that state.
    Names that start with `_sdk` are the SDK's own, here and on a `Card`.
    """

    _sdk: Match
    _sdk_line: ClassVar[str]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._sdk_line = here()

    if not TYPE_CHECKING:
        # Hidden from mypy, which would otherwise accept an assignment to any name.
        def __setattr__(self, name, value):
            if name[0] == "_":
                object.__setattr__(self, name, value)
            else:
                self._sdk.assign_value(name, value)

        def __delattr__(self, name):
            self._sdk.assign_value(name, CLEARED)

    # Reading

    @property
    def seats(self) -> Sequence[Seat]:
        """All the seats of the match, in order of play."""
        return cast("Sequence[Seat]", self._sdk.seats)

    @property
    def playing(self) -> Sequence[Seat]:
        """The seats that are not out, in order of play."""
        return cast("Sequence[Seat]", self._sdk.playing)

    def after(self, seat: Seat) -> Seat:
        """The next seat that is playing. `seat` itself may be out."""
        return cast(Seat, self._sdk.after(seat))

    @property
    def pool(self: "Table[Card[F]]") -> Mapping[str, F]:
        """The face of every card that the match may use, by id."""
        return cast("Mapping[str, F]", self._sdk.printed)

    def deck_list(self: "Table[Card[F]]", seat: Seat) -> Deck[F]:
        """The deck that a seat brought, in a game that has decks."""
        match = self._sdk
        return Deck(match.setup.decks.get(seat, {}), self.pool, match.definitions.deck_sections)

    @property
    def zones(self) -> Iterable[Zone[C_co]]:
        """Every zone, in the order in which they are declared."""
        return self._sdk.by_key.values()

    def find(self, handle: Handle | None) -> C_co | None:
        """The card that has this handle, or None if it has moved since the handle was taken."""
        return cast("C_co | None", self._sdk.by_handle.get(handle or ""))

    def is_set(self, id: str, seat: Seat | None = None) -> bool:
        """Whether the value with this id is set, rather than reading as its default."""
        key, known = f"{seat}.{id}" if seat else id, self._sdk.definitions.value_audiences
        if key not in known:
            raise Mistake(unknown("value", key, known))
        return key in self._sdk.table.values

    def term(self, id: str) -> Text:
        """The words for one of the game's terms."""
        return self._sdk.definitions.term(id)

    # Changing

    def because(self, why: Why) -> AbstractContextManager[None]:
        """Within a `with` block, cite this for each change that is told nothing else.

        For example:

            with table.because(SCORING):
                table.points[seat] += 1
        """
        return _Because(self._sdk, why)

    def create(
        self,
        face: Face,
        zone: Zone[Any],
        why: Why = "",
        *,
        owner: Seat | None = None,
        marks: Mapping[str, object] | None = None,
    ) -> C_co:
        """Put a new card last in a zone. `face` is one of the `pool`, and `marks` are by id."""
        match = self._sdk
        if not isinstance(face, Face):
            raise Mistake("`create` takes a face, such as `table.pool[id]`")
        if owner is not None:
            match.check_seat(owner)
        stored = match.stored_marks(marks) if marks else None
        piece = match.create(face.id, _key(zone), why or match.why, owner=owner or "", marks=stored)
        return cast(C_co, match.by_handle[piece.handle])

    def move(
        self,
        card: Card[Any],
        to: Zone[Any],
        why: Why = "",
        *,
        index: int | None = None,
        marks: Mapping[str, object] | None = None,
        face_up: bool = False,
    ) -> None:
        """Move a card to the end of a zone, or to an `index` in it, where 0 is the top.

        It gets a new handle, and has only the `marks` given, by id: pass `card.marks` to keep
        those it has. It is seen by those who see the zone's faces, or by everyone if `face_up`.
        """
        match, key = self._sdk, _key(to)
        if index is not None and not 0 <= index <= len(to) - (card.zone is to):
            raise Mistake(f"{to!r} has no index {index}; leave it out to put the card last")
        match.move(
            _piece(card, match),
            key,
            why or match.why,
            index=index,
            marks=match.stored_marks(marks) if marks else None,
            seen_by=EVERYONE if face_up else None,
        )

    def deal(self, source: Zone[Any], count: int, to: Zone[Any], why: Why = "") -> list[C_co]:
        """Move cards from the top of a zone, or as many as it has, and return them."""
        _key(source)
        cards = source[: max(count, 0)]
        for card in cards:
            self.move(card, to, why)
        return cards

    def vanish(self, card: Card[Any], why: Why = "") -> None:
        """Take a card, such as a token, off the table for good."""
        self._sdk.vanish(_piece(card, self._sdk), why or self._sdk.why)

    def reveal(self, cards: Iterable[Card[Any]], why: Why = "", *, to: Seat | None = None) -> None:
        """Show cards to everyone, or `to` one seat, until they move or are concealed."""
        match = self._sdk
        pieces = [_piece(card, match) for card in cards]
        match.reveal(pieces, why or match.why, to=only(to) if to else EVERYONE)

    def conceal(self, cards: Iterable[Card[Any]], why: Why = "") -> None:
        """Show cards again only to those who see their zone's faces."""
        match = self._sdk
        match.conceal([_piece(card, match) for card in cards], why or match.why)

    def shuffle(self, zone: Zone[Any], why: Why = "") -> None:
        """Shuffle a zone, with chance that an audit can check."""
        self._sdk.shuffle(_key(zone), why or self._sdk.why)

    def lot(self, among: Sequence[T], why: Why = "") -> T:
        """Pick one thing at random, with chance that an audit can check.

        Everyone learns how many there were, and the position of the one that was picked.
        """
        if not among:
            raise Mistake("a lot needs something to pick; check first that there is")
        return among[self._sdk.lot(len(among), why or self._sdk.why)]

    def announce(
        self,
        term: str,
        why: Why = "",
        *,
        seat: Seat | None = None,
        card: Card[Any] | Face | None = None,
        number: int = 0,
    ) -> None:
        """Say something that changes nothing, in the words of one of the game's terms.

        The term may have the holes `{seat}`, `{card}` and `{number}`. With a `Card`, only those
        who see its face are told. With a `Face`, everyone is.
        """
        match = self._sdk
        piece = card._sdk_piece if isinstance(card, Card) else None
        kind = "" if card is None or isinstance(card, Card) else card.id
        term, why = _known_term(term, match), why or match.why
        match.announce(term, why, seat=seat or "", card=piece, kind=kind, number=number)

    # Asking

    async def ask(
        self,
        seat: Seat,
        offers: Iterable[Offer],
        rule: str = "",
        *,
        prompt: str = "",
        about: Face | None = None,
        on_timeout: str = "",
        timeout_rule: str = "",
    ) -> Move[C_co]:
        """Wait for a seat to make one of the moves on offer: `move = await table.ask(...)`.

        Only the seat sees its offers. Everyone sees who is asked, by which `rule`, with which
        `prompt` and `about` which card. So ask even a seat that can only pass, whenever its hidden
        cards are the reason.

        - `prompt` is one of the game's terms. By default it is the term with the procedure's id,
          if there is one. `about` fills the hole `{card}` in it, and in the offers' labels.
        - `on_timeout` is the kind of move that the seat makes by letting its time run out, by
          `timeout_rule` or else by `rule`. That move must need no picks. Without it, a seat whose
          time runs out is out.
        """
        match = self._sdk
        rule = rule or (match.why if isinstance(match.why, str) else match.why.rule)
        if not prompt:
            procedure = match.table.procedure
            prompt = procedure if procedure in match.definitions.terms else ANY_MOVE
        if about is not None and not isinstance(about, Face):
            raise Mistake("everyone sees what a question is `about`; if they may, pass `card.face`")
        late = _timeout_move(on_timeout, timeout_rule or rule) if on_timeout else None
        card = about.id if about else ""
        question = Question(seat, _known_term(prompt, match), rule, (), card, late)
        return await question.put(offers, about, match.definitions, match.playing)

    # Ending

    def end(self, winner: Seat | None, why: Why = "") -> NoReturn:
        """End the match at once. The others that are playing share second place. None is a draw."""
        self._sdk.end(winner or DRAW, why or self._sdk.why)

    def end_ranked(self, scores: Mapping[Seat, int], why: Why = "") -> NoReturn:
        """End the match at once, with the lowest score first. Equal scores share a place.

        Every seat that is playing needs a score. Those that are out come last.
        """
        self._sdk.end_ranked(cast("Mapping[str, int]", scores), why or self._sdk.why)

    def eliminate(self, seat: Seat, why: Why = "") -> None:
        """Put a seat out by the game's own rule. If one seat is left, it wins at once.

        Otherwise the procedure goes on, and does any tidying up: `Game.seat_out` is not called.
        """
        self._sdk.eliminate(seat, why or self._sdk.why)

    def hold(self, reason: str) -> NoReturn:
        """Undo the move in hand, and hold the match for a judge, as for a loop that has no end."""
        raise Held(reason)

    # For a subclass to override

    def show_derived(self) -> None:
        """Override it to write what follows from the table, such as each unit's current power.

        It is called before each question, so that clients can show those figures.
        """

    def on_change(self, id: str | None) -> None:
        """Override it to forget what you have cached. It must not change the table.

        It is called after each change. `id` is that of the value or mark that changed, as in
        `turn` or `a.life`, and is None when cards were created, moved, shown or shuffled.
        """


class _Because(AbstractContextManager[None]):
    __slots__ = ("_match", "_outer", "_why")

    def __init__(self, match: Match, why: Why) -> None:
        self._match, self._why = match, why

    def __enter__(self) -> None:
        self._outer = self._match.why
        self._match.why = self._why or self._outer

    def __exit__(self, *raised: object) -> None:
        self._match.why = self._outer


@lru_cache(maxsize=256)
def _timeout_move(kind: str, rule: str) -> engine.TimeoutMove:
    return engine.TimeoutMove(engine.Move(kind), rule)


def _known_term(term: str, match: Match) -> str:
    if term not in (terms := match.definitions.terms):
        raise Mistake(f"{unknown('term', term, terms)}; add it to the game's `terms`")
    return term


def _key(zone: Zone[Any]) -> str:
    if type(zone) is not Zone:
        advice = "say whose, as in `hand[seat]`" if isinstance(zone, dict) else "use `table.NAME`"
        raise Mistake(f"expected a zone, not a {type(zone).__name__}; {advice}")
    return zone._key


def _piece(card: Card[Any], match: Match) -> Any:
    if not isinstance(card, Card):
        raise Mistake(f"expected one card, not a {type(card).__name__}")
    if card.handle not in match.by_handle:
        raise Mistake(f"{card!r} has vanished; check with `table.find(card.handle)`")
    return card._sdk_piece
