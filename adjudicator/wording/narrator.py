"""Words one viewer's updates, one after another."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine.facts import Fact
from adjudicator.engine.legality import prompt_of
from adjudicator.engine.seats import JUDGE, Seat, Viewer, only
from adjudicator.engine.text import Text
from adjudicator.record.codec import facts_of, read_value, write_text
from adjudicator.record.match_log import MatchLog
from adjudicator.referee import views
from adjudicator.wording import orders, proposals, states
from adjudicator.wording.changes import Changes, Line
from adjudicator.wording.choices import Choices
from adjudicator.wording.happenings import happening, seconds
from adjudicator.wording.marks import marks_of, value_words
from adjudicator.wording.moves import move_words
from adjudicator.wording.names import Names, labelled, noted, same
from adjudicator.wording.public_picks import public_move
from adjudicator.wording.seen_cards import SeenCards, words_in

WAITING: Final = Text("Waiting for {seat}", "{seat}の判断待ち")
LATE: Final = Text("it arrived {seconds} s after the deadline", "期限の{seconds}秒後に到着")
TIMED_OUT: Final = Text("entered {seconds} s after the deadline", "期限の{seconds}秒後に記録")
# How a move is refused when a time-out has come before it.
TOO_LATE: Final = ("match.stale_decision", "match.over", "match.held")


class Narrator:
    """Give it every update from the first, or from one that has the whole table."""

    def __init__(self, names: Names, viewer: Viewer = JUDGE) -> None:
        self._names = names
        self._viewer = viewer
        self._cards = SeenCards(names)
        # As they were after the last update.
        self._asked: Seat = ""
        self._about = ""
        self._out: set[Seat] = set()
        # The deadline that each seat last missed, until it next moves or play is taken back.
        self._missed: dict[Seat, int] = {}

    @classmethod
    def after(cls, step: int, match_log: MatchLog, names: Names, viewer: Viewer) -> "Narrator":
        """For a viewer who already has the updates up to a step."""
        narrator, definitions = cls(names, viewer), names.definitions
        if step:
            standing = match_log.entry_at(step).outcome.standing
            views.write_table(
                table := pb.Table(), match_log.table(definitions, step), definitions, viewer
            )
            narrator._cards.lay_out(table)
            narrator._about = standing.decision.card
            narrator._asked, narrator._out = standing.decision.seat, {w.seat for w in standing.out}
        return narrator

    def word_entry(self, update: pb.Update, entry: pb.Entry, facts: Sequence[Fact]) -> pb.Wording:
        """With the update's entry at hand, another seat's move names the cards that it showed."""
        if not update.HasField("move") or self._viewer & only(update.seat):
            return self.word(update)
        sent = entry.submission.move
        # A game that has words for a move with no picks has made that much public.
        if not sent.picks and f"{sent.kind}.none" in self._names.terms:
            return self._word(update, sent, whole=True)
        about = self._about, update.decision.card
        shown = public_move(sent, update.seat, facts, self._viewer, self._cards, about)
        return self._word(update, shown, whole=False)

    def word(self, update: pb.Update) -> pb.Wording:
        whole = not update.HasField("move") or bool(self._viewer & only(update.seat))
        return self._word(update, update.move, whole=whole)

    def headings(self, moves: Iterable[pb.SeatMove], outcome: pb.Update) -> list[Text]:
        """For moves whose facts come all together, in one update."""
        self._cards.begin(outcome)
        return [self._heading(outcome, each.seat, each.move, whole=True) for each in moves]

    def _heading(self, update: pb.Update, seat: Seat, move: pb.Move, *, whole: bool) -> Text:
        return labelled(same(seat), move_words(seat, move, update.facts, self._cards, whole=whole))

    def _word(self, update: pb.Update, move: pb.Move, *, whole: bool) -> pb.Wording:
        wording, cards = pb.Wording(), self._cards
        cards.begin(update)
        if update.HasField("move"):
            made = self._heading(update, update.seat, move, whole=whole)
            by_order = orders.BY_ORDER.get(update.by_order)
            write_text(wording.heading, noted(made, [by_order]) if by_order else made)
        elif heading := happening(update, self._asked, self._names):
            write_text(wording.heading, heading)
        for line in (*Changes(cards).lines(update.facts), *self._out_without_a_fact(update)):
            _write_line(wording.lines.add(), line)
        cards.forget_elsewhere()
        if update.HasField("table"):
            cards.lay_out(update.table)
        self._write_marks(wording, update)
        self._write_values(wording, update)
        self._write_standing(wording, update)
        self._write_lateness(wording, update)
        if not (update.HasField("refusal") or update.look):
            self._about = update.decision.card
            self._asked, self._out = update.decision.seat, {went.seat for went in update.out}
        return wording

    def _out_without_a_fact(self, update: pb.Update) -> list[Line]:
        """Before play and in a held match, a seat is out before the table shows it."""
        if not update.WhichOneof("happening"):
            return []
        told = self._out | {fact.went_out.seat for fact in update.facts}
        return [Line(states.seat_out(went)) for went in update.out if went.seat not in told]

    def _write_marks(self, wording: pb.Wording, update: pb.Update) -> None:
        cards, facts = self._cards, update.facts
        changed = {fact.set.handle for fact in facts}
        left = {h for fact in facts for h in (fact.moved.handle, fact.revealed.handle) if h}
        for fact in facts:
            changed.update(each.card.handle for each in (fact.moved, fact.created, fact.revealed))
        for handle, card in cards.on_table.items():
            stale = left and card.marks and not left.isdisjoint(words_in((*card.marks.values(),)))
            if handle in changed or stale or update.HasField("table"):
                marks = list(marks_of(card, cards))
                if marks or any(fact.set.handle == handle for fact in facts):
                    worded = wording.cards[handle]
                    for mark in marks:
                        write_text((into := worded.marks.add(id=mark.id)).text, mark.text)
                        write_text(into.brief, mark.brief)

    def _write_values(self, wording: pb.Wording, update: pb.Update) -> None:
        changes = (fact.set for fact in update.facts if fact.HasField("set"))
        values = {change.key: change.value for change in changes if not change.handle}
        for key, value in (update.table.values if update.HasField("table") else values).items():
            if not (spec := self._names.definitions.value_spec(key)).quiet:
                write_text(wording.values[key], value_words(spec, read_value(value), self._cards))

    def _write_standing(self, wording: pb.Wording, update: pb.Update) -> None:
        definitions, decision = self._names.definitions, update.decision
        write_text(wording.state, states.state(update))
        for went in update.out:
            write_text(wording.out[went.seat], states.seat_out(went))
        for fact in update.facts:
            if fact.HasField("ended") and (rule := definitions.rules.get(fact.rule)):
                _write_line(wording.outcome, Line(Text(rule.en, rule.ja), fact.rule, fact.source))
        if update.HasField("proposal"):
            write_text(wording.proposal, proposals.open_proposal(update.proposal))
        if update.HasField("decision"):
            prompt = prompt_of(definitions, decision.kind, decision.card)
            write_text(wording.waiting, labelled(WAITING.fill(seat=decision.seat), prompt))
            Choices(self._cards, decision.seat).write(wording, decision.options)

    def _write_lateness(self, wording: pb.Wording, update: pb.Update) -> None:
        words, deadline = LATE, None
        if update.HasField("timeout"):
            words, deadline = TIMED_OUT, update.timeout.due
            own = update.timeout.timer == pb.Timeout.TIMER_DECISION
            late_seats = [self._asked] if own else self._names.definitions.seats
            self._missed.update(dict.fromkeys(late_seats, deadline))
        elif update.HasField("refusal"):
            deadline = self._missed.get(update.seat) if update.refusal.rule in TOO_LATE else None
        elif update.HasField("move"):
            self._missed.pop(update.seat, None)
        elif lays_table_anew(update):
            self._missed.clear()
        if deadline is not None and (late := update.time.ToMicroseconds() - deadline) >= 0:
            write_text(wording.lateness, words.fill(seconds=seconds(late)))
            wording.missed_deadline.FromMicroseconds(deadline)


def lays_table_anew(update: pb.Update) -> bool:
    revises = update.act.WhichOneof("kind") in ("rewind", "correct", "release_hold")
    return (revises or proposals.is_take_back(update)) and update.HasField("table")


def worded_replay(
    match_log: MatchLog, names: Names, viewer: Viewer, to_step: int | None = None
) -> Iterator[pb.Update]:
    """As `views.replay`, with each update's `wording`."""
    narrator = Narrator(names, viewer)

    def worded(update: pb.Update) -> pb.Update:
        if update.HasField("move") and not viewer & only(update.seat):
            entry = match_log.entry_at(update.step)
            update.wording.CopyFrom(narrator.word_entry(update, entry, facts_of(entry)))
        else:
            update.wording.CopyFrom(narrator.word(update))
        return update

    return map(worded, views.replay(match_log, names.definitions, viewer, to_step))


def _write_line(into: pb.Wording.Line, line: Line) -> None:
    into.rule, into.source = line.rule, line.source
    write_text(into.text, line.text)
