"""A match in memory whose seats set orders and make proposals."""

from random import Random

from adjudicator import v1 as pb
from adjudicator.catalog.decks import shipped_decks
from adjudicator.client import random_move
from adjudicator.engine.seats import VIEWPOINTS
from adjudicator.matches.live import LiveMatch
from adjudicator.record.bundle import write_bundle
from adjudicator.record.codec import write_values
from adjudicator.record.formats import NEWEST
from adjudicator.record.match_log import Link, MatchLog
from adjudicator.record.pinning import pin
from adjudicator.record.private_parts import copy_for
from adjudicator.referee import views
from adjudicator.referee.referee import Referee
from adjudicator.referee.rulebook_cache import Playable
from tests.audit.test_verify import MATCH, REGISTRY, SECOND, SIGNER, Operator

DRAW, TAKE_BACK = pb.PROPOSAL_KIND_DRAW, pb.PROPOSAL_KIND_TAKE_BACK


class Seated(Operator):
    """Every seat has joined. In a game that lets the match say so, seat a goes first."""

    def __init__(self, game="highlander", seed=b"seed", format=NEWEST, opening=None, **creation):
        rulebook = REGISTRY.get(game) if isinstance(game, str) else game
        definitions = rulebook.definitions
        self.now, self.receipts = 1_800_000_000 * SECOND, []
        opening = {"match_id": MATCH, "seed": seed, "salt": b"salt", **(opening or {})}
        request = pb.CreateMatchRequest(**creation)
        write_values(request.options, {"first": "a"} if "first" in definitions.options else {})
        entry, playable = (
            pb.Entry(time=self.now, opening=opening),
            Playable(pin(definitions), rulebook),
        )
        self.match = LiveMatch.create(entry, playable, request, SIGNER)
        self.match_log = self.match.match_log
        self.match_log.format = format
        lists = shipped_decks(REGISTRY, game).values() if definitions.deck_sections else ()
        deck = pb.DeckList(data=next((path.read_bytes() for path in lists), b""))
        for seat in definitions.seats:
            self.send(self.match.join, seat, pb.JoinMatchRequest(deck=deck))

    @property
    def standing(self):
        return self.match_log.standing

    @property
    def asked(self):
        return self.standing.decision.seat

    def view(self, viewpoint="judge"):
        return views.view_in(self.match.snapshot(VIEWPOINTS[viewpoint]))

    def replay(self, viewpoint):
        return list(views.replay(self.match_log, self.match.definitions, VIEWPOINTS[viewpoint]))

    def orders(self, seat, decision_id=0, **orders):
        request = pb.SetOrdersRequest(orders=orders, decision_id=decision_id)
        return self.send(self.match.set_orders, seat, request)

    def propose(self, seat, kind, step=0):
        return self.send(self.match.propose, seat, pb.ProposeRequest(kind=kind, step=step))

    def answer(self, seat, accept=True, proposal_id=None):
        proposal_id = proposal_id or self.standing.proposal.id
        request = pb.AnswerProposalRequest(proposal_id=proposal_id, accept=accept)
        return self.send(self.match.answer_proposal, seat, request)

    def play_a_card(self):
        options = self.view().decision.options
        return self.submit(
            self.asked, next(o for o in options if o.default_move.kind == "play").default_move
        )

    def play_at_random(self, moves, seed=0):
        dice = Random(seed)
        while moves and self.asked:
            self.submit(self.asked, random_move(self.view().decision, dice))
            moves -= 1
        return self

    def ordered(self):
        """The seat and the order of each move that an order has made."""
        entries = self.match_log.entries()
        return [
            (each.seat, each.submission.by_order) for each in entries if each.submission.by_order
        ]

    def restored(self):
        links = list(map(Link.read, self.match_log.stored))
        match_log = MatchLog.for_stored(links[0])
        for link in links:
            match_log.add(link)
        referee = Referee(match_log, self.match.definitions, self.match.referee.rulebook)
        referee.resume()
        return referee

    def copy_for(self, *seats):
        entries = copy_for(seats, self.match_log.stored)
        return write_bundle(self.match_log, self.match.pinned.data, SIGNER, entries)

    def forged(self, forge):
        forge(entries := list(self.match_log.entries()))
        match_log = MatchLog(entries[0])
        for entry in entries:
            entry.ClearField("commitment")
            match_log.add(match_log.seal(entry, SIGNER))
        return write_bundle(match_log, self.match.pinned.data, SIGNER)
