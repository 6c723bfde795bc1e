"""Formats, players, rosters and decks."""

import pytest

from adjudicator import v1 as pb
from adjudicator.catalog.decks import shipped_decks
from adjudicator.decklists.reading import check_list
from tests.server.support import REGISTRY, fails, only_on
from tests.tournaments.support import RawTournament

pytestmark = only_on("sqlite")
DECKS = {name: path.read_text() for name, path in shipped_decks(REGISTRY, "holobeat").items()}
RED, GREEN = DECKS["red-starter"], DECKS["green-starter"]


@pytest.fixture(scope="module")
def red_card(server):
    """A card that only the red deck has, and its copies there."""
    red, green = (check_list(REGISTRY.get("holobeat"), d.encode()).copies for d in (RED, GREEN))
    return next((name, copies) for name, copies in red.items() if name not in green and copies > 1)


@pytest.mark.parametrize(
    ("format", "cause"),
    [
        ({"best_of": 2}, "must be 1, 3 or 5"),
        ({"top": 1}, "from 2 to 64"),
        ({"rounds": 21}, "the limit is 20"),
        ({"choice_seconds": float("nan")}, "choice_seconds"),
        ({"card_limits": {"banned": ["x"]}}, "without decks"),
        ({"rulebook": "holobeat", "card_limits": {"banned": ["No Such"]}}, "unknown card"),
    ],
)
def test_a_bad_format_is_named(server, format, cause):
    with fails("INVALID_ARGUMENT", cause):
        RawTournament(server, **format)


@pytest.mark.parametrize("rule", ["deck.banned", "deck.limited"])
def test_a_format_holds_for_players_and_for_single_matches(server, red_card, rule):
    name, copies = red_card
    limits = {"banned": [name]} if rule == "deck.banned" else {"limited": {name: copies - 1}}
    event = RawTournament(server, rulebook="holobeat", card_limits=limits)
    [problem] = event.call("RegisterPlayer", name="Aoi", deck={"text": RED}).problems
    assert (problem.rule, name in problem.message.ja) == (rule, True)
    assert name in RED.splitlines()[problem.lines[0] - 1]
    assert event.register("Aoi", deck={"text": GREEN}).has_deck

    with fails("INVALID_ARGUMENT", name):
        event.call(
            "CreateMatch", rulebook="holobeat", card_limits=limits, decks={"a": {"text": RED}}
        )
    created = event.call("CreateMatch", rulebook="holobeat", card_limits=limits)
    joined = event.call("JoinMatch", created.token_a, match_id=created.match.id, deck={"text": RED})
    checked = event.call("CheckDeck", rulebook="holobeat", card_limits=limits, deck={"text": RED})
    assert list(joined.problems) == list(checked.problems) == [problem]


def test_a_second_import_doubles_nobody_and_mends_the_rest(server):
    event = RawTournament(server, rulebook="holobeat")
    sheet = "名前,デッキ\r\n葵,red-starter\r\n蓮,nonsense\r\n,red-starter\r\n凛,rin.txt\r\n"

    def imported(text):
        files = {"rin.txt": GREEN.encode()}
        return event.call("ImportRoster", file=text.encode("cp932"), deck_files=files).rows

    first = imported(sheet)
    assert [(row.row, bool(row.problems)) for row in first] == [
        (2, False),
        (3, True),
        (4, True),
        (5, False),
    ]
    second = imported(sheet.replace("nonsense", "green-starter"))
    assert [row.known for row in second] == [True, False, False, True]
    assert second[0].player == first[0].player
    assert second[0].player.link == f"{server.web}/play.html#token={first[0].player.token}"
    assert [each.name for each in event.call("ListPlayers").players] == ["葵", "凛", "蓮"]


def test_namesakes_need_member_ids(server):
    event = RawTournament(server)
    event.register("Sato Ken", member_id="1")
    with fails("FAILED_PRECONDITION", "entered already"):
        event.register("ＳＡＴＯ ken")
    rows = [{"row": n, "name": "Sato Ken", "member_id": id} for n, id in enumerate("212", 1)]
    imported = event.call("ImportRoster", rows=rows).rows
    assert [(row.known, len(row.problems)) for row in imported] == [(0, 0), (1, 0), (1, 1)]
    # A spreadsheet adds or drops leading zeros when it saves the roster again.
    [again] = event.call("ImportRoster", file=b"Name,Member ID\nSato Ken,002").rows
    assert (again.known, again.player.id) == (True, imported[0].player.id)
    with fails("INVALID_ARGUMENT", "several players"):
        event.pair(["Sato Ken", "2"])


def test_a_deck_changes_until_its_player_is_paired(server):
    event = RawTournament(server, 1, rulebook="holobeat", deck=RED, rounds=2)
    early, bare = event.players[0], event.register("Ren").id
    with fails("FAILED_PRECONDITION", "no deck, so give them one or drop them: Ren"):
        event.pair()
    for player in (early, bare):
        assert not event.call("SetDeck", player, deck={"text": GREEN}).problems
    tables = event.pair()
    with fails("FAILED_PRECONDITION", "the deck is fixed"):
        event.call("SetDeck", early, deck={"text": RED})
    match_id = tables[0].matches[0].id
    [problem] = event.call("JoinMatch", early, match_id=match_id, deck={"text": RED}).problems
    assert problem.rule == "deck.registered"
    event.join(early, bare)
    event.finish(tables)
    assert event.call("AuditMatch", match_id=match_id).verdict == pb.VERDICT_SOUND

    late = event.register("Late").id
    event.call("SetDeck", late, deck={"text": RED})
    event.call("DropPlayer", bare)
    assert [sorted(table.players) for table in event.pair()] == [sorted([early, late])]


def test_a_retry_is_applied_once(server):
    event = RawTournament(server, 1)
    entered = [event.call("RegisterPlayer", name="Ren", idempotency_key="r") for _ in range(2)]
    paired = [event.call("PairRound", idempotency_key="p").round for _ in range(2)]
    assert (entered[0], paired[0]) == (entered[1], paired[1])
    with fails("ALREADY_EXISTS", "different request"):
        event.call("RegisterPlayer", name="Rin", idempotency_key="r")
