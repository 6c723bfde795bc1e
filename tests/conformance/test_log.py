"""The log is the match: folded, restored, audited or run again, it comes out the same."""

import json
import os
import subprocess
import sys
from collections import Counter
from statistics import median

import pytest

from adjudicator import v1 as pb
from adjudicator.client._view import apply_update
from adjudicator.engine.facts import Boundary, Moved, Shuffled
from adjudicator.engine.positions import position_of, start_from
from adjudicator.engine.seats import SEATS, VIEWPOINTS, viewpoints
from adjudicator.engine.table import Table
from adjudicator.record.codec import facts_of
from adjudicator.record.match_log import is_accepted_move, is_step
from adjudicator.referee import views
from adjudicator.referee.referee import setup_of
from tests.conformance.driver import Fold, repeat


def test_no_card_is_lost_or_doubled(rulebook, matches):
    for driver in matches:
        made, at_boundary = Counter(), {0: Counter()}
        for entry, sent in zip(driver.entries, driver.sent["judge"], strict=True):
            at_boundary.setdefault(entry.step, at_boundary[entry.step - 1])
            if any(stored.fact.HasField("rewound") for stored in entry.outcome.facts):
                made = at_boundary[entry.act.rewind.step or entry.step - 1].copy()
            for fact in sent.update.facts:
                if fact.HasField("created"):
                    made[fact.created.card.kind] += 1
                elif fact.HasField("moved") and not fact.moved.zone:
                    made[fact.moved.kind] -= 1
                elif fact.HasField("boundary"):
                    at_boundary[entry.step] = made.copy()
            cards = [card for zone in sent.snapshot.table.zones.values() for card in zone.cards]
            assert Counter(card.kind for card in cards) == made
            assert len({card.handle for card in cards}) == len(cards)
        assert made.total()


def test_no_handle_or_decision_id_is_reissued(matches):
    for driver in matches:
        handles = []
        for fact in (fact for entry in driver.entries for fact in facts_of(entry)):
            card = getattr(fact, "card", None)
            assert card or type(fact) is not Moved or not fact.zone
            handles += [card.handle] if card else fact.handles if type(fact) is Shuffled else ()
        assert len(set(handles)) == len(handles) > 0
        ids = [0]
        for entry in filter(is_step, driver.entries):
            id = entry.outcome.standing.decision.id
            if id and (entry.outcome.facts or is_accepted_move(entry)):
                assert id > ids[-1]
                ids.append(id)
            assert id in (0, ids[-1])
        assert len(ids) > 1


def test_every_fact_and_decision_cites_a_known_rule(rulebook, matches):
    definitions = rulebook.definitions
    for update in (sent.update for driver in matches for sent in driver.sent["judge"]):
        for fact in update.facts:
            assert fact.rule in definitions.rules
            assert not fact.source or fact.source in definitions.cards
        if update.HasField("decision"):
            assert update.decision.rule in definitions.rules
            assert update.decision.kind in definitions.terms


def test_folding_the_stored_facts_gives_the_live_table(rulebook, matches):
    for driver in matches:
        fold = Fold(rulebook)
        for entry, sent in zip(driver.entries, driver.sent["judge"], strict=True):
            fold.add(entry)
            folded = pb.Table()
            views.write_table(folded, fold.table, rulebook.definitions, VIEWPOINTS["judge"])
            assert folded == sent.snapshot.table
        for card in fold.table.cards.values():
            assert card.kind == fold.origins[fold.pieces[card]].card.kind
        assert fold.table.state() == driver.live_table.state()


def test_the_client_keeps_the_servers_view(matches):
    for name, (first, *rest) in (each for driver in matches for each in driver.sent.items()):
        view = views.view_in(first.snapshot)
        for sent in rest:
            if sent.update.status:
                anew = sent.update.act.WhichOneof("kind") in ("rewind", "correct")
                assert sent.update.HasField("table") == anew
                apply_update(view, sent.update)
            assert view == views.view_in(sent.snapshot), (name, sent.update.step)


def test_a_replay_shows_each_viewer_what_it_was_sent(rulebook, matches):
    def gist(update):
        happening = update.WhichOneof("happening")
        who = update.step, update.time, update.seat, update.judge
        return who, happening, getattr(update, happening), update.refusal, list(update.facts)

    for driver in matches:
        for name, viewer in viewpoints(SEATS).items():
            replayed = list(views.replay(driver.match.match_log, rulebook.definitions, viewer))
            assert list(map(gist, replayed)) == [gist(sent.update) for sent in driver.sent[name]]
            for update, sent in zip(replayed, driver.sent[name], strict=True):
                assert update.clock == sent.snapshot.clock
                if sent.update.HasField("table") or update is replayed[-1]:
                    assert update.table == sent.snapshot.table


@pytest.mark.parametrize("meddled", [False, True])
def test_a_match_restored_at_any_step_goes_on_identically(plain_matches, meddled_matches, meddled):
    # Restoring reads the whole log, so the cost of a match grows with its square.
    budget = 4_000_000
    for driver in meddled_matches if meddled else plain_matches:
        entries = driver.entries
        for done in range(3, len(entries)):
            if budget < 0 and done % 20:
                continue
            budget -= sum(map(len, driver.match.match_log.stored[:done]))
            match = driver.restored(done)
            assert match.definitions is not driver.match.definitions
            assert match.snapshot(VIEWPOINTS["judge"]) == driver.sent["judge"][done - 1].snapshot
            for entry in entries[done : None if done % 100 == 25 else done + 2]:
                assert repeat(match, entry) == entry


def test_an_exact_position_at_a_boundary_reads_back(rulebook, matches):
    definitions, compared = rulebook.definitions, 0
    for driver in matches[: len(matches) // 2 + 1]:
        match_log, table = driver.match.match_log, Table(definitions.layout)
        setup = setup_of(match_log.opening, match_log.joins)
        for entry, sent in zip(driver.entries, driver.sent["judge"], strict=True):
            written = None
            for fact in facts_of(entry):
                table.apply(fact)
                if type(fact) is Boundary:
                    written = position_of(table, definitions, exact=True)
            # A rewind that repeats moves has gone on from its boundary.
            if written is None or (entry.outcome.moves and entry.HasField("act")):
                continue
            run, _ = start_from(rulebook, setup, json.loads(json.dumps(written)))
            wanted = position_of(table, definitions, exact=True)
            assert position_of(run.table, definitions, exact=True) == wanted
            if run.decision:
                asked = pb.Decision(kind=run.decision.kind, card=run.decision.card)
                views.write_question(asked, definitions, run.decision)
                assert asked.options == sent.snapshot.decision.options
                assert run.decision.seat == sent.snapshot.decision.seat
            compared += 1
    assert compared > 100


def test_the_audit_finds_each_match_sound(matches):
    for driver in matches[:4]:
        found, moves = driver.audit(), sum(map(is_accepted_move, driver.entries))
        assert (found.verdict, found.problems, found.moves) == (pb.VERDICT_SOUND, [], moves)


def test_a_bundle_verifies_with_its_acts_and_the_seats_receipts(meddled_matches):
    for driver in meddled_matches:
        found, entries = driver.verify(), driver.entries
        assert (found.audit.verdict, found.audit.problems) == (pb.VERDICT_SOUND, [])
        assert (found.receipts_found, found.doubts) == (sum(bool(e.seat) for e in entries), [])
        acts = [(entry.step, entry.judge) for entry in entries if entry.judge]
        assert [(each.step, each.judge) for each in found.audit.acts] == acts


def test_entries_do_not_grow_with_the_match(plain_matches):
    """An entry's size follows from its own facts, however many came before it."""
    early, late = [], []
    for driver in plain_matches:
        steps = [entry for entry in driver.entries if is_step(entry)][3:]
        sizes = [entry.ByteSize() / (len(entry.outcome.facts) + 3) for entry in steps]
        third = len(sizes) // 3
        early += sizes[:third]
        late += sizes[len(sizes) - third :]
    assert median(late) < 1.25 * median(early)
    assert max(late) < 4 * max(early)


def test_results_do_not_depend_on_the_hash_seed(rulebook):
    name = f"{rulebook.definitions.id}@{rulebook.definitions.edition}"
    command = [sys.executable, "-m", "adjudicator", "simulate", name, "--matches", "10", "--json"]
    command += ["--max-moves", "200"]
    outputs = {
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}, text=True)
        for seed in ("1", "2")
    }
    [output] = outputs
    assert len({json.loads(line)["digest"] for line in output.splitlines()}) == 10
