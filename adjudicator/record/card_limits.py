"""A format's banned and limited cards, and what they have against a deck."""

from collections import Counter
from typing import Final

from adjudicator import v1 as pb
from adjudicator.decklists.reader import MAX_COUNT
from adjudicator.decklists.reading import check_list
from adjudicator.decklists.results import Problem, Reading
from adjudicator.engine.decks import Deck
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import InvalidInput, unknown
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.text import Text

MAX_CARDS: Final = 2_000
BANNED: Final = Text(
    "{name} is banned in this format.", "「{name}」はこのフォーマットの禁止カードです。"
)
LIMITED: Final = Text(
    "This format allows at most {most} of {name}, and the deck has {copies}.",
    "「{name}」はこのフォーマットでは{most}枚までですが、デッキに{copies}枚あります。",
)


def settle(chosen: pb.CardLimits, definitions: Definitions) -> pb.CardLimits:
    """The same limits by card id. Where a card is listed twice, the stricter limit holds."""
    listed = [*((name, 0) for name in chosen.banned), *sorted(chosen.limited.items())]
    if len(listed) > MAX_CARDS:
        raise InvalidInput(f"a format bans or limits at most {MAX_CARDS} cards").because(
            "too_many_limits", most=MAX_CARDS
        )
    if listed and not definitions.deck_sections:
        raise InvalidInput(
            f"{definitions.id} is played without decks, so no card can be banned"
        ).because("no_decks")
    most: dict[str, int] = {}
    for name, copies in listed:
        if not (card := definitions.card_named(name)):
            names = (each.name for each in definitions.cards.values())
            raise InvalidInput(f"the format has an {unknown('card', name[:100], names)}").because(
                "unknown_card", name=name[:100]
            )
        if copies > MAX_COUNT:
            raise InvalidInput(
                f"the format limits {card.name} to more than {MAX_COUNT} copies"
            ).because("limit_too_high", name=card.name, most=MAX_COUNT)
        most[card.id] = min(copies, most.get(card.id, copies))
    return pb.CardLimits(
        banned=sorted(card for card in most if not most[card]),
        limited={card: copies for card, copies in most.items() if copies},
    )


def deck_problems(deck: Deck, limits: pb.CardLimits, definitions: Definitions) -> list[Problem]:
    """`limits` is settled. Copies are counted over all of a deck's sections."""
    problems, banned = [], set(limits.banned)
    for card, copies in Counter(card for cards in deck.values() for card in cards).items():
        if card in banned:
            rule, message = "deck.banned", BANNED
        elif copies > (most := limits.limited.get(card, copies)):
            rule, message = "deck.limited", LIMITED.fill(most=most, copies=copies)
        else:
            continue
        problems.append(Problem(rule, message.fill(name=definitions.cards[card].name), card=card))
    return problems


def check_in_format(rulebook: Rulebook, deck_list: bytes, limits: pb.CardLimits) -> Reading:
    """Read a list, with all that the game's rules and these settled limits have against it."""
    reading = check_list(rulebook, deck_list)
    for problem in deck_problems(reading.deck, limits, rulebook.definitions):
        lines = tuple(each.line for each in reading.listed if each.card == problem.card)
        reading.problems.append(problem._replace(lines=lines))
    reading.problems.sort(key=lambda problem: (not problem.lines, problem.lines))
    return reading
