"""Works out the formulas of docs/record.md as they are written, and holds the code to them."""

import re
from hashlib import sha256

from adjudicator import v1 as pb
from adjudicator.competition import pairing, rounds
from adjudicator.competition.tournament import Tournament
from adjudicator.engine import shuffling
from adjudicator.record import crypto, tournament_log
from tests.docs.pages import read


def frame(*parts):
    encoded = [part if isinstance(part, bytes) else str(part).encode() for part in parts]
    return b"".join(len(part).to_bytes(4, "big") + part for part in encoded)


def hashed(*parts):
    return sha256(frame(*parts)).digest()


def work_out(block, **values):
    """Each formula that has a label, and names for its other parts."""
    formulas = re.findall(r'(?:H|frame)\("[\w.]+",[\w\s,…]+\)', block)
    names = {"H": hashed, "frame": frame, **values}
    return [eval(formula.replace(", …", ""), names) for formula in formulas]


def _tournament(reader):
    sealed = pb.SealedTournamentEntry(format_version=2, key_id="key", hash=b"h")
    values = {"format_version": 2, "key_id": "key", "hash": b"h", "number": 3, "secret": b"s"}
    values |= {"previous_hash": b"before", "entry_bytes": b"entry", "private_part": b"p"}
    chance = {"tournament_id": "t", "round": 1, "seed": b"seed"}
    assert work_out(reader.take("round_seed_commitment"), **values, **chance) == [
        tournament_log.entry_hash(b"before", b"entry"),
        tournament_log.signed_part("t", 3, sealed),
        tournament_log.secret_commitment(b"s"),
        tournament_log.private_commitment(b"p"),
        tournament_log.round_commitment("t", 1, b"seed"),
    ]

    state = Tournament(pb.TournamentEntry(opening={"tournament_id": "t"}))
    state.chances[0].randoms["p2"] = b"x"
    key, block = rounds.chance_key(state, 1, b"seed"), reader.take("round_key =")
    block = block.replace(", player_2, random_2", "")
    values = {"player_1": "p2", "random_1": b"x", "round_key": key, **chance}
    entrants = [pairing.Entrant(f"p{number}") for number in range(1, 6)]
    draws = {id: work_out(block, **values, player=id, other="")[1] for id, *_ in entrants}
    ranked = sorted(draws, key=draws.get)
    worked_out, _, lot = work_out(block, **values, player=ranked[0], other=ranked[1])
    # With three tables and no points, `gap`, `bye` and `repeat` are the same.
    weight = 2 * 3 * (3 << 32) - int.from_bytes(lot[:4])
    assert (worked_out, weight) == (key, pairing.Weights(entrants, key).edges()[0][2])
    tables = ", ".join(map(" ".join, pairing.pair(entrants, key)))
    vector = [key.hex(), " ".join(ranked), str(weight), tables]
    assert [value for value in vector if value not in read("docs/record.md")] == []


def record(reader, request):
    _tournament(reader)
    commitment = crypto.seed_commitment("m", b"seed")
    assert work_out(reader.take("seed_commitment ="), match_id="m", seed=b"seed") == [commitment]

    key = shuffling.shuffle_key(b"seed", b"a", b"b")
    assert work_out(reader.take("below(n)"), seed=b"seed", random_a=b"a", random_b=b"b") == [key]
    again = shuffling.reshuffle_key(key, 9)
    assert work_out(reader.take("reshuffle_key ="), key=key, step=9) == [again]
    redrawn = shuffling.redraw_key(key, 9)
    assert work_out(reader.take("redraw_key ="), key=key, step=9) == [redrawn]
    # The steps of a shuffle are in words, so the page's test vector stands for them.
    vector = [frame("ab", 12, "").hex(), commitment.hex(), key.hex(), again.hex()]
    vector += [list(shuffling.permutation(key, 0, 10)), f"sides | {shuffling.lot(key, 1, 6)} |"]
    redraw = shuffling.Redraw(step=9, number=0, places=(2, 3, 5, 8))
    vector += [redrawn.hex(), list(shuffling.shuffle_order(key, [redraw], 0, 10))]
    assert [value for value in vector if str(value) not in read("docs/record.md")] == []

    entry = {"salt": b"salt", "previous_hash": b"before", "entry_bytes": b"entry"}
    assert work_out(reader.take("previous_hash"), **entry) == [crypto.entry_hash(*entry.values())]

    sender = {"match_id": "m", "seat": "a", "idempotency_key": "k"}
    sent = {"random": b"r", "deck_list": b"deck", "decision_id": 3, "kind": "play", "message": "?"}
    picks = {"slot_1": "card", "id_1": "c1", "slot_2": "target", "id_2": "c2"}
    move = pb.Move(
        kind="play", picks=[{"slot": "card", "id": "c1"}, {"slot": "target", "id": "c2"}]
    )
    digests, act = reader.take("join:"), pb.ActOnMatchRequest(match_id="m", idempotency_key="k")
    sent |= {"forced": 1, "pass_until": 2, "defaults": 0, "step": 4, "proposal_id": 5, "accept": 1}
    orders = {"forced": True, "pass_until": 2}
    assert work_out(digests, **sender, **sent, **picks, first="b") == [
        crypto.join_digest(*sender.values(), b"r"),
        crypto.join_digest(*sender.values(), b"r", b"deck"),
        crypto.join_digest(*sender.values(), b"r", b"deck", "b"),
        crypto.move_digest(*sender.values(), 3, move),
        crypto.call_digest(*sender.values(), "?"),
        crypto.orders_digest(*sender.values(), pb.Orders(**orders)),
        crypto.orders_digest(*sender.values(), pb.Orders(**orders, stops={"ids": ["c1", "c2"]})),
        crypto.proposal_digest(*sender.values(), "play", 4),
        crypto.answer_digest(*sender.values(), 5, True),
    ]
    label = re.search(r'act: +H\("(.*?)"', digests)[1]
    assert hashed(label, act.SerializeToString()) == crypto.message_digest(act)

    committed = work_out(reader.take("private_part"), private_part=b"part")
    assert committed == [crypto.private_commitment(b"part")]

    fields = {"format_version": 1, "key_id": "key", "match_id": "m", "step": 4}
    fields |= {"entry_hash": b"e", "seed_commitment": commitment, "request_digest": b"d"}
    assert work_out(reader.take("frame("), **fields) == [crypto.signed_part(pb.Receipt(**fields))]
