"""A tournament driven by raw gRPC calls. Matches end by concession, unless a test plays them."""

from adjudicator import v1 as pb
from adjudicator.client import move
from adjudicator.v1.judging_service_pb2_grpc import JudgingServiceStub
from adjudicator.v1.matches_service_pb2_grpc import MatchesServiceStub
from adjudicator.v1.rulebooks_service_pb2_grpc import RulebooksServiceStub
from adjudicator.v1.tournaments_service_pb2_grpc import TournamentsServiceStub
from tests.conftest import TOKEN
from tests.server.support import as_caller, channel_to, fresh

PLAIN = pb.TournamentEntry.Plain()
CONCEDE = move("concede")


class RawTournament:
    def __init__(self, server, players=0, *, deck=None, rulebook="highlander", **format):
        self.connect(server)
        self.id, self.tokens, self.players = "", {}, []
        format = pb.TournamentFormat(rulebook=rulebook, **format)
        self.created = self.call("CreateTournament", name="Spring Cup", format=format)
        self.id, self.tokens["public"] = self.created.tournament.id, self.created.spectator_token
        for number in range(players):
            self.register(f"Player {number}", deck=deck and pb.DeckList(text=deck))

    def connect(self, server):
        channel = channel_to(server)
        kinds = (
            TournamentsServiceStub,
            MatchesServiceStub,
            JudgingServiceStub,
            RulebooksServiceStub,
        )
        self.stubs = [kind(channel) for kind in kinds]

    def call(self, method, role=TOKEN, /, **fields):
        """`role` is a player's id or a token. The tournament and a new key are filled in."""
        kind = getattr(pb, f"{method}Request")
        usual = {"tournament_id": self.id, "idempotency_key": fresh()}
        usual = {name: usual[name] for name in usual if name in kind.DESCRIPTOR.fields_by_name}
        [function] = (getattr(stub, method) for stub in self.stubs if hasattr(stub, method))
        return function(kind(**usual | fields), **as_caller(self.tokens.get(role, role)))

    def register(self, name, **fields):
        player = self.call("RegisterPlayer", name=name, **fields).player
        self.tokens[player.id] = player.token
        self.players.append(player.id)
        return player

    def pair(self, *tables, **fields):
        seatings = [pb.Seating(players=table) for table in tables]
        return self.call("PairRound", tables=seatings, **fields).round.tables

    def act(self, role=TOKEN, reason="because", **fields):
        return self.call("ActOnTournament", role, reason=reason, **fields)

    def rule(self, match_id, role=TOKEN, **kind):
        act = pb.Act(reason="because", **kind)
        return self.call("ActOnMatch", role, match_id=match_id, act=act)

    def view(self):
        return self.call("GetTournament", "public").view

    def table(self, round=1, table=1):
        return self.view().rounds[round - 1].tables[table - 1]

    def score(self, round=1, table=1):
        score = self.table(round, table).score
        return list(score.wins), score.draws, score.winner

    def points(self):
        return {line.player: line.points for line in self.view().standings}

    def player(self, player, **fields):
        return self.call("GetPlayer", player, **fields).view

    def match(self, match_id):
        return self.call("GetMatch", match_id=match_id)

    def join(self, *players, **fields):
        """Each joins their current match. Returns its id."""
        for player in players:
            match_id = self.player(player).match_id
            assert self.call("JoinMatch", player, match_id=match_id, **fields).receipt.step
        return match_id

    def lose(self, player):
        """The player concedes their current match. Returns its id."""
        match_id = self.player(player).match_id
        reply = self.call("SubmitMove", player, match_id=match_id, move=CONCEDE)
        assert not reply.HasField("refusal")
        return match_id

    def finish(self, tables):
        """Whoever registered earlier wins each series."""
        for table in tables:
            loser = max(table.players, key=self.players.index)
            while self.player(loser).match_id:
                self.lose(loser)

    def log(self):
        size = self.view().tournament.size
        stream = self.call("FollowTournament", "public")
        followed = [next(stream) for _ in range(size)]
        stream.cancel()
        return followed

    def entries(self, kind):
        return [each.entry for each in self.log() if each.entry.HasField(kind)]
