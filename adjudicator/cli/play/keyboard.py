"""Reading lines from a person, and passing the keyboard to another."""

import io
import sys
import termios
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from adjudicator.cli.shared import output
from adjudicator.engine.seats import Seat
from adjudicator.engine.text import Language, Text

# The screen, and then the lines that have scrolled off it.
CLEAR: Final = "\x1b[H\x1b[2J\x1b[3J"
ERASE_LINE: Final = "\r\x1b[K"
HAND_OVER: Final = Text(
    "Hand the keyboard to {seat}. When only {seat} can see the screen, type {seat}",
    "{seat}に交代してください。{seat}だけが画面を見ている状態で {seat} と入力",
)


class Quit(Exception):
    """The person has left, or the input has ended."""


class Keyboard:
    def __init__(self, language: Language) -> None:
        self.language = language
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")

    def read(self, prompt: str) -> str:
        """A line in lower case, with full-width letters and digits made plain."""
        line = ""
        try:
            output.prompt(f"{prompt}> ")
            # Not `input`: a line editor's history would show one person what the other typed.
            line = sys.stdin.readline() if sys.stdin else ""
        finally:
            if not (line.endswith("\n") and sys.stdin.isatty()):
                output.say(line.strip())
        typed = unicodedata.normalize("NFKC", line).strip().lower()
        if not line or typed == "quit":
            raise Quit
        return typed

    def clear_screen(self) -> None:
        # Even into a pipe, which may well end at a terminal.
        print(CLEAR, end="", flush=True)

    def hand_over(self, seat: Seat) -> None:
        self.clear_screen()
        # Enter alone won't do: one too many from the last person would show this one's cards.
        while self.read(HAND_OVER.fill(seat=seat).of(self.language)) != seat:
            pass

    @contextmanager
    def waiting(self, words: Text) -> Iterator[None]:
        """Says so on a terminal, for as long as it lasts."""
        if not sys.stdout.isatty():
            yield
            return
        try:
            output.prompt(words.of(self.language))
            yield
        finally:
            print(ERASE_LINE, end="", flush=True)
        if sys.stdin and sys.stdin.isatty():
            # What was typed meanwhile must not answer a question that nobody has seen.
            termios.tcflush(sys.stdin, termios.TCIFLUSH)
