"""The people at one keyboard, through one match: what each is shown, and when."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Final

from adjudicator import v1 as pb
from adjudicator.cli.play.commands import Command, Commands
from adjudicator.cli.play.keyboard import Keyboard, Quit
from adjudicator.cli.play.match import Match
from adjudicator.cli.play.menu import Menu
from adjudicator.cli.render.transcript import Transcript
from adjudicator.cli.shared import output
from adjudicator.engine.seats import Seat
from adjudicator.engine.text import Language, Text

PASS: Final = pb.Move(kind="pass")
PUBLIC: Final = "spectator"
SEATED: Final = Text(
    "{game}: you are seat {seat}. Type ? for help.", "{game}:あなたは{seat}です。? でヘルプ。"
)
AGREE: Final = Text("Do you agree? Type yes or no", "同意しますか? yes か no と入力")
WAITING: Final = Text("Waiting… (Ctrl-C leaves)", "待機中…(Ctrl-Cで退席)")


class _MovedOn(Exception):
    """A command has changed the match, or found it changed, so the menu is out of date."""


class Session:
    def __init__(
        self, match: Match, people: Sequence[Seat], language: Language, *, auto_pass: bool = False
    ) -> None:
        self._match = match
        self._people = people
        self._language = language
        # For a match that has no standing orders.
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
            view = match.view(self._viewpoint)
            awaited = [seat for seat in view.proposal.awaited if seat in self._people]
            if awaited and view.status == pb.STATUS_RUNNING:
                self._answer(awaited[0], view.proposal.id)
            elif match.asked in self._people:
                with suppress(_MovedOn):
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
        self._turn_to(seat)
        menu = Menu(self._match.names, view, self._keyboard, self._commands(seat, view.step))
        while refusal := self._match.submit(seat, menu.ask()):
            self._transcripts[seat].show_refusal(refusal)
            if self._match.view(seat).step != view.step:
                break
        self._told[seat].clear()

    def _answer(self, seat: Seat, proposal_id: int) -> None:
        self._turn_to(seat)
        while (typed := self._keyboard.read(AGREE.of(self._language))) not in ("yes", "no"):
            pass
        answer = partial(self._match.answer, seat, proposal_id, accept=typed == "yes")
        Commands(self._match, seat, self._language).attempt(answer)

    def _turn_to(self, seat: Seat) -> None:
        if seat != self._viewpoint:
            self._keyboard.hand_over(seat)
            self._viewpoint = seat
            self._greet()
        self._show_news()
        self._show_table()

    def _commands(self, seat: Seat, step: int) -> dict[str, Command]:
        def run(command: Command, words: Sequence[str]) -> None:
            command(words)
            if self._match.view(seat).step != step:
                raise _MovedOn

        def table(_: Sequence[str]) -> None:
            self._match.ask(seat)
            if self._match.view(seat).step == step:
                self._show_table()

        commands = Commands(self._match, seat, self._language).by_name() | {
            "table": table,
            "piles": lambda _: self._show_table(unfold=True),
            "why": lambda _: self._show_rules(),
        }
        return {name: partial(run, command) for name, command in commands.items()}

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
