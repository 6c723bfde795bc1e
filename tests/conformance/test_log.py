"""The log is the match: folded, replayed or verified, it comes out the same."""

from collections import Counter
from statistics import median

from adjudicator import v1 as pb
from adjudicator.client._view import apply_update
from adjudicator.conformance.card_tracker import CardTracker
from adjudicator.engine.facts import Moved, Shuffled
from adjudicator.engine.seats import SEATS, VIEWPOINTS, viewpoints
from adjudicator.record.codec import facts_of
from adjudicator.record.match_log import is_accepted_move, is_step
from adjudicator.referee import views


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
        tracker = CardTracker(rulebook)
        for entry, sent in zip(driver.entries, driver.sent["judge"], strict=True):
            tracker.add(entry)
            folded = pb.Table()
            views.write_table(folded, tracker.table, rulebook.definitions, VIEWPOINTS["judge"])
            assert folded == sent.snapshot.table
        for card in tracker.table.cards.values():
            assert card.kind == tracker.origins[tracker.pieces[card]].card.kind
        assert tracker.table.state() == driver.live_table.state()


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


def test_a_bundle_verifies_with_its_acts_and_the_seats_receipts(interrupted_matches):
    for driver in interrupted_matches:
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
