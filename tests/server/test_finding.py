"""Finding matches, registering decks, and acting on all matches with a label."""

import pytest

from adjudicator import v1 as pb
from tests.server.support import PASS, RawMatch, fails, fresh
from tests.server.test_decks import GREEN, RED

NAMES = ["100% Ann", 'O\'Neil "x"; --', "ﾔﾏﾀﾞ　ＴＡＲＯ", "a_b\\", "nul\0byte"]


def event_of(server):
    """Five matches, which are waiting, running, calling a judge, paused and finished."""
    event = fresh()
    matches = [
        RawMatch(
            server,
            joining="ab" if n else "a",
            creation={
                "players": {"a": name, "b": f"Rival{n}"},
                "labels": {"event": event, "round": str(n % 2), "%'": name},
            },
        )
        for n, name in enumerate(NAMES)
    ]
    matches[2].call("CallJudge", "a")
    matches[3].act(pause={})
    matches[4].act(declare="b")
    return matches


def listing(matches, labels=(), **filters):
    labels = {"event": matches[0].creation.labels["event"], **dict(labels)}
    return matches[0].call("ListMatches", "organiser", labels=labels, include_total=True, **filters)


def found(matches, **filters):
    page, ids = listing(matches, **filters), [match.id for match in matches]
    assert page.total == len(page.matches)
    return [ids.index(summary.match.id) for summary in page.matches]


@pytest.fixture(scope="module")
def event(server):
    return event_of(server)


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({}, [0, 1, 2, 3, 4]),
        ({"player": "%"}, [0]),
        ({"player": "_"}, [3]),
        ({"player": "\\"}, [3]),
        ({"player": "'neil \""}, [1]),
        ({"player": "ヤマダ taro"}, [2]),
        ({"player": "byte"}, [4]),
        ({"player": "RIVAL 4"}, [4]),
        ({"player": "AnnRival"}, []),
        ({"player": "やまだ"}, [2]),
        ({"player": " "}, [0, 1, 2, 3, 4]),
        ({"search": "ま"}, [2]),
        ({"search": "ＲＩＶＡＬ　やまだ"}, [2]),
        ({"search": "ann rival1"}, []),
        ({"search": "round"}, []),
        ({"labels": {"round": "１"}}, []),
        ({"labels": {"round": "１"}, "loose_labels": True}, [1, 3]),
        ({"labels": {"%'": "やまだtaro"}, "loose_labels": True}, [2]),
        ({"labels": {"%'": "やまだ"}, "loose_labels": True}, []),
        ({"labels": {"round": "1"}}, [1, 3]),
        ({"labels": {"round": "%"}}, []),
        ({"labels": {"%'": NAMES[1]}}, [1]),
        ({"statuses": [pb.STATUS_WAITING, pb.STATUS_FINISHED]}, [0, 4]),
        ({"statuses": [pb.STATUS_RUNNING], "labels": {"round": "0"}}, [2]),
        ({"statuses": [pb.STATUS_PAUSED]}, [3]),
        ({"open_call": True}, [2]),
    ],
    ids=ascii,
)
def test_a_filter(event, filters, expected):
    assert found(event, **filters) == expected


def test_a_search_finds_part_of_a_label_and_has_limits(event):
    part = event[0].creation.labels["event"][2:-2]
    assert found(event, search=part) == [0, 1, 2, 3, 4]
    assert found(event, player=part) == []
    for search, limit in ("x" * 129, 128), ("x " * 17, 16):
        with fails("INVALID_ARGUMENT", f"the limit is {limit}"):
            listing(event, search=search)


def test_pages_hold_each_match_once_with_names_as_written(event):
    pages = [listing(event, page_size=2)]
    while token := pages[-1].next_page_token:
        pages.append(listing(event, page_size=2, page_token=token))
    assert [(len(page.matches), page.total) for page in pages] == [(2, 5), (2, 5), (1, 5)]
    assert [each.match.players["a"] for page in pages for each in page.matches] == NAMES
    assert not listing(event, page_size=5).next_page_token
    with fails("INVALID_ARGUMENT", "page_token"):
        listing(event, page_token="-1")


def test_the_index_follows_every_change_of_state(server):
    matches = event_of(server)
    waiting, running, calling, paused, finished = matches
    waiting.join("b")
    running.submit("a", PASS)
    running.submit("b", pb.Move(kind="concede"))
    running.act(declare="b")
    calling.act(answer_call={})
    paused.act(resume={})
    finished.act(rewind={"step": 3})
    assert found(matches, statuses=[pb.STATUS_RUNNING]) == [0, 2, 3, 4]
    assert found(matches, open_call=True) == []
    assert [each.result.winner for each in listing(matches).matches] == ["", "b", "", "", ""]


def test_a_lost_index_is_rebuilt(own_server):
    matches, damaged = event_of(own_server), RawMatch(own_server)
    garbled, before = damaged.log()[1].stored, listing(matches)
    own_server.sql("UPDATE stored_events SET state = ? WHERE state = ?", b"\xff\xff", garbled)
    for damage in (
        ["DROP TABLE matches", "DROP TABLE labels"],
        ["DELETE FROM matches"],
    ):
        own_server.stop()
        for statement in damage:
            own_server.sql(statement)
        own_server.start()
        matches[0].connect()
        assert listing(matches).matches == before.matches
        assert found(matches, player="ann") + found(matches, open_call=True) == [0, 2]
        assert own_server.sql("SELECT count(*), count(nullif(due, 0)) FROM matches") == [(6, 4)]
    audit = matches[0].call("AuditMatch", "organiser", match_id=damaged.id)
    assert audit.verdict == pb.VERDICT_ALTERED


def test_an_act_on_every_match_with_a_label(server, match):
    matches, untouched = event_of(server), match.log()
    ids, event = [each.id for each in matches], {"event": matches[0].creation.labels["event"]}

    def act(key, labels=event, **kind):
        act = pb.Act(reason="fire alarm", **kind)
        reply = match.call("ActOnMatches", "organiser", labels=labels, idempotency_key=key, act=act)
        return [ids.index(id) for id in reply.done], sorted(map(ids.index, reply.skipped))

    assert act("pause", pause={}) == ([1, 2], [0, 3, 4])
    assert act("extend", event | {"round": "1"}, extend={"seconds": 600}) == ([1, 3], [])
    assert [m.view().clock.decision_left > 600e6 for m in matches[1:4]] == [True, False, True]
    assert act("resume", resume={}) == ([1, 2, 3], [0, 4])
    logs = [each.log() for each in matches]
    assert act("resume", resume={}) == ([1, 2, 3], [0, 4])
    assert [each.log() for each in matches] == logs
    assert act("release", release={}) == ([4], [0, 1, 2, 3])
    assert [each.released for each in listing(matches).matches] == [False] * 4 + [True]
    with fails("FAILED_PRECONDITION", "released"):
        matches[4].act(rewind={"step": 3})
    with fails("INVALID_ARGUMENT", "at least one label"):
        act("all", {}, pause={})
    with fails("INVALID_ARGUMENT", "many matches"):
        act("declare", declare="a")
    assert match.log() == untouched


@pytest.mark.parametrize(
    ("sent", "rules"),
    [(None, []), (f"# Mine\n{RED}", []), (GREEN, ["deck.registered"])],
    ids=["none", "same", "another"],
)
def test_a_seat_with_a_registered_deck_plays_that_deck(server, sent, rules):
    creation = {"rulebook": "holobeat", "decks": {"a": {"text": RED}}}
    match = RawMatch(server, joining="", creation=creation)
    assert match.created.match.registered == ["a"]
    reply = match.call("JoinMatch", "a", deck=sent and {"text": sent})
    assert [problem.rule for problem in reply.problems] == rules
    assert len(match.entries("join")) == reply.HasField("receipt") == (not rules)
    if rules:
        match.join("a")
    assert [problem.rule for problem in match.join("b").problems] == ["deck.missing"]
    match.call("JoinMatch", "b", deck={"text": GREEN})
    zones = match.view("organiser").table.zones
    dealt = [card.kind for name in zones if name[:2] == "a." for card in zones[name].cards]
    registered = match.log()[0].entry.opening.decks["a"]
    assert registered.deck_list == RED.encode()
    assert sorted(dealt) == sorted(card for s in registered.deck.sections for card in s.cards)
    assert match.call("AuditMatch", "organiser").verdict == pb.VERDICT_SOUND


@pytest.mark.parametrize(
    ("creation", "cause"),
    [
        ({"rulebook": "holobeat", "decks": {"b": {"text": "1 x"}}}, "seat b is not legal"),
        ({"decks": {"a": {"text": "1 x"}}}, "without decks"),
        ({"players": {"c": "Cy"}}, "seat"),
        ({"labels": {"": "x"}}, "empty key"),
        ({"clocks": {"idle_seconds": 0}}, "idle_seconds"),
        ({"clocks": {"bank_seconds": float("nan")}}, "bank_seconds"),
    ],
)
def test_a_match_that_cannot_be_created(server, creation, cause):
    with fails("INVALID_ARGUMENT", cause):
        RawMatch(server, creation=creation)
