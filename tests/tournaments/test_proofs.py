"""What players and followers are given: entries in order, checkpoints, proofs, and no secret."""

from itertools import islice

from adjudicator import v1 as pb
from adjudicator.competition import rounds
from adjudicator.competition.pairing import has_greatest_weight
from adjudicator.competition.tournament import Tournament
from adjudicator.record import crypto, merkle, tournament_log
from adjudicator.record.signed_notes import read_checkpoint
from tests.server.support import fails, only_on
from tests.tournaments.support import RawTournament
from tests.tournaments.test_registration import RED

pytestmark = only_on("sqlite")


def test_follow_resumes_from_a_number_and_goes_on_live(server):
    event = RawTournament(server, 2)
    stream = event.call("FollowTournament", "public", after_number=2)
    event.finish(event.pair())
    told = [(each.entry.number, each.entry.WhichOneof("kind")) for each in islice(stream, 5)]
    stream.cancel()
    assert told == list(enumerate(["registration", "pairing", "match", "result", "series"], 3))
    with fails("INVALID_ARGUMENT", "has 7 entries"):
        next(event.call("FollowTournament", after_number=8))

    keys, previous = event.call("GetTournament").public_keys, b""
    for each in event.log():
        sealed = each.sealed
        assert sealed.hash == crypto.digest(
            "adjudicator.tournament.entry.1", previous, sealed.entry
        )
        signed = tournament_log.signed_part(event.id, each.entry.number, sealed)
        assert crypto.is_signed(keys[sealed.key_id], sealed.signature, signed)
        previous = sealed.hash


def test_a_player_is_sent_each_pairing_and_result_with_its_proof(server):
    event = RawTournament(server, 2)
    player, kinds, known = event.players[0], [], None
    stream = event.call("WatchPlayer", player)
    for step in (lambda: None, event.pair, lambda: event.lose(player)):
        step()
        told = next(stream)
        proof = told.view.proof
        origin, size, root = read_checkpoint(proof.checkpoint.encode(), told.public_keys.values())
        assert origin == f"adjudicator/tournament/{event.id}"
        assert not known or merkle.is_consistent(*known, size, root, proof.consistency)
        known, entries = (size, root), []
        for inclusion in proof.inclusions:
            entries.append(entry := pb.TournamentEntry.FromString(inclusion.entry))
            assert merkle.is_included(
                inclusion.entry, entry.number - 1, size, inclusion.hashes, root
            )
        kinds.append([entry.WhichOneof("kind") for entry in entries])
    stream.cancel()
    assert kinds == [["registration"], ["pairing", "match"], ["result", "series"]]


def test_the_public_view_is_sent_again_when_it_changes(server):
    event = RawTournament(server, 2)
    stream = event.call("WatchTournament", "public", tournament_id="")
    assert not next(stream).view.rounds
    tables = event.pair()
    assert next(stream).view.rounds[0].tables == tables
    stream.cancel()


def stored(server, event):
    query = "SELECT state FROM tournament_entries WHERE tournament_id = ? ORDER BY number"
    return [tournament_log.TournamentLink.read(state) for [state] in server.sql(query, event.id)]


def test_nothing_given_out_confirms_a_deck_or_a_seed(server):
    event = RawTournament(server, 2, rulebook="holobeat", deck=RED)
    event.pair()
    given = [*event.log(), event.player(event.players[0]), event.view()]
    public = b"".join(each.SerializeToString() for each in given)
    links = [link for link in stored(server, event) if link.sealed.secret]
    assert len({link.secret.salt for link in links}) == len(links) == 5
    for link in links:
        assert link.entry.commitment == tournament_log.secret_commitment(link.sealed.secret)
        secret = link.secret
        for part in (secret.salt, secret.seed, secret.deck_list, link.private_part.request_digest):
            assert not part or part not in public


def test_a_pairing_follows_from_the_committed_seed_and_the_players_bytes(server):
    # More than are paired on a thread of the server.
    event = RawTournament(server)
    rows = [{"row": number, "name": f"Player {number}"} for number in range(67)]
    token = event.call("ImportRoster", rows=rows).rows[0].player.token
    view = event.player(token)
    for _ in range(2):
        event.call("AddRandom", token, round=view.random_round, random=b"dice")
    with fails("FAILED_PRECONDITION", "already added"):
        event.call("AddRandom", token, round=1, random=b"better dice")
    tables = [tuple(table.players) for table in event.pair()]

    first, *rest = stored(server, event)
    seed, state = first.secret.seed, Tournament(first.entry)
    assert view.tournament.seed_commitment == tournament_log.round_commitment(event.id, 1, seed)
    for link in rest:
        state.apply(link.entry)
    key = crypto.digest("adjudicator.round.1", event.id, 1, seed, view.player.id, b"dice")
    assert has_greatest_weight(rounds.entrants(state, 1), key, tables)
    assert not has_greatest_weight(rounds.entrants(state, 1), key[::-1], tables)
