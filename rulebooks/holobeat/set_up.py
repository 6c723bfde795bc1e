"""Deck rules, and everything before the first round."""

from collections.abc import Iterator

from adjudicator.engine.decisions import Decision, Option
from adjudicator.engine.decks import Deck, DeckProblem
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.rulebook import Asking, Procedure, procedure
from adjudicator.engine.seats import SEATS
from rulebooks.common.decks import size_and_copies
from rulebooks.holobeat import summon_phase
from rulebooks.holobeat.game import Holobeat

DECK_SIZE, MOST_COPIES, OPENING_HAND, HEARTS = 50, 4, 6, 5


def check_deck(definitions: Definitions, printed: object, deck: Deck) -> Iterator[DeckProblem]:
    return size_and_copies(definitions, deck.get("main", ()), DECK_SIZE, MOST_COPIES)


@procedure("setup.shuffle")
def shuffle_decks(game: Holobeat) -> Procedure:
    for seat in SEATS:
        for kind in game.setup.decks[seat]["main"]:
            game.create(kind, f"{seat}.deck", "setup.shuffle", owner=seat)
        game.shuffle(f"{seat}.deck", "setup.shuffle")
    first = game.first_player("setup.first_player")
    game.set("lead", first, "setup.first_player")
    return place_line_one


@procedure("setup.line_one")
def place_line_one(game: Holobeat) -> Asking[Procedure]:
    first = game.word("lead")
    sides = [Option("side", game.definitions.term(s), {"side": s}) for s in ("left", "right")]
    move = yield Decision(first, "place_line_one", "setup.line_one", sides)
    game.set("line_one", move.one("side"), "setup.line_one")
    for seat in game.from_the_leader:
        game.draw(seat, OPENING_HAND, "setup.hands")
    return mulligans


@procedure("setup.mulligan")
def mulligans(game: Holobeat) -> Asking[Procedure]:
    for seat in game.from_the_leader:
        offers = [game.option("pass"), game.option("mulligan")]
        move = yield Decision(seat, "keep_hand", "setup.mulligan_order", offers)
        if move.kind == "pass":
            game.announce("keeps_hand", "setup.mulligan", seat=seat)
            continue
        for card in list(game.hand(seat)):
            game.move(card, f"{seat}.deck", "setup.mulligan")
        game.shuffle(f"{seat}.deck", "setup.mulligan")
        game.draw(seat, OPENING_HAND, "setup.mulligan")
    return hearts_and_ena


@procedure("setup.hearts")
def hearts_and_ena(game: Holobeat) -> Procedure:
    for seat in game.from_the_leader:
        for card in game.deck(seat)[:HEARTS]:
            game.move(card, f"{seat}.hearts", "setup.hearts")
        game.move(game.deck(seat)[0], f"{seat}.ena", "setup.ena")
    return summon_phase.new_round


PROCEDURES = [shuffle_decks, place_line_one, mulligans, hearts_and_ena]
