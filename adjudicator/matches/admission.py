"""What a match starts with: its settings, and the decks that are registered or brought."""

from adjudicator import v1 as pb
from adjudicator.decklists.results import Problem, Reading
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.seats import SEATS, check_seat
from adjudicator.engine.text import Text
from adjudicator.matches.errors import IllegalDeck, WrongState
from adjudicator.record import card_limits, codec
from adjudicator.record.decks import deck_message, list_bytes
from adjudicator.referee import clocks
from adjudicator.referee.referee import Referee
from adjudicator.referee.rulebook_cache import Playable

NOT_REGISTERED = Text(
    "This is not the deck that was registered for the seat.",
    "この席に登録されたデッキと異なります。",
)


def write_opening(
    opening: pb.Entry.Opening, request: pb.CreateMatchRequest, playable: Playable
) -> None:
    definitions = playable.pinned.definitions
    opening.rulebook, opening.edition = definitions.id, definitions.edition
    opening.definitions_hash = playable.pinned.hash
    if definitions.seats != SEATS:
        opening.seat_count = len(definitions.seats)
    codec.write_values(opening.options, definitions.settings(codec.read_values(request.options)))
    opening.clocks.CopyFrom(clocks.settle(request.clocks, definitions))
    if request.card_limits.ByteSize():
        opening.card_limits.CopyFrom(card_limits.settle(request.card_limits, definitions))
    opening.open_deck_lists = request.open_deck_lists
    opening.labels.update(request.labels)
    opening.players.update(request.players)
    for seat in (*request.players, *request.decks):
        check_seat(seat, definitions.seats)
    for seat in sorted(request.decks):
        deck_list = list_bytes(request.decks[seat])
        reading = read_list(playable.rulebook, deck_list, opening.card_limits)
        if reading.problems:
            causes = " ".join(problem.message.en for problem in reading.problems)
            raise InvalidInput(f"the deck of seat {seat} is not legal: {causes}")
        _write(opening.decks[seat], deck_list, reading)


def read_list(rulebook: Rulebook | None, deck_list: bytes, limits: pb.CardLimits) -> Reading:
    if rulebook is None:
        raise WrongState(
            "this version can't check a deck against the match's pinned cards"
        ).because("rulebook_missing")
    return card_limits.check_in_format(rulebook, deck_list, limits)


def write_deck(
    entry: pb.Entry, deck_list: bytes, referee: Referee, reading: Reading | None
) -> None:
    """Put the deck that a seat brings in its join. With a registered deck it need bring none."""
    registered = referee.match_log.opening.decks
    if deck_list or (referee.definitions.deck_sections and entry.seat not in registered):
        limits = referee.match_log.opening.card_limits
        reading = reading or read_list(referee.rulebook, deck_list, limits)
        if reading.problems:
            raise IllegalDeck(reading.problems)
        _write(entry.join, deck_list, reading)
        if entry.seat in registered and entry.join.deck != registered[entry.seat].deck:
            raise IllegalDeck([Problem("deck.registered", NOT_REGISTERED)])


def _write(into: pb.Entry.Join, deck_list: bytes, reading: Reading) -> None:
    into.deck_list = deck_list
    into.deck.CopyFrom(deck_message(reading.deck))
