"""Updates as lines for people. It reads only a match's pinned definitions, never its code."""

from typing import Final

from adjudicator import v1 as pb
from adjudicator.cli.render.happenings import happening, moment, seconds
from adjudicator.cli.render.table import TableWords
from adjudicator.cli.shared import output
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.legality import prompt_of
from adjudicator.engine.seats import Seat
from adjudicator.engine.text import Language, Text
from adjudicator.record.codec import read_text

REFUSED: Final = Text("refused: {why}", "却下:{why}")
LATE: Final = Text(
    "it arrived {seconds} s after the deadline, {deadline}", "期限({deadline})の{seconds}秒後に到着"
)
TIMED_OUT: Final = Text(
    "entered {seconds} s after the deadline, {deadline}", "期限({deadline})の{seconds}秒後に記録"
)
HELD: Final = Text("The match is held for a judge. {why}", "対戦はジャッジの判断待ち。{why}")
HOLDS: Final = {
    pb.HOLD_FAULT: Text("The rulebook failed.", "ルールの処理に失敗しました。"),
    pb.HOLD_ROUND_LIMIT: Text("The round's time is up.", "ラウンドの制限時間です。"),
    pb.HOLD_LATE: Text("A seat ran out of time.", "対戦者が時間切れです。"),
    pb.HOLD_ENTRY_LIMIT: Text("The log is at its limit.", "記録が上限に達しました。"),
}
PAUSED: Final = Text("The match is paused.", "対戦は中断されています。")
CALLING: Final = Text("{seat} is calling a judge.", "{seat}がジャッジを呼んでいます。")
WAITING: Final = Text("Waiting for {seat}: {prompt}", "{seat}の判断待ち:{prompt}")
DEADLINE: Final = Text("Deadline: {deadline}", "期限:{deadline}")
RESULT: Final = Text("Result: {result}", "結果:{result}")
# How a move is refused when a time-out has come before it.
TOO_LATE: Final = ("match.stale_decision", "match.over", "match.held")
INDENT: Final = " " * 7


class Transcript:
    def __init__(self, definitions: Definitions, language: Language) -> None:
        self._definitions = definitions
        self._language = language
        self._words = TableWords(definitions, language)
        self._previous = pb.Update()
        self._date = ""
        # The deadline that each seat last missed, until it next moves or play is taken back.
        self._missed: dict[Seat, int] = {}

    def show(self, update: pb.Update) -> None:
        # First, since the facts of a rewind use handles that only its table explains.
        table = self._words.table(update.table) if _lays_table_anew(update) else []
        self._show_heading(update)
        if update.HasField("refusal"):
            self._show_refusal(update)
        elif update.HasField("timeout"):
            self._show_lateness(TIMED_OUT, update, update.timeout.due)
        for line in self._words.changes(update.facts):
            output.say(INDENT + line)
        for went in self._out_without_a_fact(update):
            output.say(INDENT + self._words.seat_out(went))
        for line in table:
            output.say(f"{INDENT}| {line}", "cyan")
        if update.status == pb.STATUS_HELD and (update.fault or update.hold != self._previous.hold):
            self._say(_held(update), "yellow", INDENT)
        self._note_deadlines(update)
        self._previous = update

    def show_standing(self, update: pb.Update) -> None:
        """The table in an update that has one, and how the match stands."""
        output.say()
        if not (update is self._previous and _lays_table_anew(update)):
            for line in self._words.table(update.table):
                output.say(f"  {line}")
        if update.HasField("result"):
            self._say(RESULT.fill(result=self._words.result(update.result)))
        else:
            for went in update.out:
                output.say(self._words.seat_out(went))
        if update.status in (pb.STATUS_PAUSED, pb.STATUS_HELD):
            self._say(PAUSED if update.status == pb.STATUS_PAUSED else _held(update), "yellow")
        for seat in update.calling:
            self._say(CALLING.fill(seat=seat), "yellow")
        if update.HasField("decision"):
            prompt = prompt_of(self._definitions, update.decision.kind, update.decision.card)
            self._say(WAITING.fill(seat=update.decision.seat, prompt=prompt))
        if update.HasField("deadline"):
            self._say(DEADLINE.fill(deadline=moment(update.deadline.ToMicroseconds())))

    def _out_without_a_fact(self, update: pb.Update) -> list[pb.SeatOut]:
        """Before play and in a held match, a seat is out before the table shows it."""
        told = [*self._previous.out, *(fact.went_out for fact in update.facts)]
        return [went for went in update.out if all(went.seat != each.seat for each in told)]

    def _say(self, text: Text, style: str = "", indent: str = "") -> None:
        output.say(indent + text.of(self._language).rstrip(), style)

    def _show_heading(self, update: pb.Update) -> None:
        if update.HasField("move"):
            heading = f"{update.seat}: {self._words.move(update)}"
        else:
            heading = happening(update, self._previous.decision.seat).of(self._language)
        when = ""
        if update.HasField("time") and (heading or update.fault):
            date, time = moment(update.time.ToMicroseconds(), with_date=True).split()
            if date != self._date:
                output.say(INDENT + date, "dim")
            self._date, when = date, f"{time}  "
        if when or heading:
            output.say(f"{update.step:>5}  {when}{heading}", "bold")

    def _show_refusal(self, update: pb.Update) -> None:
        refusal = update.refusal
        why = REFUSED.fill(why=read_text(refusal.message)).of(self._language)
        output.say(f"{INDENT}{why} [{refusal.rule}]", "red")
        if rule := self._definitions.rules.get(refusal.rule):
            output.say(INDENT + getattr(rule, self._language), "red")
        if refusal.rule in TOO_LATE and update.seat in self._missed:
            self._show_lateness(LATE, update, self._missed[update.seat])

    def _show_lateness(self, words: Text, update: pb.Update, deadline: int) -> None:
        if (late := update.time.ToMicroseconds() - deadline) >= 0:
            filled = words.fill(seconds=seconds(late), deadline=moment(deadline))
            self._say(filled, "yellow", INDENT)

    def _note_deadlines(self, update: pb.Update) -> None:
        if update.HasField("timeout"):
            own = update.timeout.timer == pb.Timeout.TIMER_DECISION
            late = [self._previous.decision.seat] if own else self._definitions.seats
            self._missed.update(dict.fromkeys(late, update.timeout.due))
        elif update.HasField("move") and not update.HasField("refusal"):
            self._missed.pop(update.seat, None)
        elif _lays_table_anew(update):
            self._missed.clear()


def _lays_table_anew(update: pb.Update) -> bool:
    revises = update.act.WhichOneof("kind") in ("rewind", "correct", "release_hold")
    return revises and update.HasField("table")


def _held(update: pb.Update) -> Text:
    return HELD.fill(why=update.fault or HOLDS.get(update.hold, ""))
