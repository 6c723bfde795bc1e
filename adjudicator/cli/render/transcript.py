"""Prints updates and tables for people. The sentences come from `adjudicator.wording`."""

from datetime import UTC, datetime, timedelta
from typing import Final

from adjudicator import v1 as pb
from adjudicator.cli.render.board import BoardText
from adjudicator.cli.shared import output
from adjudicator.engine.seats import VIEWPOINTS
from adjudicator.engine.text import Language, Text
from adjudicator.record.codec import read_text
from adjudicator.wording.names import Names, labelled, same
from adjudicator.wording.narrator import Narrator, lays_table_anew

REFUSED: Final = Text("refused: {why}", "却下:{why}")
LATE: Final = Text("{lateness}, {deadline}", "{lateness}(期限:{deadline})")
CALLING: Final = Text("{seat} is calling a judge.", "{seat}がジャッジを呼んでいます。")
DEADLINE: Final = Text("Deadline: {deadline}", "期限:{deadline}")
RESULT: Final = Text("Result: {result}", "結果:{result}")
STOPPED: Final = Text("The match is {state}.", "対戦は{state}。")
INDENT: Final = " " * 7


class Transcript:
    def __init__(
        self, names: Names, language: Language, viewpoint: str = "judge", *, fold: bool = False
    ) -> None:
        self._names = names
        self._language = language
        self._viewpoint = viewpoint
        self._fold = fold
        self._narrator = Narrator(names, VIEWPOINTS[viewpoint])
        self._previous = pb.Update()
        self._date = ""

    def show(self, update: pb.Update, *, cite: bool = True) -> None:
        """Give it every update from the first, unless they all have their `wording`."""
        wording = update.wording if update.HasField("wording") else self._narrator.word(update)
        self._show_heading(update, wording)
        if update.HasField("refusal"):
            self.show_refusal(update.refusal, INDENT)
        if wording.HasField("lateness"):
            deadline = moment(wording.missed_deadline.ToMicroseconds())
            late = LATE.fill(deadline=deadline, lateness=read_text(wording.lateness))
            self._say(late, "yellow", INDENT)
        for line in wording.lines:
            output.say(INDENT + self.line(line, cite=cite))
        if wording.HasField("outcome") and not cite:
            self._say(read_text(wording.outcome.text), indent=INDENT)
        for row in self._board(update.table, self._fold) if lays_table_anew(update) else ():
            output.say(f"{INDENT}| {row}", "cyan")
        if update.status == pb.STATUS_HELD and (update.fault or update.hold != self._previous.hold):
            self._say(_stopped(update, wording), "yellow", INDENT)
        self._previous = update

    def line(self, line: pb.Wording.Line, *, cite: bool = True) -> str:
        """With the card that caused it, and if `cite` the rule's id."""
        words = read_text(line.text).of(self._language)
        source = self._names.card(line.source).of(self._language) if line.source else ""
        if cite and line.rule:
            return f"{words}  [{f'{line.rule} {source}'.rstrip()}]"
        return words if source in words else f"{words}  ← {source}"

    def show_standing(self, update: pb.Update, *, unfold: bool = False) -> None:
        """The table in an update that has one, and how the match stands."""
        output.say()
        if not (update is self._previous and lays_table_anew(update)):
            for row in self._board(update.table, self._fold and not unfold):
                output.say(f"  {row}")
        standing = {f.name: value for f, value in update.ListFields() if f.name in _STANDING}
        wording = Narrator(self._names).word(pb.Update(**standing))
        if update.HasField("result"):
            self._say(RESULT.fill(result=read_text(wording.state)))
        else:
            for went in update.out:
                self._say(read_text(wording.out[went.seat]))
        if update.status in (pb.STATUS_PAUSED, pb.STATUS_HELD):
            self._say(_stopped(update, wording), "yellow")
        for seat in update.calling:
            self._say(CALLING.fill(seat=seat), "yellow")
        if wording.HasField("proposal"):
            self._say(read_text(wording.proposal), "yellow")
        if wording.HasField("waiting"):
            self._say(read_text(wording.waiting))
        if update.HasField("deadline"):
            self._say(DEADLINE.fill(deadline=moment(update.deadline.ToMicroseconds())))

    def show_refusal(self, refusal: pb.Refusal, indent: str = "") -> None:
        why = REFUSED.fill(why=read_text(refusal.message)).of(self._language)
        output.say(f"{indent}{why} [{refusal.rule}]", "red")
        if rule := self._names.definitions.rules.get(refusal.rule):
            output.say(indent + getattr(rule, self._language), "red")

    def _board(self, table: pb.Table, fold: bool) -> list[str]:
        board = BoardText(self._names, table, self._language, near=self._viewpoint, fold=fold)
        return list(board.lines())

    def _say(self, text: Text, style: str = "", indent: str = "") -> None:
        output.say(indent + text.of(self._language).rstrip(), style)

    def _show_heading(self, update: pb.Update, wording: pb.Wording) -> None:
        words, when = read_text(wording.heading), ""
        if quote := update.call.message or update.act.reason:
            words = labelled(words, same(quote))
        heading = words.of(self._language)
        if update.HasField("time") and (heading or update.fault):
            date, time = moment(update.time.ToMicroseconds(), with_date=True).split()
            if date != self._date:
                output.say(INDENT + date, "dim")
            self._date, when = date, f"{time}  "
        if when or heading:
            output.say(f"{update.step:>5}  {when}{heading}", "bold")


_STANDING: Final = ("status", "hold", "result", "out", "decision", "proposal")


def moment(microseconds: int, *, with_date: bool = False) -> str:
    """In the reader's time zone, which it states."""
    when = datetime.fromtimestamp(0, UTC) + timedelta(microseconds=microseconds)
    written = when.astimezone().isoformat(" ", "milliseconds")
    return written if with_date else written.partition(" ")[2]


def _stopped(update: pb.Update, wording: pb.Wording) -> Text:
    words = STOPPED.fill(state=read_text(wording.state))
    return Text(f"{words.en} {update.fault}", f"{words.ja}{update.fault}")
