"""An ordinary match or a tournament, in the state that a call needs, with each of its tokens."""

from adjudicator import v1 as pb
from adjudicator.catalog.decks import shipped_decks
from tests.server.support import REGISTRY, RawMatch, fresh, stored_links
from tests.tournaments.support import PLAIN, RawTournament

# So long that no clock runs out in a scene that many tests share.
CLOCKS = {"decision_seconds": 86_400, "join_seconds": 86_400, "round_seconds": 86_400}


class Scene:
    """Each state is a method. `tokens` work, and `cancelled` did once. Both are by kind."""

    def waiting(self):
        pass

    def running(self):
        for seat in "ab":
            self.call("JoinMatch", seat)

    def paused(self):
        self.running()
        self.rule(pause={})

    def called(self):
        self.running()
        self.call("CallJudge", "b")

    def proposed(self):
        self.running()
        self.call("Propose", "b", kind=pb.PROPOSAL_KIND_DRAW)

    def abandoned(self):
        self.rule(declare="draw")

    def finished(self):
        self.running()
        self.rule(declare="a")

    def rule(self, **kind):
        return self.call("ActOnMatch", "organiser", act=pb.Act(reason="because", **kind))


class MatchScene(Scene):
    tournament_id = ""
    # The acts that it turns down, whoever asks.
    lacks = ()

    def __init__(self, server, state, *, every_token=False):
        self.server, self.labels = server, {"table": fresh()}
        clocks = {"round_seconds": 0.001} if state == "held" else CLOCKS
        self.raw = RawMatch(server, joining="", creation={"labels": self.labels, "clocks": clocks})
        self.match_id, self.call = self.raw.id, self.raw.call
        self.tokens = {"seat": self.raw.tokens["a"], "spectator": self.raw.tokens["spectator"]}
        self.cancelled, self.next_table = {}, {}
        self._every_token = every_token
        getattr(self, state)()
        if state != "released":
            self._reissue()

    def _reissue(self):
        """Late, since it is a step, and a tournament's match has the same steps up to here."""
        if self._every_token:
            self.cancelled["seat"] = self.tokens["seat"]
            self.tokens["seat"] = self.rule(reissue_token="a").token

    def held(self):
        self.running()
        next(u for u in self.call("Watch", "a") if u.update.status == pb.STATUS_HELD)

    closed = Scene.finished

    def released(self):
        self.finished()
        self._reissue()
        self.rule(release={})

    def logs(self):
        return self.raw.log()


class TournamentScene(Scene):
    """The match is that of table 1. `next_table` has the tokens for the match of table 2."""

    lacks = ("reissue_token", "release", "release_hold")

    def __init__(self, server, state, *, every_token=False):
        format = {"options": {"first": {"word": "a"}}, "clocks": CLOCKS}
        if state == "with_decks":
            deck = min(shipped_decks(REGISTRY, "holobeat"))
            format = {"rulebook": "holobeat", "deck": deck, "clocks": CLOCKS}
        self.server = server
        self.raw = event = RawTournament(server, 4 if every_token else 2, rounds=2, **format)
        self.matches = [table.matches[0] for table in event.pair()]
        self.tournament_id, self.match_id = event.id, self.matches[0].id
        self.labels = {"tournament": event.id, "table": "1"}
        self.players = dict(zip("ab", self.matches[0].players, strict=True))
        self.tokens = {
            "player": event.tokens[self.players["a"]],
            "public": event.tokens["public"],
            "tournament's judge": event.call("AddJudge", name="Kato").token,
        }
        self.cancelled, self.next_table = {}, {}
        if every_token:
            self._add_other_tokens()
        getattr(self, state)()

    def _add_other_tokens(self):
        event, (own, other), player = self.raw, self.matches, self.players["a"]
        self.tokens["broadcast"] = event.call("IssueBroadcastToken", match_id=own.id).token
        self.next_table["broadcast"] = event.call("IssueBroadcastToken", match_id=other.id).token
        self.next_table["player"] = event.tokens[other.players[0]]
        self.cancelled["tournament's judge"] = event.call("AddJudge", name="Sato").token
        event.call("RevokeJudge", name="Sato")
        self.cancelled["player"] = self.tokens["player"]
        reissued = event.call("ReissuePlayerToken", player=player).player.token
        self.tokens["player"] = event.tokens[player] = reissued

    def call(self, method, role, **fields):
        role = [] if role == "organiser" else [self.players[role]]
        return self.raw.call(method, *role, match_id=self.match_id, **fields)

    # Its round clock ends a match, and never holds it.
    held = Scene.running

    with_decks = Scene.waiting

    def entered(self):
        self.raw.act(table=1, enter_result={"wins": [1, 0]})

    def finished(self):
        self.running()
        for match in self.matches:
            self.raw.rule(match.id, declare="a")

    def closed(self):
        self.finished()
        self.raw.act(close=PLAIN)

    def released(self):
        self.closed()
        self.raw.act(release=PLAIN)

    def logs(self):
        return self.raw.view().tournament.size, stored_links(self.server, self.match_id)
