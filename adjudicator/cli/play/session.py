"""The people at one keyboard, through one match: what each is shown, and when."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final, Protocol

from adjudicator import v1 as pb
from adjudicator.cli.play.keyboard import Keyboard, Quit
from adjudicator.cli.play.menu import Menu
from adjudicator.cli.render.transcript import Transcript
from adjudicator.cli.shared import output
from adjudicator.engine.seats import Seat
from adjudicator.engine.text import Language, Text
from adjudicator.wording.names import Names

PASS: Final = pb.Move(kind="pass")
PUBLIC: Final = "spectator"
SEATED: Final = Text(
    "{game}: you are seat {seat}. Type ? for help.", "{game}:あなたは{seat}です。? でヘルプ。"
)
WAITING: Final = Text("Waiting… (Ctrl-C leaves)", "待機中…(Ctrl-Cで退席)")


class Match(Protocol):
    """A match as a client knows it, wherever it is ruled."""

    names: Names

    @property
    def over(self) -> bool: ...

    @property
    def asked(self) -> Seat:
        """The seat that can move now, if one can."""

    def view(self, viewpoint: str) -> pb.View: ...

    def news(self, viewpoint: str) -> Iterator[pb.Update]:
        """The steps that this viewpoint has yet to be told of."""

    def wait(self) -> None:
        """Let one step be made by someone who is not at this keyboard."""

    def submit(self, seat: Seat, move: pb.Move) -> pb.Refusal | None: ...


class Session:
    def __init__(
        self, match: Match, people: Sequence[Seat], language: Language, *, auto_pass: bool
    ) -> None:
        self._match = match
        self._people = people
        self._language = language
        self._auto_pass = auto_pass
        self._keyboard = Keyboard(language)
        # One each, since a transcript remembers the cards that it has seen.
        self._transcripts = {
            viewpoint: Transcript(match.names, language, viewpoint, fold=True)
            for viewpoint in (*people, PUBLIC)
        }
        # What each viewpoint was last told, for `why`.
        self._told: dict[str, list[pb.Update]] = {each: [] for each in self._transcripts}
        self._shared = len(people) > 1
        # Whose eyes the screen is for.
        self._viewpoint = PUBLIC if self._shared else people[0]

    def play(self) -> None:
        try:
            if not self._shared:
                self._greet()
            self._play_out()
        except Quit:
            return
        if self._shared:
            self._keyboard.clear_screen()
            self._viewpoint = PUBLIC
        self._show_news()
        self._show_table()

    def _play_out(self) -> None:
        match = self._match
        while not match.over:
            if not self._shared:
                self._show_news()
            if match.asked in self._people:
                self._decide(match.asked)
            else:
                with self._keyboard.waiting(WAITING):
                    match.wait()

    def _decide(self, seat: Seat) -> None:
        view = self._match.view(seat)
        offered = [(option.default_move, bool(option.slots)) for option in view.decision.options]
        if self._auto_pass and offered == [(PASS, False)]:
            self._match.submit(seat, PASS)
            return
        if seat != self._viewpoint:
            self._keyboard.hand_over(seat)
            self._viewpoint = seat
            self._greet()
        self._show_news()
        self._show_table()
        menu = Menu(self._match.names, view, self._keyboard, self._commands())
        while refusal := self._match.submit(seat, menu.ask()):
            self._transcripts[seat].show_refusal(refusal)
            if self._match.view(seat).step != view.step:
                break
        self._told[seat].clear()

    def _commands(self) -> dict[str, Callable[[], None]]:
        unfolded = partial(self._show_table, unfold=True)
        return {"table": self._show_table, "piles": unfolded, "why": self._show_rules}

    def _greet(self) -> None:
        seated = SEATED.fill(game=self._match.names.definitions.title, seat=self._viewpoint)
        output.say(seated.of(self._language), "bold")

    def _show_news(self) -> None:
        for update in self._match.news(self._viewpoint):
            self._transcripts[self._viewpoint].show(update, cite=False)
            self._told[self._viewpoint].append(update)

    def _show_rules(self) -> None:
        for update in self._told[self._viewpoint]:
            if update.HasField("wording"):
                self._transcripts[self._viewpoint].show(update)

    def _show_table(self, *, unfold: bool = False) -> None:
        view = self._match.view(self._viewpoint)
        # The menu puts the question.
        fields = {field.name: value for field, value in view.ListFields()}
        fields.pop("decision", None)
        self._transcripts[self._viewpoint].show_standing(pb.Update(**fields), unfold=unfold)
