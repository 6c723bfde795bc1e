"""The Rulebooks service, with a game for two to six."""

import pytest

from adjudicator import v1 as pb
from adjudicator.v1.rulebooks_service_pb2_grpc import RulebooksServiceStub
from tests.high_cards.fixtures import high_cards, high_cards_server  # noqa: F401
from tests.server.support import channel_to, fails

pytestmark = pytest.mark.xdist_group("many-seats")


def test_a_position_may_have_many_seats_and_some_out(high_cards_server):  # noqa: F811
    with channel_to(high_cards_server) as channel:
        rulebooks = RulebooksServiceStub(channel)
        games = rulebooks.ListRulebooks(pb.ListRulebooksRequest()).games
        ranges = {game.id: (game.fewest_seats, game.most_seats) for game in games}
        assert (ranges["high_cards"], ranges["highlander"]) == ((2, 6), (2, 2))

        hand = {"cards": [{"kind": "n7", "handle": "c1"}]}
        request = pb.RuleOnPositionRequest(
            rulebook="high_cards",
            position={"values": {"turn": {"word": "c"}}, "zones": {"c.hand": hand}},
            out=[{"seat": "d", "place": 4}],
            moves=[{"seat": "a", "move": {"kind": "concede"}}],
        )
        ruling = rulebooks.RuleOnPosition(request)
        assert [(went.seat, went.place) for went in ruling.out] == [("d", 4), ("a", 3)]
        request.moves.add(seat="b", move={"kind": "concede"})
        assert rulebooks.RuleOnPosition(request).result.places == {"c": 1, "b": 2, "a": 3, "d": 4}
        request.moves.add(seat="e", move={"kind": "concede"})
        with fails("INVALID_ARGUMENT", "seat"):
            rulebooks.RuleOnPosition(request)
