"""Compares two editions of a game: their rules, and their rulings on one case."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from adjudicator.cases.ruling import Ruling
from adjudicator.engine.definitions import Definitions, Rule
from adjudicator.engine.facts import Created, Ended, Fact, Moved, Revealed, Set, Shuffled, WentOut


class RuleChange(NamedTuple):
    id: str
    before: Rule | None
    after: Rule | None

    @property
    def kind(self) -> str:
        return "changed" if self.before and self.after else "added" if self.after else "removed"


def rule_changes(old: Definitions, new: Definitions) -> list[RuleChange]:
    pairs = (RuleChange(id, old.rules.get(id), new.rules.get(id)) for id in new.rules | old.rules)
    return [pair for pair in pairs if pair.before != pair.after]


def first_parting(one: Ruling, other: Ruling) -> int | None:
    """The number of the first move that two rulings treat differently; 0 is before any move.

    Only what happens at the table counts, not which rule is cited for it.
    """
    accounts = zip_longest(_account(one), _account(other))
    return next((number for number, (a, b) in enumerate(accounts) if a != b), None)


def _account(ruling: Ruling) -> Iterator[object]:
    definitions = ruling.run.rulebook.definitions
    stages = [ruling.first_facts, *(facts for _, _, facts in ruling.played)]
    for facts, asked in zip(stages, ruling.asked, strict=True):
        yield [each for fact in facts if (each := gist(fact, definitions))], asked
    if ruling.refusal:
        yield "refused"


def gist(fact: Fact, definitions: Definitions) -> object:
    """What a fact changes at the table, without its cause. None for bookkeeping."""
    match fact:
        case Moved():
            return fact.kind, fact.origin, fact.zone, fact.index, fact.seen_by
        case Created() | Revealed() if fact.card:
            return fact.card.kind, fact.zone, fact.seen_by
        case Set():
            spec = definitions.marks[fact.key] if fact.handle else definitions.value_spec(fact.key)
            return None if spec.quiet else (fact.handle, fact.key, fact.value)
        case Shuffled():
            return fact.zone
        case Ended():
            return fact.winner, fact.places
        case WentOut():
            return fact.seat, fact.place
    return None
