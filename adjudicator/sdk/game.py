"""A game: its table, its rules, its kinds of move and its procedures."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from inspect import iscoroutinefunction
from typing import Any, Final, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from adjudicator.engine.decisions import CONCEDE, TIME_UP, TIMEOUT
from adjudicator.engine.seats import ALL_SEATS
from adjudicator.sdk.cards import Face
from adjudicator.sdk.decks import Deck
from adjudicator.sdk.fields import Words
from adjudicator.sdk.layout import Layout
from adjudicator.sdk.mistakes import here, wrong_declaration
from adjudicator.sdk.offers import Refusal
from adjudicator.sdk.state import Seat
from adjudicator.sdk.table import Table

FROM_POSITION: Final = "from_position"
POSITION_RULE: Final = "match.position"

T = TypeVar("T", bound=Table[Any])
U = TypeVar("U", bound=Table[Any])
Body: TypeAlias = Callable[[T], str | Awaitable[str]]
DeckCheck = TypeVar("DeckCheck", bound=Callable[[Deck[Any]], Iterable[Refusal]])


class Registered(NamedTuple):
    """One of a game's functions, the rule that it cites, and the line that registered it."""

    function: Callable[..., Any]
    rule: str
    line: str
    # What else its decorator was given.
    settings: tuple[Any, ...] = ()


@dataclass
class Parts:
    """What one edition declares. An earlier one has only what differs."""

    edition: str
    since: str
    layout: Layout
    line: str = field(default_factory=here)
    rules: dict[str, dict[str, object]] = field(default_factory=dict)
    moves: dict[str, dict[str, object]] = field(default_factory=dict)
    procedures: dict[str, Registered] = field(default_factory=dict)
    # The functions that a game has one of at most, by the name of their decorator.
    hooks: dict[str, Registered] = field(default_factory=dict)
    start: str = ""
    # What differed in each earlier revision, by its number.
    revisions: dict[int, "Parts"] = field(default_factory=dict)
    disclosing_rules: list[str] = field(default_factory=list)


class Game(Generic[T]):
    """A game, which its package names in the entry-point group `adjudicator.games`.

        game = sdk.Game("eights", Table, title="Crazy Eights", seats=range(2, 7), cards=CARDS)

    - `id` is what commands call it, and is the entry point's name.
    - `table` is its subclass of `Table`.
    - `title` is what players call it.
    - `seats` is how many play: a number or a range, within two to six.
    - `cards` gives faces by the names of their cards. `Face.id` says which id each gets.
    - `terms` gives words by id, for prompts, announcements, slots and the choices of values.
    - `edition` names this version of the publisher's rules, and `since` is the day from which it
      is in force, as YYYY-MM-DD. See `earlier_edition`.
    - `revision` goes up by one when you correct a ruling of your own. See `earlier_revision`.

    **Data files.** A larger game keeps its data in files beside its code. All are optional, and
    what they hold is added to what the code declares.

    - `rules.yaml` lists rules, each with its `id`, its words as `en`, and perhaps `ja`, `clause`
      and `source`.
    - `cards.yaml` and `cards/*.yaml` list cards, each with its `name` and its face's fields.
    - `game.yaml` may have `title`, `credit`, `moves`, `terms`, `board`, `deck_sections`,
      `decision_seconds`, `move_cap` and `card_origin`.
    - `decks/*.txt` are deck lists, and `cases/*.yaml` are cases.

    **Languages.** English alone is enough. Wherever words are wanted, give a string, or a `Text`
    with both English and Japanese. The file `locale/ja.yaml` translates the strings: it maps each
    English one to its Japanese, with the same `{holes}`. It does not translate the names of cards.
    """

    id: str
    """What commands call it."""

    def __init__(
        self,
        id: str,
        table: type[T],
        *,
        title: Words = "",
        seats: int | range = 2,
        cards: Mapping[str, Face] | None = None,
        terms: Mapping[str, Words] | None = None,
        edition: str = "1",
        since: str = "",
        revision: int = 1,
    ) -> None:
        counts = [seats] if isinstance(seats, int) else list(seats)
        in_a_row = counts and counts == list(range(counts[0], counts[-1] + 1))
        if not (in_a_row and counts[0] >= 2 and counts[-1] <= len(ALL_SEATS)):
            raise wrong_declaration("`seats` is from 2 to 6, such as 4 or range(2, 7)")
        if type(revision) is not int or revision < 1:
            raise wrong_declaration("`revision` is a whole number, from 1")
        self.id, self._revision = id, revision
        self._title, self._seats = title, counts
        self._cards, self._terms = dict(cards or {}), dict(terms or {})
        self._parts = Parts(edition, since, Layout(table, Table))
        # Shared by every edition, as is the next. The stops are under "stops".
        self._priority: dict[str, Any] = {}
        # The newest comes first.
        self._editions = [self._parts]
        for name, face in self._cards.items():
            if not isinstance(face, self._parts.layout.face):
                wanted = self._parts.layout.face.__name__
                raise wrong_declaration(f"make the card {name!r} a {wanted}, as the Table says")

    def rule(self, id: str, words: Words, *, clause: str = "", ruling: bool = False) -> str:
        """Declare a rule, and return its id. Every change and every refusal cites one.

        `clause` is its number in the published rules. `ruling` marks it as your own decision,
        where those rules are silent.
        """
        en, ja = (words, None) if isinstance(words, str) else words
        rule = {"id": id, "en": en, "clause": clause, "source": "ruling" if ruling else "text"}
        _add(self._parts.rules, "rule", id, {**rule, "ja": ja} if ja else dict(rule))
        return id

    def discloses(self, rule: str) -> None:
        """Say that a rule tells the players something of cards that they have not seen.

        "Whoever holds the two of clubs leads" is such a rule. `check-game` takes any other
        dependence on unseen cards for a leak. It changes nothing in a match.
        """
        self._parts.disclosing_rules.append(rule)

    def move_kind(
        self, kind: str, label: Words = "", *, slots: Sequence[str] = (), plays: bool = False
    ) -> str:
        """Declare a kind of move, and return the kind.

            game.move_kind("play", "Play {card}", slots=["card", "suit"], plays=True)

        `slots` names every part that such a move may have. A case file writes the first one after
        the kind, as in `{play: 8C, suit: hearts}`. `plays` says that the move counts as playing
        the card or cards in its `card` slot, for the figures of a simulation.

        The other seats are told the move's label, but not the words or numbers that were picked.
        To make those public, put them in a value, or `Table.announce` them.
        """
        if kind in (CONCEDE, TIME_UP, TIMEOUT):
            raise wrong_declaration(f"the referee handles {kind!r} itself; leave it out")
        if isinstance(slots, str) or "label" in slots or (plays and "card" not in slots):
            advice = (
                "`slots` is a list of names other than 'label', with 'card' if the move `plays`"
            )
            raise wrong_declaration(advice)
        label = label or kind.replace("_", " ").capitalize()
        _add(self._parts.moves, "move", kind, {"label": label, "slots": [*slots], "plays": plays})
        return kind

    def priority(
        self,
        *prompts: str,
        move: str = "pass",
        turn: str = "turn",
        turn_number: str = "",
        step: str = "",
        stack: str = "",
        stack_mark: str = "",
    ) -> None:
        """Say at which prompts a seat may act or pass, so that its standing orders can pass for it.

            game.priority("act", step="step", stack="stack")

        Each prompt is one of the game's `terms`, as for `Table.ask`. `move` is the kind of move
        that passes. The rest name parts of the table that everyone sees.

        - `turn` is the value that says whose turn it is. A turn ends when that changes, or else
          when `turn_number` does, if you name one.
        - `step` is the value that stops name steps of.
        - `stack` is the zone where cards wait to resolve, with the newest last. Such a card is its
          owner's, unless its mark `stack_mark` names a seat.
        """
        if self._priority:
            raise wrong_declaration("call `priority` once, with all of its prompts")
        self._priority.update(decisions=prompts, move=move, turn=turn, turn_number=turn_number)
        self._priority.update(step=step, stack=stack, stack_mark=stack_mark, stops={}, line=here())

    def stop(
        self,
        id: str,
        label: Words,
        *,
        default: bool = False,
        turn: Literal["any", "own", "other"] = "any",
        stack: Literal["any", "empty", "own", "other"] = "any",
        steps: Sequence[str] = (),
    ) -> None:
        """Declare a moment at which a seat may want priority. With stops, it passes at all others.

            game.stop("main", "Your main step", default=True, turn="own", steps=["main"])
            game.stop("respond", "When another seat plays a card", default=True, stack="other")

        `turn` says whose turn it is, and `stack` whose card is the newest on the stack. A stop can
        look at nothing that is hidden, so a quick pass tells the other seats nothing.
        """
        if not self._priority:
            raise wrong_declaration("call `game.priority` before you declare a stop")
        stop = {"label": label, "default": default, "turn": turn, "stack": stack, "steps": steps}
        _add(self._priority["stops"], "stop", id, stop)

    def procedure(self, rule: str, *, start: bool = False) -> Callable[[Body[T]], Body[T]]:
        """Decorate a function for one paragraph of the rules. It returns the next one's id.

            @game.procedure(DRAWING)
            async def turn(t: Table) -> str:
                move = await t.ask(t.turn, [sdk.offer("draw"), sdk.offer("pass")])
                ...
                return "turn"

        Its id is the function's name. Stored matches hold that id, so never rename it. Its changes
        cite `rule` unless they are told otherwise. A match begins at the one with `start=True`.

        A function that asks is `async`, as is each helper that asks, and is called with `await`.
        Nothing else can be awaited. A match is restored by running its last procedure again, and a
        judge's correction takes effect from there, so start a new one for each turn.
        """
        if not isinstance(rule, str):
            raise wrong_declaration("say which rule it carries out: `@game.procedure(RULE)`")

        def register(function: Body[T]) -> Body[T]:
            parts, id = self._parts, function.__name__
            _add(parts.procedures, "procedure", id, Registered(function, rule, here()))
            if start and parts.start:
                raise wrong_declaration(f"a match already starts at {parts.start}; keep one start")
            parts.start = id if start else parts.start
            return function

        return register

    def position(self, function: Body[T]) -> Body[T]:
        """Decorate the procedure that takes up a table which a case file has laid out.

        It fills in what the case leaves out, raises `BadPosition` for what can't be, and returns
        the id of the next procedure. It also vets a judge's corrections. Without it, a case must
        start from the deal, or name a `procedure` in its position.
        """
        registered = Registered(function, POSITION_RULE, here())
        _add(self._parts.procedures, "procedure", FROM_POSITION, registered)
        return function

    def seat_out(
        self, function: Callable[[T, Seat], str | None]
    ) -> Callable[[T, Seat], str | None]:
        """Decorate the function that tidies up after a seat concedes, times out or is penalised.

        It is called only if two or more seats are left, and the seat is already out of
        `Table.playing`. The procedure that was waiting is dropped, with all its local variables.
        The function may change the table or end the match, but can't ask. It returns the id of the
        next procedure, or None to run the dropped one again from its start.

        Without it, the match ends, and the seats that are left share first place.
        """
        self._add_hook("seat_out", function)
        return function

    def time_up(
        self, procedure: str, *, extra_turns: int = 0
    ) -> Callable[[Callable[[T], None]], Callable[[T], None]]:
        """Decorate the function that ends a match once a tournament round's time is up.

            @game.time_up("turn", extra_turns=3)
            def most_life(t: Table) -> None:
                t.end_ranked({seat: -t.life[seat] for seat in t.playing}, TIME_UP)

        `procedure` is the id of the one that begins a turn or a round. The turn in hand is played
        out, and `extra_turns` more. Then your function is called in place of the next. It can't
        ask, and must end the match.

        Without it, a tournament's match is drawn as soon as the time is up.
        """
        if type(extra_turns) is not int or not 0 <= extra_turns <= 100:
            raise wrong_declaration("`extra_turns` is a whole number from 0 to 100")

        def register(function: Callable[[T], None]) -> Callable[[T], None]:
            self._add_hook("time_up", function, (procedure, extra_turns))
            return function

        return register

    def deck_check(self, function: DeckCheck) -> DeckCheck:
        """Decorate the function that takes a `Deck`, and yields a `Refusal` for each problem.

        A refusal whose part `card` is a face points to that card's lines in the deck list.
        """
        self._add_hook("deck_check", function)
        return function

    def _add_hook(
        self, name: str, function: Callable[..., Any], settings: tuple[Any, ...] = ()
    ) -> None:
        if iscoroutinefunction(function):
            raise wrong_declaration(f"`{name}` can't ask; make it a plain function")
        _add(self._parts.hooks, "function for", name, Registered(function, "", here(), settings))

    def earlier_edition(self, edition: str, table: type[U], *, since: str = "") -> "Game[U]":
        """Declare an edition that came before the game's own, by what differs in it.

        `table` is the game's table, or a subclass that overrides some of its methods. Whatever is
        declared on the result takes the place of the game's own with the same id. So do the rules
        in the file `edition_ID.yaml`, where `{id: ID, absent: true}` drops a rule.

        `since` is the day from which it was in force, and the oldest edition has none.
        """
        if any(edition == each.edition or since == each.since for each in self._editions):
            raise wrong_declaration("give each edition an id and a `since` of its own")
        earlier: Game[Any] = copy(self)
        earlier._parts = Parts(edition, since, Layout(table, Table))
        self._editions.append(earlier._parts)
        return earlier

    def earlier_revision(self, revision: int, table: type[U]) -> "Game[U]":
        """Declare how the game ruled before a correction, by what differed from the next revision.

            first = game.earlier_revision(1, TableOfRevision1)

        An edition is the publisher's change, and a revision is yours. A new match gets the game's
        `revision`, and a stored match is ruled for ever by its own. Declare every earlier one.

        `table` is the game's table, or a subclass that overrides some of its methods. Procedures
        and other functions that are declared on the result take the place of the game's own. Keep
        all rules, moves, zones and values on the game itself, even if only this revision uses them.

        It holds in every edition, except where an earlier edition has its own procedure or method.
        To correct one of those, call this on that edition too.
        """
        if revision not in range(1, self._revision) or revision in self._parts.revisions:
            newest = f"below the game's `revision`, which is {self._revision}"
            raise wrong_declaration(f"give each earlier revision a number of its own, {newest}")
        earlier: Game[Any] = copy(self)
        earlier._parts = Parts(self._parts.edition, self._parts.since, Layout(table, Table))
        self._parts.revisions[revision] = earlier._parts
        return earlier


def _add(declared: dict[str, Any], what: str, id: str, thing: object) -> None:
    if id in declared:
        raise wrong_declaration(f"there is already a {what} {id!r}; rename or remove one")
    declared[id] = thing
