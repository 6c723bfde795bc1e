"""Works out the formulas of docs/record.md as they are written, and holds the code to them."""

import re
from hashlib import sha256

from adjudicator import v1 as pb
from adjudicator.engine import shuffling
from adjudicator.record import crypto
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


def record(reader, request):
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
    assert work_out(digests, **sender, **sent, **picks) == [
        crypto.join_digest(*sender.values(), b"r"),
        crypto.join_digest(*sender.values(), b"r", b"deck"),
        crypto.move_digest(*sender.values(), 3, move),
        crypto.call_digest(*sender.values(), "?"),
    ]
    label = re.search(r'act: +H\("(.*?)"', digests)[1]
    assert hashed(label, act.SerializeToString()) == crypto.message_digest(act)

    committed = work_out(reader.take("private_part"), private_part=b"part")
    assert committed == [crypto.private_commitment(b"part")]

    fields = {"format_version": 1, "key_id": "key", "match_id": "m", "step": 4}
    fields |= {"entry_hash": b"e", "seed_commitment": commitment, "request_digest": b"d"}
    assert work_out(reader.take("frame("), **fields) == [crypto.signed_part(pb.Receipt(**fields))]
