"""Finds the first step of a stored match that today's rules would have ruled otherwise."""

from collections.abc import Sequence

from adjudicator import v1 as pb
from adjudicator.cases.editions import gist
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import InvalidInput, NotAllowed, RulebookError
from adjudicator.engine.rulebook import Rulebook
from adjudicator.record import codec
from adjudicator.record.decks import read_deck
from adjudicator.record.match_log import Link, MatchLog
from adjudicator.referee.referee import Referee


def parts_at(stored: Sequence[bytes], pinned: Definitions, today: Rulebook) -> int | None:
    """For an intact log. `today` is the match's edition as it ships now.

    Only what happens at the table counts, not which rule is cited for it, nor bookkeeping. The
    shipped cards are today's, since a fix may be in a card. An organiser's are as pinned.
    """
    cards = pinned.cards | today.definitions.cards
    rulebook = today.with_definitions(today.definitions.with_cards(cards))
    rulebook = rulebook.for_seats(len(pinned.seats))
    match_log = MatchLog.for_stored(Link.read(stored[0]))
    options = rulebook.definitions.options
    added = {id: spec.default for id, spec in options.items() if id not in pinned.options}
    codec.write_values(match_log.opening.options, added)
    referee = Referee(match_log, rulebook.definitions, rulebook)
    for link in map(Link.read, stored):
        if not _ruled_alike(link.entry, pinned, referee):
            return link.entry.step
        match_log.add(link)
    return None


def _ruled_alike(entry: pb.Entry, pinned: Definitions, referee: Referee) -> bool:
    again = pb.Entry()
    again.CopyFrom(entry)
    again.ClearField("outcome")
    brought = [each.deck for each in (entry.join, *entry.opening.decks.values())]
    try:
        if any(referee.code().deck_problems(read_deck(d)) for d in brought if d.sections):
            return False
        referee.rule(again, stored=True)
    except (InvalidInput, NotAllowed, RulebookError):
        return False
    return _account(again, referee.definitions) == _account(entry, pinned)


def _account(entry: pb.Entry, definitions: Definitions) -> object:
    outcome, asked = entry.outcome, entry.outcome.standing.decision
    facts = [each for fact in codec.facts_of(entry) if (each := gist(fact, definitions))]
    return outcome.HasField("refusal"), facts, outcome.standing.status, asked.seat, asked.kind
