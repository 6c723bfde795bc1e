"""The interrupted matches have every sort of entry, and a what-if gives any step as a case."""

from collections import Counter

import yaml

from adjudicator import v1 as pb
from adjudicator.cases.case_file import rule_on_file
from adjudicator.catalog.registry import GameRegistry
from adjudicator.conformance.interruptions import is_mid_procedure
from adjudicator.conformance.rewinds import varied_steps
from adjudicator.engine.positions import position_of
from adjudicator.record.codec import read_move
from adjudicator.record.match_log import is_accepted_move
from adjudicator.referee.what_if import what_if


def test_the_interruptions_reach_every_sort_of_entry(interrupted_matches):
    done = Counter()
    for driver in interrupted_matches:
        views, rewinds = driver.snapshots("judge"), []
        for entry in driver.entries:
            done[entry.act.WhichOneof("kind") or entry.WhichOneof("input")] += 1
            done["timed out", entry.timeout.timer] += 1
            if step := entry.act.rewind.step:
                done["reshuffle", entry.act.rewind.reshuffle] += 1
                done["past a rewind"] += any(step < earlier for earlier in rewinds)
                done["out of a result"] += views[entry.step - 1].HasField("result")
                done["to mid-procedure"] += bool(entry.outcome.moves)
                rewinds.append(entry.step)
            done["mid-procedure"] += is_mid_procedure(entry)
    wanted = ["correct", "pause", "resume", "note", "penalty", "call", "extend", "downtime", "look"]
    wanted += ["release_hold", "past a rewind", "out of a result"]
    wanted += [("reshuffle", False), ("reshuffle", True)]
    wanted += [("timed out", pb.Timeout.TIMER_DECISION), ("timed out", pb.Timeout.TIMER_ROUND)]
    wanted += ["to mid-procedure"] if done["mid-procedure"] else []
    assert [each for each in wanted if not done[each]] == []


def test_a_what_if_leaves_the_match_alone_and_its_case_gives_the_same(rulebook, matches, tmp_path):
    definitions, registry, path = rulebook.definitions, GameRegistry(), tmp_path / "case.yaml"

    def exact(table):
        return position_of(table, definitions, exact=True)

    for number, (driver, step) in enumerate([(matches[0], 3), *varied_steps(matches, 24)]):
        match, moves = driver.match, []
        match_log = match.match_log
        # None, or those that were in fact made next, so that the log says what should come.
        for later in range(step + 1, min(step + number % 4, match_log.step) + 1):
            if not is_accepted_move(entry := match_log.entry_at(later)):
                break
            moves.append((entry.seat, read_move(entry.submission.move)))
        before = list(match_log.stored), match.referee.table.state(), match.referee.decision
        ruling, case = what_if(match_log, rulebook, step, moves, definitions.cards)
        assert (match_log.stored, match.referee.table.state(), match.referee.decision) == before

        path.write_text(yaml.safe_dump(case, allow_unicode=True, sort_keys=False), "utf-8")
        wanted = match_log.table(definitions, step + len(moves))
        asked = match_log.entry_at(step + len(moves)).outcome.standing.decision.seat
        for each in (ruling, rule_on_file(path, registry).ruling):
            assert each.refusal is None
            assert exact(each.run.table) == exact(wanted), (driver.number, step)
            assert each.waiting == ([asked] if asked else [])
