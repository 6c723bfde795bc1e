"""Judges' acts, through `LiveMatch`. Seat a has the first turn of each Highlander match."""

from dataclasses import replace

import pytest

from adjudicator import v1 as pb
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import move
from adjudicator.engine.decisions import Decision, Option
from adjudicator.engine.errors import InvalidInput, NotAllowed
from adjudicator.engine.rulebook import Procedure, Rulebook
from adjudicator.engine.seats import JUDGE, SEATS, VIEWER_OF, only
from adjudicator.matches.errors import WrongState
from adjudicator.referee import views
from adjudicator.referee.preview import previewed
from adjudicator.referee.rulebook_cache import RulebookCache
from tests.conformance.driver import JUDGE_NAME, Driver, missing, other_code

HIGHLANDER = GameRegistry().get("highlander")
PASS = move("pass")
WAITING, RUNNING, PAUSED = pb.STATUS_WAITING, pb.STATUS_RUNNING, pb.STATUS_PAUSED
HELD, FINISHED = pb.STATUS_HELD, pb.STATUS_FINISHED
LIFE = {"key": "b.life", "value": {"number": 4}}


def highlander_with(**bodies) -> Rulebook:
    """Another version of the code, in which these procedures differ."""
    changed = [Procedure(id, "turn.main", body) for id, body in bodies.items()]
    edition = replace(HIGHLANDER.edition, procedures=[*HIGHLANDER.edition.procedures, *changed])
    return Rulebook(edition, HIGHLANDER.definitions, other_code(HIGHLANDER))


BROKEN = highlander_with(end_phase=lambda game: 1 / 0)


def start(rulebook=HIGHLANDER, seats="ab", **clocks) -> Driver:
    return Driver(rulebook, clocks=clocks, seats=seats, first="a")


def pass_turn(match: Driver) -> None:
    for _ in SEATS:
        match.submit(match.decision.seat, PASS)


def kinds(match: Driver, zone: str) -> list[str]:
    return [card.kind for card in match.match.referee.table.zones[zone]]


def hand_out(match: Driver, **cards: str) -> None:
    match.act(correct={"changes": [{"card": k, "zone": f"{s}.hand"} for s, k in cards.items()]})


def in_state(state: str) -> Driver:
    match = start(
        BROKEN if state == "fault" else HIGHLANDER,
        "a" if state == "waiting" else "ab",
        judge_decides_lateness=True,
        round_seconds=30 if state == "round" else 0,
    )
    if state == "paused":
        match.act(pause={})
    elif state in ("late", "round"):
        match.wait(60)
    elif state == "fault":
        pass_turn(match)
    elif state in ("finished", "released"):
        match.submit("a", move("concede"))
    if state == "released":
        match.act(release={})
    return match


STATES = {
    **{"waiting": WAITING, "running": RUNNING, "paused": PAUSED},
    **{"late": HELD, "round": HELD, "fault": HELD, "finished": FINISHED, "released": FINISHED},
}
OPEN = {state: status for state, status in STATES.items() if status != FINISHED}
GOES_ON = dict.fromkeys(["late", "round", "fault"], RUNNING)
REVISED = {"running": RUNNING, "paused": PAUSED, **GOES_ON}
# Each act, and the status that it leaves in each state that allows it.
ACTS = {
    "note": ({"note": {}}, STATES),
    "warning": ({"penalty": {"seat": "a"}}, STATES),
    "reissue_token": ({"reissue_token": "a"}, STATES),
    "game loss": ({"penalty": {"seat": "a", "game_loss": True}}, dict.fromkeys(STATES, FINISHED)),
    "declare": ({"declare": "a"}, dict.fromkeys(STATES, FINISHED)),
    "places": ({"declare_places": {"places": {"a": 2, "b": 1}}}, dict.fromkeys(STATES, FINISHED)),
    "pause": ({"pause": {}}, {"running": PAUSED}),
    "resume": ({"resume": {}}, {"paused": RUNNING}),
    "extend": ({"extend": {"seconds": 9}}, OPEN | {"round": RUNNING}),
    "answer_call": ({"answer_call": {}}, {}),
    "release_hold": ({"release_hold": {}}, GOES_ON),
    "rewind": ({"rewind": {"step": 3}}, REVISED | {"finished": RUNNING}),
    "correct": ({"correct": {"changes": [LIFE]}}, REVISED),
    "release": ({"release": {}}, {"finished": FINISHED}),
    "void": ({"void": {}}, dict.fromkeys(STATES, FINISHED)),
    "reopen": ({"reopen": {}}, {}),
}


def test_the_table_has_every_act():
    listed = {kind for act, _ in ACTS.values() for kind in act}
    assert listed == {field.name for field in pb.Act.DESCRIPTOR.oneofs_by_name["kind"].fields}


@pytest.mark.parametrize("state", STATES)
@pytest.mark.parametrize("name", ACTS)
def test_every_act_in_every_state(name, state):
    (act, leaves), match = ACTS[name], in_state(state)
    assert match.standing.status == STATES[state]
    log, view = list(match.match.match_log.stored), match.match.snapshot(JUDGE)
    if state not in leaves:
        with pytest.raises(NotAllowed):
            match.act(**act)
        assert (match.match.match_log.stored, match.match.snapshot(JUDGE)) == (log, view)
        return
    match.act("Because.", **act)
    assert match.match.match_log.stored[:-1] == log
    assert (match.step, match.standing.status) == (view.step + 1, leaves[state])
    assert match.standing.HasField("result") == (leaves[state] == FINISHED)
    assert match.standing.released == (state == "released" or name == "release")
    for viewer in (*SEATS, "spectator"):
        told = match.sent[viewer][-1].update
        assert (told.judge, {told.act.WhichOneof("kind")}) == (JUDGE_NAME, act.keys())
        assert told.act.reason == ("Because." if viewer in SEATS else "")
    assert match.restored().snapshot(JUDGE) == match.match.snapshot(JUDGE)
    assert match.verify().audit.problems == []


def win_by_rule(match: Driver) -> None:
    match.act(correct={"changes": [{"key": "b.life", "value": {"number": 1}}]})
    hand_out(match, a="sword")
    match.submit("a", move("play", card="sword"))
    pass_turn(match)


@pytest.mark.parametrize(
    ("ending", "winner", "settings", "happen"),
    [
        ("RULE", "a", {}, win_by_rule),
        ("CONCESSION", "a", {}, lambda m: (m.act(pause={}), m.submit("b", move("concede")))),
        ("TIME", "b", {}, lambda m: m.wait(60)),
        ("NO_SHOW", "b", {"seats": "b", "join_seconds": 5}, lambda m: m.wait(5)),
        ("ABANDONMENT", "b", {"idle_seconds": 5}, lambda m: m.wait(5)),
        ("PENALTY", "a", {}, lambda m: m.act(penalty={"seat": "b", "game_loss": True})),
        ("JUDGE", "b", {}, lambda m: m.act(declare="b")),
        ("DRAW", "draw", {}, lambda m: m.act(declare="draw")),
    ],
)
def test_endings_are_distinct_and_any_can_be_overturned(ending, winner, settings, happen):
    happen(match := start(**settings))
    places = {"a": {"a": 1, "b": 2}, "b": {"a": 2, "b": 1}, "draw": {"a": 1, "b": 1}}
    first = pb.Result(winner=winner, ending=f"ENDING_{ending}", places=places[winner])
    step = match.step
    assert match.sent["spectator"][-1].update.result == first
    other = "b" if winner == "a" else "a"
    match.act(declare=other)
    match_log = match.restored().match_log
    declared = pb.Result(winner=other, ending="ENDING_JUDGE", places=places[other])
    assert views.summary(match_log).result == declared
    *_, then = views.replay(match_log, HIGHLANDER.definitions, JUDGE, step)
    assert then.result == first
    assert match.verify().audit.problems == []


def test_a_result_declared_before_both_have_joined_stands():
    match = start(seats="a")
    match.act(declare="a")
    with pytest.raises(WrongState):
        match.join("b")
    with pytest.raises(NotAllowed):
        match.act(rewind={"step": 2})
    assert match.match.due == 0


@pytest.mark.parametrize(
    "act",
    [
        {},
        {"declare": "c"},
        {"penalty": {"seat": "draw"}},
        {"reissue_token": ""},
        {"extend": {"seconds": 1, "seat": "c"}},
        *({"rewind": {"step": step}} for step in (0, 2, 4)),
        {"correct": {}},
        *(
            {"correct": {"changes": [LIFE, change]}}
            for change in (
                {"card": "sword"},
                {"zone": "deck"},
                {"card": "c999", "zone": "deck"},
                {"card": "sword", "zone": "pocket"},
                {"card": "sword", "key": "tapped", "value": {"flag": True}},
                {"key": "a.luck", "value": {"number": 1}},
                {"key": "a.life", "value": {"word": "many"}},
                {"key": "a.life"},
            )
        ),
    ],
    ids=str,
)
def test_an_act_that_makes_no_sense_changes_nothing(act):
    match = start()
    before = match.match.snapshot(JUDGE)
    with pytest.raises(InvalidInput):
        match.act(**act)
    assert match.match.snapshot(JUDGE) == before


def test_a_held_match_goes_on_under_mended_code():
    held, sound = in_state("fault"), start()
    held.act(release_hold={})
    held.submit("b", PASS)
    assert held.standing.hold == pb.HOLD_FAULT
    assert "ZeroDivisionError" in held.sent["judge"][-1].update.fault
    assert not any(held.sent[name][-1].update.fault for name in (*SEATS, "spectator"))
    mended = held.fork(held.restored(rulebook=HIGHLANDER))
    mended.act(release_hold={})
    assert mended.decision.seat == "b"
    mended.submit("b", PASS)
    pass_turn(sound)
    assert [kinds(mended, zone) for zone in ("b.hand", "deck")] == [
        kinds(sound, zone) for zone in ("b.hand", "deck")
    ]
    found = mended.verify(RulebookCache(lambda _: HIGHLANDER)).audit
    assert found.verdict == pb.VERDICT_UNVERIFIED and "from step 5" in found.problems[0]


def test_a_match_held_in_set_up_is_dealt_as_it_would_have_been():
    held = start(highlander_with(draw_phase=lambda game: 1 / 0))
    assert (held.standing.hold, kinds(held, "deck")) == (pb.HOLD_FAULT, [])
    with pytest.raises(NotAllowed, match="ZeroDivisionError"):
        held.act(release_hold={})
    mended = held.fork(held.restored(rulebook=HIGHLANDER))
    mended.act(release_hold={})
    assert mended.match.referee.table.state() == start().match.referee.table.state()
    assert mended.restored(rulebook=HIGHLANDER).match_log.standing.status == RUNNING


def test_a_match_that_new_code_rules_otherwise_is_held_and_can_go_on_under_it():
    def generous(game):
        game.typed.draw("a", 1, "turn.draw")
        return HIGHLANDER.procedures["play_or_pass"].body(game)

    match = start()
    match = match.fork(match.restored(rulebook=highlander_with(play_or_pass=generous)))
    assert match.standing.hold == pb.HOLD_FAULT
    match.act(release_hold={})
    assert match.running and len(kinds(match, "a.hand")) == 7


def test_declaring_and_exporting_need_no_rulebook():
    match, rulebook_cache = start(), RulebookCache(missing)
    pass_turn(match)
    (loaded := match.loaded(rulebook_cache=rulebook_cache)).resume(match.now)
    match = match.fork(loaded)
    assert match.standing.status == HELD
    for act in ({"release_hold": {}}, {"rewind": {"step": 3}}, {"correct": {"changes": [LIFE]}}):
        with pytest.raises(NotAllowed):
            match.act(**act)
    match.act(declare="a")
    match.act(release={})
    assert match.sent["a"][-1].snapshot.table.zones["a.hand"].size == 6
    assert match.verify(rulebook_cache).audit.verdict == pb.VERDICT_UNVERIFIED
    assert match.verify().audit.verdict == pb.VERDICT_SOUND


def test_a_released_match_never_resumes():
    match = in_state("released")
    match.act(declare="a")
    match = match.fork()
    with pytest.raises(NotAllowed, match="released"):
        match.act(rewind={"step": 3})
    with pytest.raises(NotAllowed, match="released"):
        match.call("a")
    assert match.submit("a", PASS, 3).entry_view.entry.outcome.refusal.rule == "match.over"


def test_a_preview_lists_what_each_seat_has_seen_and_changes_nothing():
    match, twin = start(), start()
    first, second, *_ = kinds(match, "deck")
    for each in (match, twin):
        pass_turn(each)
        pass_turn(each)
        each.submit("a", each.decision.options[1].default_move)
    act = pb.Act(reason="Wrong turn.", rewind={"step": 3, "reshuffle": True})
    preview = previewed(match.match.spare_referee(), JUDGE_NAME, act, match.now)
    assert [(s.seat, s.step, s.kind, s.zone) for s in preview.sightings] == [
        ("b", 5, first, "deck"),
        ("a", 7, second, "deck"),
        ("b", 8, *kinds(match, "chain"), "a.hand"),
    ]
    assert not previewed(
        match.match.spare_referee(), "", pb.Act(rewind={"step": 8}), match.now
    ).sightings
    previewed(match.match.spare_referee(), "", pb.Act(declare="a"), match.now)
    previewed(match.match.spare_referee(), "", pb.Act(correct={"changes": [LIFE]}), match.now)

    done = match.fork()
    done.act(act.reason, rewind=act.rewind)
    assert (preview.step, preview.update) == (8, done.sent["judge"][-1].update)
    for each in (match, twin):
        each.submit("b", PASS)
    assert match.match.match_log.stored == twin.match.match_log.stored


def test_a_move_for_the_decision_before_a_rewind_is_stale():
    match = start()
    match.act(rewind={"step": 3})
    assert (
        match.submit("a", PASS, 3).entry_view.entry.outcome.refusal.rule == "match.stale_decision"
    )


def test_a_reshuffle_keeps_piles_apart_and_what_was_seen_since_the_boundary():
    def set_up(game):
        for number, kind in enumerate(game.printed):
            game.create(kind, "deck", "setup.deck")
            if number == 11:
                game.shuffle("deck", "setup.deck")
                for card in list(game.zones["deck"]):
                    game.move(card, "removed", "setup.deck", seen_by=JUDGE)
        game.shuffle("deck", "setup.deck")
        return HIGHLANDER.procedures["main_phase"]

    def peek(game):
        game.reveal(game.zones["deck"][:3], "turn.main", to=only("a"))
        game.shuffle("deck", "turn.main")
        yield Decision(
            "a", "act", "turn.main", [Option("pass", game.definitions.moves["pass"].label, {})]
        )

    def peeked(match):
        facts = match.sent["a"][-1].update.facts
        return [fact.revealed.card.kind for fact in facts if fact.HasField("revealed")]

    match = start(highlander_with(set_up=set_up, main_phase=peek))
    seen = peeked(match)
    for _ in range(2):
        before = [kinds(match, zone) for zone in ("removed", "deck")]
        match.act(rewind={"step": match.step, "reshuffle": True})
        assert peeked(match) == seen != []
        for zone, then in zip(("removed", "deck"), before, strict=True):
            assert kinds(match, zone) != then and sorted(kinds(match, zone)) == sorted(then)


def test_a_correction_may_name_cards_by_the_handles_in_view():
    match = start()
    hand_out(match, a="gun", b="shield")
    match.submit("a", move("play", card="gun"))
    [gun] = match.sent["judge"][-1].snapshot.table.zones["chain"].cards
    marks = {"player": "b", "target": gun.handle}
    changes = [{"card": "盾", "key": key, "value": {"word": word}} for key, word in marks.items()]
    match.act(correct={"changes": [{"card": "盾@b.hand", "zone": "chain"}, *changes]})
    pass_turn(match)
    assert (kinds(match, "chain"), match.match.referee.table.values["b.life"]) == ([], 10)


def test_a_correction_in_mid_procedure_takes_that_procedure_back_first():
    match = start()
    hand_out(match, a="shop")
    match.submit("a", move("play", card="shop"))
    pass_turn(match)
    drawn, following = kinds(match, "a.hand")[-1], kinds(match, "deck")[0]
    act = pb.Act(correct={"changes": [{"card": drawn, "zone": "removed"}]})
    assert [
        (s.seat, s.kind) for s in previewed(match.match.spare_referee(), "", act, 0).sightings
    ] == [("a", drawn)]
    match.act(correct=act.correct)
    assert (kinds(match, "removed"), kinds(match, "a.hand")[-1]) == ([drawn], following)
    assert (match.decision.kind, match.decision.id) == ("choice", match.step)


def test_a_correction_names_a_hidden_card_only_to_those_who_see_it():
    match = start()
    kind = kinds(match, "deck")[3]
    hand_out(match, b=kind)
    for name, sent in match.sent.items():
        update = sent[-1].update
        assert (f'"{kind}"' in str(update)) == (name in ("b", "judge"))
        assert bool(update.act.correct.changes) == (name == "judge")
        [fact] = [fact for fact in update.facts if fact.rule == "match.correction"]
        assert (fact.moved.origin, fact.moved.zone) == ("deck", "b.hand")
        assert update.table.zones["b.hand"].size == 6


def test_all_know_of_a_call_but_only_its_seat_and_judges_read_it():
    match = start()
    match.call("b", "I hold the mirror")
    for name, sent in match.sent.items():
        update = sent[-1].update
        assert (update.seat, update.HasField("call"), list(update.calling)) == ("b", True, ["b"])
        assert update.call.message == ("I hold the mirror" if name in ("b", "judge") else "")


def test_a_look_is_logged_for_judges_and_is_no_step():
    match = start()
    match.look()
    match_log, definitions = match.match.match_log, HIGHLANDER.definitions
    *_, last = views.replay(match_log, definitions, JUDGE)
    assert (last.judge, last.look, last.step) == (JUDGE_NAME, "GetMatch", 3)
    assert not any(u.look for u in views.replay(match_log, definitions, VIEWER_OF["a"]))
