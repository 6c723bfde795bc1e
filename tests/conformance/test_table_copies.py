"""A table that comes from a kept copy is the table that the log's facts give."""

from dataclasses import astuple

from adjudicator.engine.table import Table
from adjudicator.record.codec import facts_of


def everything_on(table):
    cards = [(handle, astuple(card)) for handle, card in table.cards.items()]
    return table.state(), cards, list(table.values)


def test_copies_kept_in_play_or_made_on_loading_agree_with_the_facts(matches):
    for driver in matches[:3]:
        played, definitions = driver.match.match_log, driver.match.definitions
        loaded, folded = driver.restored().match_log, Table(definitions.layout)
        for step in range(1, played.step + 1):
            for fact in facts_of(played.entry_at(step)):
                folded.apply(fact)
            if step % 20 == 0 or step == played.step:
                for match_log in (played, loaded):
                    table = match_log.table(definitions, step)
                    assert everything_on(table) == everything_on(folded)
                    # What a caller does to its table must reach no kept copy.
                    table.values.clear()
                    for card in table.cards.values():
                        card.kind = "spoilt"
