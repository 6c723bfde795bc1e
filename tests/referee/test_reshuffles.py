"""A rewind's reshuffle changes the shuffles and lots after it, and every reader of a log agrees."""

import pytest
import yaml

from adjudicator import v1 as pb
from adjudicator.audit.report import Altered
from adjudicator.audit.shuffles import ShuffleChecker
from adjudicator.cases.case_file import rule_on_file
from adjudicator.cases.ruling import rule_on
from adjudicator.catalog.registry import GameRegistry
from adjudicator.engine.decisions import Decision, Move, Option
from adjudicator.engine.errors import InvalidInput
from adjudicator.referee.what_if import what_if
from tests.conformance.driver import Driver
from tests.referee.test_acts import HIGHLANDER, LIFE, PASS, highlander_with, kinds, start


def recycle(game):
    """Each pass shows the whole deck, shuffles it, draws a card and a lot, and asks again."""
    for _ in range(2):
        yield Decision(
            "a", "act", "turn.main", [Option("pass", game.definitions.moves["pass"].label, {})]
        )
        game.reveal(game.zones["deck"], "turn.main")
        game.shuffle("deck", "turn.main")
        game.typed.draw("a", 1, "turn.main")
        game.set("b.life", 1 + game.lot(10**6, "turn.main"), "turn.main")
    return HIGHLANDER.procedures["main_phase"]


RECYCLING = highlander_with(main_phase=recycle)


def after_a_pass(match):
    match.submit("a", PASS)
    return kinds(match, "deck"), match.match.referee.table.values["b.life"]


def shuffle_of_next_pass(match):
    """The order itself, which differs from the deck's when unseen cards have traded faces."""
    facts = [stored.fact for stored in match.submit("a", PASS).entry_view.entry.outcome.facts]
    [order] = [tuple(fact.shuffled.order) for fact in facts if fact.HasField("shuffled")]
    [lot] = [fact.lot_drawn.result for fact in facts if fact.HasField("lot_drawn")]
    return order, lot


def test_each_reshuffle_gives_other_shuffles_and_lots():
    match = start(RECYCLING)
    draws = [shuffle_of_next_pass(match)]
    for _ in range(3):
        match.act(rewind={"step": 3, "reshuffle": True})
        draws.append(shuffle_of_next_pass(match))
    assert [len(set(each)) for each in zip(*draws, strict=True)] == [4, 4]
    assert match.verify().audit.verdict == pb.VERDICT_SOUND


def test_format_1_keeps_its_later_shuffles(format_1):
    match = start(RECYCLING)
    first = shuffle_of_next_pass(match)
    match.act(rewind={"step": 3, "reshuffle": True})
    assert shuffle_of_next_pass(match) == first
    assert match.verify().audit.verdict == pb.VERDICT_SOUND


def test_in_mid_procedure_what_was_seen_stays_and_the_rest_is_mixed_again():
    match = start(RECYCLING)
    deck, lot = after_a_pass(match)
    hand, decks = kinds(match, "a.hand"), {tuple(deck)}
    for _ in range(2):
        match.act(rewind={"step": match.step, "reshuffle": True})
        assert (kinds(match, "a.hand"), match.match.referee.table.values["b.life"]) == (hand, lot)
        assert sorted(kinds(match, "deck")) == sorted(deck)
        decks.add(tuple(kinds(match, "deck")))
    assert len(decks) == 3
    assert match.restored().referee.table.state() == match.match.referee.table.state()
    assert match.verify().audit.verdict == pb.VERDICT_SOUND


@pytest.mark.parametrize("step", [3, 4])
def test_restores_rewinds_corrections_and_cases_agree_on_what_comes_next(step):
    match = start(RECYCLING)
    original = after_a_pass(match)
    match.act(rewind={"step": step, "reshuffle": True})
    reshuffled, restored = match.step, match.fork()
    wanted = after_a_pass(match)
    assert after_a_pass(restored) == wanted

    match.act(rewind={"step": reshuffled})
    match.act(correct={"changes": [LIFE]})
    assert [after_a_pass(match) for _ in range(step - 2)][-1] == wanted

    log, cards = match.match.match_log, HIGHLANDER.definitions.cards
    _, case = what_if(log, RECYCLING, reshuffled, [], cards)
    moves, key = [("a", Move("pass"))] * (step - 2), bytes.fromhex(case["shuffle_key"])
    table = rule_on(RECYCLING, case["position"], moves, case["options"], key=key).run.table
    assert ([card.kind for card in table.zones["deck"]], table.values["b.life"]) == wanted

    # To before the reshuffle, which takes that back too.
    match.act(rewind={"step": 3})
    assert after_a_pass(match) == original
    assert match.verify().audit.verdict == pb.VERDICT_SOUND


def test_a_deck_made_of_face_up_discards_is_drawn_anew_and_its_case_file_agrees(tmp_path):
    grid = GameRegistry().get("grid_battle")
    match = Driver(grid, first="b")
    zones = match.match.referee.table.zones
    spent = [{"card": c.handle, "zone": "a.discards"} for c in zones["a.hand"] + zones["a.deck"]]
    match.act(correct={"changes": spent})
    match.submit("b", PASS)
    first = kinds(match, "a.hand")
    match.act(rewind={"step": 4, "reshuffle": True})
    _, case = what_if(match.match.match_log, grid, 6, [("b", Move("pass"))], grid.definitions.cards)
    match.submit("b", PASS)
    assert len(first) >= 3 and kinds(match, "a.hand") != first
    (path := tmp_path / "case.yaml").write_text(yaml.safe_dump(case))
    table = rule_on_file(path, GameRegistry()).ruling.run.table
    assert [card.kind for card in table.zones["a.hand"]] == kinds(match, "a.hand")


@pytest.mark.parametrize(
    ("step", "forge"),
    [
        (5, lambda redraws: redraws.pop()),
        (5, lambda redraws: setattr(redraws[-1], "step", 77)),
        (5, lambda redraws: setattr(redraws[-1], "number", 77)),
        (5, lambda redraws: setattr(redraws[0], "step", 77)),
        (5, lambda redraws: setattr(redraws[0], "number", 77)),
        (5, lambda redraws: redraws[0].places.reverse()),
        (6, lambda redraws: redraws.pop()),
        (6, lambda redraws: redraws.add(step=6, number=9)),
    ],
)
def test_an_operator_cannot_choose_among_redraws(step, forge):
    match = start(RECYCLING)
    match.submit("a", PASS)
    match.act(rewind={"step": 4, "reshuffle": True})
    match.act(rewind={"step": 5})
    checker = ShuffleChecker(match.match.match_log, HIGHLANDER.definitions)
    *honest, forged = match.entries[:step]
    for entry in honest:
        checker.check(entry)
    forge(forged.outcome.facts[0].fact.rewound.redraws)
    with pytest.raises(Altered, match="reshuffle"):
        checker.check(forged)


@pytest.mark.parametrize("redraws", [3, [3], [[3]], [[3, -1]], [[3, True]], [[3, 1, 2, 2]], ["ab"]])
def test_a_case_s_redraws_are_checked(redraws):
    with pytest.raises(InvalidInput, match=r"position\.redraws"):
        rule_on(HIGHLANDER, {"redraws": redraws}, [], {})
