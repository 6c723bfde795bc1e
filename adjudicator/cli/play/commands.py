"""What a person can type in place of a move: orders, proposals, deck lists and who is there."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final

from adjudicator import v1 as pb
from adjudicator.cli.play.match import Match, TurnedDown
from adjudicator.cli.shared import output
from adjudicator.engine.seats import Seat
from adjudicator.engine.text import Language, Text
from adjudicator.referee.orders import is_chosen

Command = Callable[[Sequence[str]], None]

HELP: Final = {
    "stops": Text(
        "list the moments to be asked at; then `stops default`, `stops ID…` or `stops off`",
        "停止する場面の一覧。変更は stops default、stops ID…、stops off",
    ),
    "auto": Text(
        "`auto on` makes your only legal move, which an opponent can notice; `auto off`",
        "auto on で唯一の手を自動で行う(相手に気づかれうる)。解除は auto off",
    ),
    "resolve": Text("pass until all that is waiting has resolved", "すべて解決するまでパスする"),
    "skip": Text("pass until the turn ends", "ターン終了までパスする"),
    "draw": Text("offer a draw", "引き分けを提案する"),
    "undo": Text("ask to take your last move back", "直前の自分の手の巻き戻しを頼む"),
    "withdraw": Text("withdraw your offer or request", "自分の提案を取り下げる"),
    "deck": Text(
        "list your deck; `deck b` if lists are open", "デッキリスト。公開制なら deck b も可"
    ),
    "who": Text("say who is connected", "接続している対戦者を表示する"),
}
NOT_NOW: Final = Text("That can't be done: {why}.", "実行できません:{why}")
TOO_OLD: Final = Text(
    "That can't be done in a match that was begun by release 1.0.0.",
    "リリース1.0.0で始まった対戦では実行できません。",
)
IN_TOURNAMENT: Final = Text(
    "No move is taken back in a tournament. Call a judge.",
    "大会では手を戻せません。ジャッジを呼んでください。",
)
NO_STOPS: Final = Text("This game has no stops.", "このゲームに停止の設定はありません。")
ALWAYS_ASKED: Final = Text(
    "Stops are off: you are always asked.", "停止の設定なし:毎回確認します。"
)
ON_OR_OFF: Final = Text("Type `auto on` or `auto off`.", "auto on か auto off と入力してください。")
NO_DECK: Final = Text(
    "There is no deck list of {seat}'s that you may read.",
    "読める{seat}のデッキリストはありません。",
)
STILL_ASKED: Final = Text("That does not answer this question.", "この問いには回答が必要です。")
NO_PROPOSAL: Final = Text("You have no proposal open.", "取り下げる提案はありません。")
CONNECTED: Final = Text("{seat} is connected.", "{seat}は接続中です。")
AWAY: Final = Text("{seat} is not connected.", "{seat}は接続していません。")


def stops_named(words: Sequence[str]) -> pb.Orders.Stops | None:
    if list(words) == ["off"]:
        return None
    ids = dict.fromkeys(word for word in words if word not in ("default", "none"))
    return pb.Orders.Stops(defaults="default" in words, ids=ids)


def change_orders(match: Match, seat: Seat, **changes: Any) -> None:
    """The seat's other orders stay."""
    kept = {field.name: value for field, value in match.ask(seat).orders[seat].ListFields()}
    match.set_orders(seat, pb.Orders(**(kept | changes)))


class Commands:
    def __init__(self, match: Match, seat: Seat, language: Language) -> None:
        self._match = match
        self._seat = seat
        self._language = language

    def by_name(self) -> dict[str, Command]:
        return {
            "stops": self._stops,
            "auto": self._auto,
            "resolve": lambda _: self._pass_until(pb.PASS_UNTIL_STACK_EMPTY),
            "skip": lambda _: self._pass_until(pb.PASS_UNTIL_TURN_ENDS),
            "draw": partial(self._propose, pb.PROPOSAL_KIND_DRAW),
            "undo": partial(self._propose, pb.PROPOSAL_KIND_TAKE_BACK),
            "withdraw": self._withdraw,
            "deck": self._deck,
            "who": self._who,
        }

    def attempt(self, action: Callable[[], None]) -> None:
        try:
            action()
        except TurnedDown as why:
            self._say(NOT_NOW.fill(why=str(why)), "yellow")

    def _stops(self, words: Sequence[str]) -> None:
        priority = self._match.names.definitions.priority
        if not self._match.info.standing_orders or priority is None:
            self._say(NO_STOPS if self._match.info.standing_orders else TOO_OLD, "yellow")
            return
        if words:
            self._order(stops=stops_named(words))
        orders = self._match.ask(self._seat).orders[self._seat]
        if not orders.HasField("stops"):
            self._say(ALWAYS_ASKED)
        for id, stop in priority.stops.items():
            tick = "x" if is_chosen(id, stop, orders) else " "
            usual = " (default)" if stop.default else ""
            output.say(f"  [{tick}] {id + usual:24}{stop.label.of(self._language)}")

    def _auto(self, words: Sequence[str]) -> None:
        if list(words) in (["on"], ["off"]):
            self._order(forced=words[0] == "on")
        else:
            self._say(ON_OR_OFF, "yellow")

    def _order(self, **changes: object) -> None:
        if not self._match.info.standing_orders:
            self._say(TOO_OLD, "yellow")
        else:
            self.attempt(lambda: change_orders(self._match, self._seat, **changes))

    def _pass_until(self, until: pb.PassUntil.ValueType) -> None:
        match, seat, priority = self._match, self._seat, self._match.names.definitions.priority
        shown = match.view(seat)
        match.ask(seat)
        # Nothing is passed that the person has not seen.
        if match.view(seat).step != shown.step:
            return
        self._order(pass_until=until)
        in_force = match.ask(seat).orders[seat].pass_until
        if match.view(seat).step != shown.step:
            return
        if in_force and priority and shown.decision.kind in priority.decisions:
            # No order answers a decision that a take-back has reopened.
            match.submit(seat, pb.Move(kind=priority.move))
        else:
            self._say(STILL_ASKED, "yellow")

    def _propose(self, kind: pb.ProposalKind.ValueType, _: Sequence[str]) -> None:
        if kind in (allowed := self._match.info.proposals):
            self.attempt(lambda: self._match.propose(self._seat, kind))
        else:
            self._say(IN_TOURNAMENT if allowed else TOO_OLD, "yellow")

    def _withdraw(self, _: Sequence[str]) -> None:
        if (proposal := self._match.view(self._seat).proposal).seat == self._seat:
            self.attempt(lambda: self._match.answer(self._seat, proposal.id, accept=False))
        else:
            self._say(NO_PROPOSAL, "yellow")

    def _deck(self, words: Sequence[str]) -> None:
        seat, names = words[0] if words else self._seat, self._match.names
        decks = self._match.ask(self._seat).decks
        if seat not in decks:
            self._say(NO_DECK.fill(seat=seat), "yellow")
            return
        for section in filter(lambda each: each.cards, decks[seat].sections):
            title = names.definitions.deck_sections[section.id].of(self._language)
            output.say(f"{title} ({len(section.cards)})", "bold")
            for card, copies in Counter(section.cards).items():
                output.say(f"{copies:>4} {names.card(card).of(self._language)}")

    def _who(self, _: Sequence[str]) -> None:
        found = self._match.ask(self._seat)
        if not found.HasField("presence"):
            self._say(TOO_OLD, "yellow")
            return
        connected = found.presence.connected
        for seat in self._match.names.definitions.seats:
            self._say((CONNECTED if seat in connected else AWAY).fill(seat=seat))

    def _say(self, text: Text, style: str = "") -> None:
        output.say(text.of(self._language), style)
