"""The Rulebooks service."""

from collections.abc import Sequence
from typing import Any

from adjudicator import v1 as pb
from adjudicator.cases.case_file import seated
from adjudicator.cases.ruling import Ruling, rule_on
from adjudicator.catalog.decks import case_decks, shipped_decks
from adjudicator.catalog.files import read_bytes
from adjudicator.catalog.registry import GameRegistry
from adjudicator.decklists.charset import decode
from adjudicator.engine.decisions import Move
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.positions import SEATS_OUT, plain
from adjudicator.engine.seats import ALL_SEATS, JUDGE, Seat, check_seat
from adjudicator.record import card_limits, codec
from adjudicator.record.decks import deck_message, list_bytes, problem_messages
from adjudicator.referee import views
from adjudicator.referee.rulebook_cache import RulebookCache
from adjudicator.server import limits


class Rulebooks:
    def __init__(self, registry: GameRegistry, rulebook_cache: RulebookCache) -> None:
        self._registry = registry
        self._rulebook_cache = rulebook_cache

    async def list_rulebooks(self, request: pb.ListRulebooksRequest) -> pb.ListRulebooksResponse:
        response = pb.ListRulebooksResponse()
        for game in self._registry.working():
            listed = response.games.add(id=game, editions=list(self._registry.editions(game)))
            definitions = self._registry.get(game).definitions
            codec.write_text(listed.title, definitions.title)
            listed.fewest_seats = definitions.fewest_seats
            listed.most_seats = definitions.most_seats
        return response

    async def get_rulebook(self, request: pb.GetRulebookRequest) -> pb.GetRulebookResponse:
        return pb.GetRulebookResponse(
            rulebook=self._rulebook_cache.current(request.rulebook).pinned.message
        )

    async def list_shipped_decks(
        self, request: pb.ListShippedDecksRequest
    ) -> pb.ListShippedDecksResponse:
        response = pb.ListShippedDecksResponse()
        game = self._registry.get(request.rulebook).definitions.id
        for name, path in shipped_decks(self._registry, game).items():
            response.decks.add(name=name, text=decode(read_bytes(path)))
        return response

    def check_deck(self, request: pb.CheckDeckRequest) -> pb.CheckDeckResponse:
        rulebook = self._registry.get(request.rulebook)
        allowed = card_limits.settle(request.card_limits, rulebook.definitions)
        reading = card_limits.check_in_format(rulebook, list_bytes(request.deck), allowed)
        return pb.CheckDeckResponse(
            legal=not reading.problems,
            deck=deck_message(reading.deck),
            cards=reading.copies,
            problems=problem_messages(reading.problems),
            ignored=[pb.IgnoredLine(line=n, text=text) for n, text in reading.ignored.items()],
        )

    def rule_on_position(self, request: pb.RuleOnPositionRequest) -> pb.RuleOnPositionResponse:
        position = _position(request.position) if request.HasField("position") else None
        if request.out:
            if position is None:
                raise InvalidInput("seats can be out only in a position", ("out",))
            position[SEATS_OUT] = {went.seat: went.place for went in request.out}
        named = [*(position or ()), *request.decks, *(went.seat for went in request.out)]
        rulebook = seated(self._registry.get(request.rulebook), request.seat_count, named)
        moves = read_moves(request.moves, rulebook.definitions.seats)
        options = codec.read_values(request.options)
        written = {seat: deck.shipped or deck.cards for seat, deck in request.decks.items()}
        from_setup = position is None
        decks = case_decks(self._registry, rulebook.definitions, written, from_setup=from_setup)
        return ruling_message(rule_on(rulebook, position, moves, options, decks=decks))


def read_moves(moves: Sequence[pb.SeatMove], seats: tuple[Seat, ...]) -> list[tuple[Seat, Move]]:
    limits.at_most("moves", len(moves), limits.MAX_CASE_MOVES)
    for each in moves:
        limits.check_move(each.move)
        check_seat(each.seat, seats)
    return [(each.seat, codec.read_move(each.move)) for each in moves]


def _position(table: pb.Table) -> dict[str, Any]:
    """A table in the shape of a case file's position, so that one reader checks both."""
    written: dict[str, Any] = {k: plain(v) for k, v in codec.read_values(table.values).items()}
    for zone in sorted(table.zones):
        written[zone] = [_card(card) for card in table.zones[zone].cards]
    position: dict[str, Any] = {}
    for key, content in written.items():
        seat, _, name = key.partition(".")
        if seat in ALL_SEATS:
            if not name:
                raise InvalidInput(f"expected a zone or value after {seat!r}", ("position",))
            position.setdefault(seat, {})[name] = content
        else:
            position[key] = content
    return position


def _card(card: pb.Card) -> dict[str, object]:
    marks = {mark: plain(value) for mark, value in codec.read_values(card.marks).items()}
    owner = {"owner": card.owner} if card.owner else {}
    return {**marks, **owner, "card": card.kind, "handle": card.handle}


def ruling_message(ruling: Ruling) -> pb.RuleOnPositionResponse:
    run, definitions = ruling.run, ruling.run.rulebook.definitions
    response = pb.RuleOnPositionResponse(accepted=ruling.accepted)
    if ruling.refusal:
        codec.write_refusal(response.refusal, ruling.refusal)
    for _, _, facts in ruling.played:
        for fact in facts:
            codec.write_fact(response.facts.add(), fact)
    views.write_table(response.position, run.table, definitions, JUDGE)
    codec.write_seats_out(response, run.table.out.values())
    if run.decision:
        codec.write_decision(response.decision, run.decision)
        views.write_question(response.decision, definitions, run.decision)
    if run.table.result:
        codec.write_result(response.result, run.table.result)
        response.result.places.update(run.table.result.places)
    return response
