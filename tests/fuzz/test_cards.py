"""Card files: read as `--cards` reads them, and then pinned and played."""

from contextlib import suppress
from functools import cache

from adjudicator.cases.moves import read_move
from adjudicator.cases.ruling import rule_on
from adjudicator.catalog.cards import add_cards
from adjudicator.catalog.custom_cards import read_custom_cards
from adjudicator.catalog.files import UnreadableFile
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.filling import random_answer
from adjudicator.record.pinning import pin, unpin
from tests.fuzz import samples
from tests.fuzz.harness import REGISTRY, for_each_game, fuzzer, noted, watched
from tests.fuzz.mutation import written


@cache
def cards_in_play(game):
    """Each card, with each case whose position has it."""
    cases = [(case, repr(case.get("position"))) for case in samples.cases(game).documents]
    return [
        (card, case)
        for card in samples.cards(game).documents
        for case, position in cases
        if repr(card["name"]) in position or repr(card["id"]) in position
    ]


def play(rulebook, case, dice):
    # The case may no longer make sense, and a rulebook that can't go on says so in the same way.
    with suppress(InvalidInput):
        moves = [read_move(rulebook.definitions, move) for move in case.get("moves") or ()]
        ruling = rule_on(rulebook, case["position"], moves, case.get("options", {}))
        for _ in range(30):
            if decision := ruling.run.decision:
                ruling.play([(decision.seat, random_answer(decision, dice))])


@for_each_game
@fuzzer(8)
def test_a_spoilt_card_is_refused_or_can_be_pinned_and_played(game, tmp_path, dice):
    shipped, (card, case) = REGISTRY.get(game), dice.choice(cards_in_play(game))
    # It takes the place of the card that it was made from, so that the case plays it.
    pool = {id: each for id, each in shipped.definitions.cards.items() if id != card["id"]}
    spoilt = samples.cards(game).spoil(card, dice) | {"id": card["id"], "name": card["name"]}
    path = noted(tmp_path / "set.yaml", written({"rulebook": game, "cards": [spoilt]}, dice))
    with watched():
        try:
            [extra] = read_custom_cards(tmp_path, REGISTRY.games, REGISTRY.with_own_id)
            with extra.blamed():
                cards = add_cards(pool, extra.cards, shipped.edition)
        except UnreadableFile as error:
            assert str(error).startswith(str(path))
            return
        added = shipped.definitions.with_cards({id: cards[id] for id in cards if id not in pool})
        assert unpin(pin(added).data).definitions.cards == added.cards
        play(shipped.with_definitions(shipped.definitions.with_cards(cards)), case, dice)
