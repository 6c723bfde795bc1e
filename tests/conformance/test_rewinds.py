"""A rewind gives back the position of its step, and a what-if gives it as a case."""

import re
from collections import Counter, defaultdict
from copy import deepcopy
from random import Random

import yaml

from adjudicator import v1 as pb
from adjudicator.cases.case_file import rule_on_file
from adjudicator.catalog.registry import GameRegistry
from adjudicator.engine.decisions import PAIR
from adjudicator.engine.facts import Shuffled
from adjudicator.engine.positions import position_of
from adjudicator.engine.seats import SEATS, VIEWER_OF, viewpoints
from adjudicator.engine.table import Table
from adjudicator.record.codec import facts_of, read_move
from adjudicator.record.match_log import is_accepted_move, is_step
from adjudicator.referee.what_if import what_if
from tests.conformance.driver import Driver
from tests.conformance.meddling import is_mid_procedure


def places(whole: pb.Update) -> dict[str, str]:
    """Where each handle in a judge's view lies."""
    zones = whole.table.zones.items()
    return {c.handle: f"{name}[{n}]" for name, zone in zones for n, c in enumerate(zone.cards)}


def handles_aside(view: pb.Update, whole: pb.Update):
    """A view's table and question, with places for handles. Candidates may come in any order."""
    where = places(whole)

    def text(message) -> str:
        return re.sub(
            r'(?<=[">])(c\d+)(?=[">])', lambda found: where.get(found[1], "gone"), str(message)
        )

    options = []
    for option in view.decision.options:
        slots = {slot.name: sorted(text(slot).splitlines()) for slot in option.slots}
        fixed = [text(pick) for pick in option.default_move.picks if pick.slot not in slots]
        options.append((option.label.en, option.default_move.kind, fixed, sorted(slots.items())))
    asked = view.decision
    return text(view.table), asked.seat, asked.kind, asked.card, sorted(options)


def varied_steps(drivers: list[Driver], most: int) -> list[tuple[Driver, int]]:
    """A step of each sort at which a decision was pending, the rarest sorts first."""
    sorts, dice = defaultdict(list), Random(0)
    for driver in drivers:
        for entry in driver.entries:
            if kind := entry.outcome.standing.decision.kind:
                how = entry.WhichOneof("input"), bool(entry.outcome.moves), is_mid_procedure(entry)
                sorts[kind, how].append((driver, entry.step))
    return [dice.choice(steps) for steps in sorted(sorts.values(), key=len)][:most]


def test_the_meddling_reaches_every_sort_of_entry(meddled_matches):
    done = Counter()
    for driver in meddled_matches:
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


def test_a_rewind_shows_each_viewer_what_it_saw_at_that_step(meddled_matches):
    for driver in meddled_matches:
        views = {name: driver.snapshots(name) for name in viewpoints(SEATS)}
        for entry in (entry for entry in driver.entries if entry.act.HasField("rewind")):
            for name in views.keys() - ({"judge"} if entry.act.rewind.reshuffle else set()):
                then, now = (
                    handles_aside(views[name][step], views["judge"][step])
                    for step in (entry.act.rewind.step, entry.step)
                )
                assert now == then, (driver.number, entry.step, name)


def test_the_same_moves_after_a_rewind_reroll_nothing(plain_matches):
    first = (plain_matches[0], 3)
    for driver, start in [first, *varied_steps(plain_matches, 10)]:
        fork, views = driver.fork(viewers=["judge"]), driver.snapshots("judge")
        fork.act(rewind={"step": start})
        later = [e for e in driver.entries if is_step(e) and e.step > start]
        for entry in later[: None if (driver, start) == first else 10]:
            handles = {place: h for h, place in places(fork.sent["judge"][-1].snapshot).items()}
            before, move = places(views[entry.step - 1]), deepcopy(entry.submission.move)
            for pick in move.picks:
                halves = pick.id.split(PAIR)
                pick.id = PAIR.join(handles[before[h]] if h in before else h for h in halves)
            fork.submit(entry.seat, move)
            now, then = fork.sent["judge"][-1].snapshot, views[entry.step]
            assert handles_aside(now, now) == handles_aside(then, then), (start, entry.step)
            assert now.result == then.result


def faces(driver: Driver, step: int) -> list[tuple[str, bool]]:
    """Each card's kind, in table order, and whether a seat has seen it since its last shuffle."""
    table, seen = Table(driver.rulebook.definitions.layout), set()
    for fact in (
        fact for entry in driver.match.match_log.entries(step) for fact in facts_of(entry)
    ):
        table.apply(fact)
        if type(fact) is Shuffled:
            seen -= set(table.zones[fact.zone])
        if getattr(fact, "card", None) and any(fact.seen_by & VIEWER_OF[seat] for seat in SEATS):
            seen.add(table.cards[fact.card.handle])
    return [(card.kind, card in seen) for cards in table.zones.values() for card in cards]


def test_a_reshuffle_deals_the_unseen_cards_anew_and_no_others(plain_matches):
    """If this fails at step 3, ask the first question in another procedure than the deal."""
    for driver, step in [(plain_matches[0], 3), *varied_steps(plain_matches, 10)]:
        fork = driver.fork(viewers=["judge"])
        fork.act(rewind={"step": step, "reshuffle": True})
        then = faces(driver, step)
        now = [card.kind for cards in fork.match.referee.table.zones.values() for card in cards]
        changed = [seen for (kind, seen), other in zip(then, now, strict=True) if kind != other]
        assert not any(changed), step
        assert Counter(now) == Counter(kind for kind, _ in then)
        assert changed or len({kind for kind, seen in then if not seen}) < 8, step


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
