"""Decks and their problems, to and from protobuf."""

from collections.abc import Iterable

from adjudicator import v1 as pb
from adjudicator.decklists.results import Problem
from adjudicator.engine.decks import Deck


def list_bytes(sent: pb.DeckList) -> bytes:
    """What is digested and stored, in whichever form the list came."""
    return sent.data or sent.text.encode()


def deck_message(deck: Deck) -> pb.Deck:
    return pb.Deck(sections=[pb.Deck.Section(id=id, cards=cards) for id, cards in deck.items()])


def read_deck(message: pb.Deck) -> Deck:
    return {section.id: tuple(section.cards) for section in message.sections}


def problem_messages(problems: Iterable[Problem]) -> list[pb.DeckProblem]:
    return [
        pb.DeckProblem(
            rule=each.rule,
            message=pb.Text(en=each.message.en, ja=each.message.ja),
            lines=each.lines,
            card=each.card,
            suggestion=each.suggestion,
        )
        for each in problems
    ]
