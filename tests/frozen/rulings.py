"""Records how each revision of each game rules: python -m tests.frozen.rulings

A recording holds the definitions that a match would pin, and some scenes: whole matches, and each
shipped case played on at random. It keeps a digest of all that was offered, refused and done in
each scene. Since it brings its own cards and decks, only a change of code can change a digest.

The command records the revisions that have no file yet, and never writes over one.
"""

import gzip
import json
from base64 import b64decode, b64encode
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from random import Random

from adjudicator import v1 as pb
from adjudicator.cases.moves import read_line
from adjudicator.cases.ruling import rule_on
from adjudicator.catalog.decks import case_decks, shipped_decks
from adjudicator.catalog.files import read_document
from adjudicator.catalog.registry import GameRegistry
from adjudicator.engine.decisions import Move, Refusal
from adjudicator.engine.errors import InvalidInput, RulebookError
from adjudicator.engine.filling import below, random_filling
from adjudicator.record.codec import write_fact
from adjudicator.record.pinning import pin, unpin

FOLDER = Path(__file__).parent / "rulings"
REGISTRY = GameRegistry()
MATCHES, MATCH_MOVES, CASE_MOVES = 4, 300, 3


def path_of(rulebook, revision):
    definitions = rulebook.definitions
    return FOLDER / f"{definitions.id}@{definitions.edition}.revision-{revision}.json.gz"


def changed_scenes(rulebook, revision):
    """The names of the recorded scenes that the code now rules otherwise."""
    recording = json.loads(gzip.decompress(path_of(rulebook, revision).read_bytes()))
    pinned = rulebook.with_definitions(unpin(b64decode(recording["definitions"])).definitions)
    assert pinned.definitions.revision == revision
    scenes = recording["scenes"].items()
    return [name for name, scene in scenes if _digest(pinned, scene) != scene["digest"]]


def _digest(rulebook, scene):
    try:
        return sha256(repr(list(_play(rulebook, scene))).encode()).hexdigest()[:16]
    except (InvalidInput, RulebookError):
        return "fails"


def _play(rulebook, scene):
    moves = [read_line(rulebook.definitions, line) for line in scene["moves"]]
    ruling = rule_on(
        rulebook, scene["position"], moves, scene["options"], scene["seed"], scene["decks"]
    )
    run, dice = ruling.run, Random(scene["seed"])
    # Laying out a position is no part of a match.
    yield _stored(() if scene["position"] is not None else ruling.first_facts)
    yield [_stored(facts) for _, _, facts in ruling.played], ruling.asked
    yield ruling.refusal and ruling.refusal.rule
    for _ in range(scene["random_moves"]):
        if not (decision := run.decision):
            return
        # Sorted, since the order of options is not promised.
        options = sorted(decision.options, key=_offered)
        yield decision.seat, decision.kind, decision.rule, list(map(_offered, options))
        stray = run.check(decision.seat, _stray_move(run, dice))
        yield isinstance(stray, Refusal) and stray.rule
        outcome = run.submit(decision.seat, _filled(options[below(len(options), dice)], dice))
        yield outcome.rule if isinstance(outcome, Refusal) else _stored(outcome)


def _offered(option):
    slots = [(s.name, sorted(s.candidates), s.minimum, s.maximum) for s in option.slots]
    return option.kind, sorted(option.fixed.items()), sorted(slots)


def _filled(option, dice):
    picks = {slot: (pick,) for slot, pick in option.fixed.items()}
    for slot in sorted(option.slots, key=lambda slot: slot.name):
        filling = random_filling(replace(slot, candidates=sorted(slot.candidates)), dice)
        picks[slot.name] = slot.default() if filling is None else filling
    return Move(option.kind, picks)


def _stray_move(run, dice):
    """Most likely illegal. A log keeps the rule that refused a move, so that is a ruling too."""
    specs, handles = run.rulebook.definitions.moves, sorted(run.table.cards) or ["c0"]
    kind = sorted(specs)[below(len(specs), dice)]
    pick = handles[below(len(handles), dice)]
    return Move(kind, dict.fromkeys(specs[kind].slots[:1], (pick,)))


def _stored(facts):
    written = pb.Update()
    for fact in facts:
        write_fact(written.facts.add(), fact)
    return written.SerializeToString(deterministic=True)


def _scenes(rulebook):
    definitions = rulebook.definitions
    decks = list(shipped_decks(REGISTRY, definitions.id))
    cases = {
        f"match {n}": {"seed": n}
        | (
            {"decks": {"a": decks[2 * n % len(decks)], "b": decks[~n % len(decks)]}}
            if decks
            else {}
        )
        for n in range(MATCHES)
    }
    for path in sorted(REGISTRY.folder(definitions.id).glob("cases/*.yaml")):
        if "cards" not in (case := read_document(path).data):
            cases[path.name] = case
    for name, case in cases.items():
        position = case.get("position")
        scene = {
            "position": position,
            "decks": case_decks(
                REGISTRY, definitions, case.get("decks", {}), from_setup=position is None
            ),
            "options": case.get("options", {}),
            "seed": case.get("seed", 0),
            "moves": case.get("moves") or [],
            "random_moves": CASE_MOVES if name.endswith(".yaml") else MATCH_MOVES,
        }
        yield name, scene | {"digest": _digest(rulebook, scene)}


def main():
    FOLDER.mkdir(exist_ok=True)
    for rulebook in REGISTRY.all():
        if not (path := path_of(rulebook, rulebook.definitions.revision)).exists():
            definitions = b64encode(pin(rulebook.definitions).data).decode()
            recording = {"definitions": definitions, "scenes": dict(_scenes(rulebook))}
            path.write_bytes(gzip.compress(json.dumps(recording).encode(), mtime=0))
            print(path)


if __name__ == "__main__":
    main()
