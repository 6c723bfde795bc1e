"""Who may make each call. docs/access.md shows this table, and test_roles.py tries all of it."""

from typing import NamedTuple

from tests.server.support import PASS

KINDS = (
    "nobody",
    "seat",
    "spectator",
    "player",
    "public",
    "broadcast",
    "tournament's judge",
    "judge",
    "organiser",
)
ANYONE, ORGANISER, PLAYER = set(KINDS), {"organiser"}, {"player"}
JUDGES = ORGANISER | {"judge", "tournament's judge"}
SEATS = PLAYER | {"seat"}
VIEWERS = JUDGES | SEATS | {"spectator", "broadcast"}
FOLLOWERS = JUDGES | PLAYER | {"public", "broadcast"}


class Row(NamedTuple):
    method: str
    # What sets it apart from the call's other rows.
    detail: str
    allowed: set
    # The method of a scene that makes the call possible.
    state: str
    # The request's fields. The tokens of a seat and of a player are those of seat a.
    fields: dict


def rows(methods, allowed, detail="", state="running", **fields):
    return [Row(method, detail, allowed, state, fields) for method in methods.split()]


def on_match(kind, content, allowed=JUDGES, state="running", methods="ActOnMatch"):
    return rows(methods, allowed, f"`{kind}`", state, act={"reason": "because", kind: content})


def on_tournament(kind, content, allowed=JUDGES, state="running", **fields):
    fields |= {"reason": "because", kind: content}
    return rows("ActOnTournament", allowed, f"`{kind}`", state, **fields)


OPENING = "to open the call"
VIEWS = "GetMatch Watch Replay PlayMany"
ONE_OR_MANY = "ActOnMatch ActOnMatches"
EXPORTS = "ExportMatch StreamExport"
PLAYER_CALLS = "GetPlayer WatchPlayer DropPlayer"
DECK = {"text": "1 x"}
NEW_DECK = {"state": "with_decks", "deck": DECK}
# Stands for the id of the player in this seat.
PLAYER_A, PLAYER_B = "a", "b"

ON_THE_SERVER = [
    *rows("ListRulebooks", ANYONE),
    *rows("GetRulebook ListShippedDecks RuleOnPosition", ANYONE, rulebook="highlander"),
    *rows("CheckDeck", ANYONE, rulebook="holobeat", deck=DECK),
    *rows("PlayMany", ANYONE - {"nobody"}, OPENING),
    *rows("GetCaller ListMatches ListTournaments DrawQrCodes", JUDGES),
    *rows("CreateMatch", ORGANISER, rulebook="highlander"),
    *rows("CreateTournament", ORGANISER, format={"rulebook": "highlander"}),
    *rows("AddJudge RevokeJudge ListJudges", ORGANISER),
]
ON_A_MATCH = [
    *rows(VIEWS, VIEWERS, "with no viewpoint"),
    *rows(VIEWS, VIEWERS, "as a spectator", viewpoint="VIEWPOINT_SPECTATOR"),
    *rows(VIEWS, JUDGES | SEATS, "as the token's seat", viewpoint="VIEWPOINT_A"),
    *rows(VIEWS, JUDGES, "as another seat", viewpoint="VIEWPOINT_B"),
    *rows(VIEWS, JUDGES, "as a judge", viewpoint="VIEWPOINT_JUDGE"),
    *rows("Play", SEATS, "with no viewpoint"),
    *rows("Play", SEATS, "as a spectator", viewpoint="VIEWPOINT_SPECTATOR"),
    *rows("Play", SEATS, "as the token's seat", viewpoint="VIEWPOINT_A"),
    *rows("Play", set(), "as another seat", viewpoint="VIEWPOINT_B"),
    *rows("Play", set(), "as a judge", viewpoint="VIEWPOINT_JUDGE"),
    *rows("Play PlayMany", SEATS, "to submit a move", decision_id=3, move=PASS),
    *rows("JoinMatch", SEATS, state="waiting"),
    *rows("SubmitMove CheckMove", SEATS, decision_id=3, move=PASS),
    *rows("CallJudge SetOrders", SEATS),
    *rows("Propose", SEATS, kind="PROPOSAL_KIND_DRAW"),
    *rows("AnswerProposal", SEATS, state="proposed", proposal_id=4),
    *on_match("pause", {}, methods=ONE_OR_MANY),
    *on_match("resume", {}, state="paused", methods=ONE_OR_MANY),
    *on_match("extend", {"seconds": 1}, methods=ONE_OR_MANY),
    *on_match("note", {}),
    *on_match("answer_call", {}, state="called"),
    *on_match("penalty", {"seat": "a"}),
    *on_match("declare", "a"),
    *on_match("declare_places", {"places": {"a": 1, "b": 2}}),
    *on_match("void", {}),
    *on_match("reopen", {}, state="abandoned"),
    *on_match("release_hold", {}, state="held"),
    *on_match("rewind", {"step": 3}),
    *on_match("correct", {"changes": [{"key": "a.life", "value": {"number": 1}}]}),
    *on_match("reissue_token", "b", ORGANISER),
    *on_match("release", {}, ORGANISER, "finished", ONE_OR_MANY),
    *rows("PreviewAct", JUDGES, act={"rewind": {"step": 3}}),
    *rows("WhatIf AuditMatch", JUDGES),
    *rows(EXPORTS, JUDGES, "in play"),
    *rows(EXPORTS, JUDGES, "before the release", "closed"),
    *rows(EXPORTS, JUDGES | SEATS, "after the release", "released"),
]
ON_A_TOURNAMENT = [
    *rows("GetTournament WatchTournament FollowTournament GetCheckpoint", FOLLOWERS),
    *rows("ExportSheet", FOLLOWERS, kind="KIND_STANDINGS"),
    *rows(PLAYER_CALLS, JUDGES | PLAYER, "for the token's player", player=PLAYER_A),
    *rows(PLAYER_CALLS, JUDGES, "for another player", player=PLAYER_B),
    *rows("SetDeck", ORGANISER | PLAYER, "for the token's player", player=PLAYER_A, **NEW_DECK),
    *rows("SetDeck", ORGANISER, "for another player", player=PLAYER_B, **NEW_DECK),
    *rows("AddRandom", PLAYER, round=2, random=b"dice"),
    *rows("ListPlayers AuditTournament", JUDGES),
    *rows("RegisterPlayer IssueBroadcastToken AddJudge RevokeJudge ListJudges", ORGANISER),
    *rows("ImportRoster", ORGANISER, rows=[{"row": 1, "name": "Late"}]),
    *rows("ReissuePlayerToken", ORGANISER, player=PLAYER_A),
    *rows("ReadPairings", ORGANISER, file=b"Player 0,Player 1\n"),
    *rows("PairRound", ORGANISER, state="finished"),
    *on_tournament("enter_result", {"wins": [1, 0]}, table=1),
    *on_tournament("clear_result", {}, state="entered", table=1),
    *on_tournament("extend_seconds", 1, table=1),
    *on_tournament("penalty", "KIND_WARNING", player=PLAYER_A),
    *on_tournament("close", {}, ORGANISER, "finished"),
    *on_tournament("reopen", {}, ORGANISER, "closed"),
    *on_tournament("release", {}, ORGANISER, "closed"),
    *rows("ExportTournament", JUDGES, "in play"),
    *rows("ExportTournament", JUDGES, "before the release", "closed"),
    *rows("ExportTournament", JUDGES | PLAYER, "after the release", "released"),
]
TABLE = {
    "Calls on the server": ON_THE_SERVER,
    "Calls on a match": ON_A_MATCH,
    "Calls on a tournament": ON_A_TOURNAMENT,
}


def as_markdown(section):
    """Neighbours that differ only in their call share a line."""
    lines = []
    for row in section:
        if lines and lines[-1][1:] == (row.detail, row.allowed):
            lines[-1][0].append(f"`{row.method}`")
        else:
            lines.append(([f"`{row.method}`"], row.detail, row.allowed))
    cells = [["Call", *map(str.capitalize, KINDS)], ["---"] * (len(KINDS) + 1)]
    for calls, detail, allowed in lines:
        name = ": ".join(filter(None, [", ".join(calls), detail]))
        cells.append([name, *("yes" if kind in allowed else "–" for kind in KINDS)])
    return "".join(f"| {' | '.join(line)} |\n" for line in cells)
