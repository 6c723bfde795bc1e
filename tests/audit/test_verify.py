"""Bundles: damage of any kind, an operator who holds the key, receipts, and the commands."""

import json
import stat
from random import Random

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from google.protobuf.json_format import MessageToJson

from adjudicator import v1 as pb
from adjudicator.audit.verifying import verify
from adjudicator.catalog.decks import shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli import main
from adjudicator.client import Client, move
from adjudicator.engine.errors import InvalidInput
from adjudicator.matches.live import LiveMatch
from adjudicator.record import crypto
from adjudicator.record.bundle import MAGIC, write_bundle
from adjudicator.record.codec import write_values
from adjudicator.record.match_log import MatchLog
from adjudicator.referee.rulebook_cache import RulebookCache
from tests.conftest import TOKEN

REGISTRY = GameRegistry()
RULEBOOKS = RulebookCache(REGISTRY.get)
SIGNER, STRANGER = (
    crypto.Signer(Ed25519PrivateKey.from_private_bytes(bytes([n]) * 32)) for n in (1, 2)
)
KEYS = {SIGNER.key_id: SIGNER.public_key}
MATCH = "00000000-0000-4000-8000-000000000000"
PASS, CONCEDE, ILLEGAL = move("pass"), move("concede"), move("play", card="no such card")
SECOND = 1_000_000


class Operator:
    """Holds the key, and so can make a flawless log of any inputs. Steps 2 and 3 are the joins."""

    def __init__(
        self,
        seed=b"seed",
        random_a=b"dice",
        rulebook_cache=RULEBOOKS,
        game="highlander",
        **creation,
    ):
        self.now, self.receipts = 1_800_000_000 * SECOND, []
        entry = pb.Entry(time=self.now)
        entry.opening.match_id, entry.opening.seed, entry.opening.salt = MATCH, seed, b"salt"
        request = pb.CreateMatchRequest(**creation)
        write_values(request.options, {"first": "a"} if game == "highlander" else {})
        self.match = LiveMatch.create(entry, rulebook_cache.current(game), request, SIGNER)
        self.match_log = self.match.match_log
        for seat, random in ("a", random_a), ("b", b"coins"):
            join = pb.JoinMatchRequest(idempotency_key="join", random=random)
            self.send(self.match.join, seat, join)

    def send(self, method, sender, request):
        request.idempotency_key = request.idempotency_key or str(len(self.receipts))
        self.receipts.append(method(sender, request, self.now).receipt)
        return self

    def submit(self, seat, made, decision_id=None):
        decision_id = decision_id or self.match_log.standing.decision.id
        request = pb.SubmitMoveRequest(decision_id=decision_id, move=made)
        return self.send(self.match.submit, seat, request)

    def passes(self, count):
        for _ in range(count):
            self.submit(self.match_log.standing.decision.seat, PASS)
        return self

    def act(self, reason="as the floor rules say", **kind):
        request = pb.ActOnMatchRequest(match_id=MATCH, act=pb.Act(reason=reason, **kind))
        return self.send(self.match.act, "Aoi", request)

    def wait(self, seconds, down=0):
        self.now += round(seconds * SECOND)
        self.match.catch_up(self.now, lambda *period: down * SECOND, 20_000)
        return self

    def bundle(self, forge=lambda entries: None):
        forge(entries := list(self.match_log.entries()))
        match_log = MatchLog(entries[0])
        for entry in entries:
            match_log.stored.append((link := match_log.seal(entry, SIGNER)).stored)
            match_log.head = link.sealed.hash
        return write_bundle(match_log, self.match.pinned.data, SIGNER)


def honest():
    return Operator().passes(2).submit("a", CONCEDE)


def disputed():
    """Step 4 a call, 5 its answer, 6 down time, 7 a time-out, 8 a rewind, 9 a correction."""
    operator = Operator()
    operator.send(operator.match.call_judge, "a", pb.CallJudgeRequest(message="[bold]{seat}"))
    operator.match.look("Aoi", "Replay", operator.now)
    operator.act(answer_call={}).wait(5, down=5).wait(60.25)
    operator.now += SECOND
    operator.submit("a", PASS, 3).act("the Wi-Fi\x1b[2J", rewind={"step": 3, "reshuffle": True})
    operator.act(correct={"changes": [{"key": "a.life", "value": {"number": 7}}]})
    return operator.passes(1).act(penalty={"seat": "b", "game_loss": True})


def checked(data, *receipts, rulebook_cache=RULEBOOKS):
    return verify(data, KEYS, rulebook_cache, {"kept": receipts} if receipts else {})


def assert_altered(found, *causes):
    assert (found.ok, found.verdict) == (False, "altered")
    assert all(cause in found.audit.problems[0] for cause in causes), found.audit.problems


def signed(message):
    return (data := MAGIC + message) + SIGNER.sign(data)


def facts(entry, kind):
    return [getattr(each.fact, kind) for each in entry.outcome.facts if each.fact.HasField(kind)]


def test_a_sound_bundle_lists_the_judges_acts_and_holds_every_receipt():
    operator = disputed()
    found = checked(operator.bundle(), *operator.receipts)
    assert (found.verdict, found.audit.moves, found.findings) == ("sound", 1, [])
    assert found.receipts_found == len(operator.receipts)
    assert [(act.step, act.judge, act.kind) for act in found.audit.acts] == [
        (4, "Aoi", "look"),
        (5, "Aoi", "answer_call"),
        (8, "Aoi", "rewind"),
        (9, "Aoi", "correct"),
        (11, "Aoi", "penalty"),
    ]


def places(operator, data):
    """Every byte, but only some of the definitions, over which there is one hash."""
    start = data.index(definitions := operator.match.pinned.data)
    end = start + len(definitions)
    return [*range(start), *range(start, end, 97), *range(end, len(data))]


def test_any_changed_byte_fails_and_names_its_step():
    operator, dice = honest(), Random(0)
    data = operator.bundle()
    steps = {
        place: step
        for step, stored in enumerate(operator.match_log.stored, 1)
        for place in range(data.index(stored), data.index(stored) + len(stored))
    }
    for place in places(operator, data):
        changed = bytearray(data)
        changed[place] ^= 1 << dice.randrange(8)
        found = checked(bytes(changed))
        assert_altered(found, f"altered at step {steps[place]}:" if place in steps else "altered")


def test_any_cut_or_addition_fails():
    operator = honest()
    data = operator.bundle()
    for size in [*range(1, 90), *places(operator, data)[90::7], *range(len(data) - 90, len(data))]:
        assert_altered(checked(data[:size]), "altered")
    assert_altered(checked(data[: data.index(operator.match_log.stored[4]) + 99]), "step 5", "cut")
    assert_altered(checked(data + b"\n"), "step 6", "added")
    for changed in data[1:], b"\xef\xbb\xbf" + data, data.replace(b"\n", b"\r\n"), data * 2:
        assert_altered(checked(changed), "altered")


def test_a_wrong_key_fails_and_both_keys_are_named():
    found = verify(honest().bundle(), {STRANGER.key_id: STRANGER.public_key}, RULEBOOKS)
    assert_altered(found, SIGNER.key_id, STRANGER.key_id)


def test_only_a_signed_newer_format_is_unreadable():
    newer = signed(pb.Bundle(format_version=3, key_id=SIGNER.key_id).SerializeToString())
    with pytest.raises(InvalidInput, match="format version 3"):
        checked(newer)
    assert_altered(checked(newer[:-1] + bytes([newer[-1] ^ 1])))
    for nonsense in b"", b"\xff" * 9, pb.Bundle(format_version=1).SerializeToString():
        assert_altered(checked(signed(nonsense)))


def no_rulebooks(name):
    raise InvalidInput("not installed")


@pytest.mark.parametrize(
    "rulebook_cache", [RULEBOOKS, RulebookCache(no_rulebooks)], ids=["code", "no code"]
)
@pytest.mark.parametrize(
    ("forge", "cause"),
    [
        (lambda log: facts(log[2], "shuffled")[0].order.reverse(), "step 3: shuffle 0"),
        (lambda log: setattr(log[0].opening, "seed", b"other"), "step 3: shuffle 0"),
        (lambda log: setattr(log[3].call, "message", "I give up"), "step 4: the request"),
        (lambda log: setattr(log[6], "downtime", -SECOND), "step 6: the down time"),
        (lambda log: facts(log[9], "reshuffled")[0].order.reverse(), "step 8: the judge's resh"),
        (lambda log: setattr(facts(log[9], "rewound")[0], "shuffles", 0), "step 8: play is taken"),
        (lambda log: log[9].act.rewind.ClearField("reshuffle"), "step 8: play is taken"),
        (lambda log: log[9].ClearField("judge"), "step 8: an entry's sender"),
    ],
)
def test_a_signed_forgery_is_found_with_or_without_the_rulebook(forge, cause, rulebook_cache):
    found = checked(disputed().bundle(forge), rulebook_cache=rulebook_cache)
    assert found.verdict == "altered" and cause in found.audit.problems[-1]


def test_without_the_rulebook_an_honest_bundle_is_unverified_which_is_no_pass():
    found = checked(honest().bundle(), rulebook_cache=RulebookCache(no_rulebooks))
    assert (found.ok, found.verdict, found.audit.moves) == (False, "unverified", 3)
    assert [(each.reason, each.step) for each in found.findings] == [("game_unavailable", 3)]


def test_forged_rulings_are_found():
    def invent_a_move(log):
        log[3].outcome.moves.add(seat="b", move=PASS)

    def log_an_impossible_act(log):
        log.append(pb.Entry(step=6, judge="Aoi", act=pb.Act(reason="why not", resume={})))

    assert_altered(checked(honest().bundle(invent_a_move)), "step 4", "not what the rules give")
    assert_altered(checked(honest().bundle(log_an_impossible_act)), "step 6")


@pytest.mark.parametrize(("microseconds", "verdict"), [(-1, "sound"), (1, "altered")])
def test_a_move_accepted_after_the_deadline_is_found(microseconds, verdict):
    operator = Operator()
    operator.now += 60 * SECOND + microseconds
    assert checked(operator.passes(1).bundle()).verdict == verdict


def test_a_registered_deck_must_be_what_its_list_says():
    game = next(game for game in REGISTRY.games if shipped_decks(REGISTRY, game))
    deck = pb.DeckList(data=next(iter(shipped_decks(REGISTRY, game).values())).read_bytes())
    operator = Operator(game=game, decks={"a": deck, "b": deck})
    assert checked(operator.bundle()).ok
    forged = operator.bundle(lambda log: log[0].opening.decks["b"].deck.sections[0].cards.pop())
    assert_altered(checked(forged), "step 1", "seat b")


def scramble(message, dice):
    """Change one field, somewhere inside."""
    field, value = dice.choice(message.ListFields())
    items = list(value) if field.is_repeated else [value]
    inner = dice.choice(items)
    if hasattr(inner, "ListFields") and inner.ListFields() and dice.random() < 0.9:
        scramble(inner, dice)
    elif type(value) in (str, int) and dice.random() < 0.8:
        setattr(message, field.name, "c" if isinstance(value, str) else 2**31 - 1)
    else:
        message.ClearField(field.name)


def test_signed_nonsense_gets_a_verdict_and_no_traceback(tmp_path, capsys):
    operator, dice, path = disputed(), Random(0), tmp_path / "bundle"
    for _ in range(120):
        path.write_bytes(data := operator.bundle(lambda log: scramble(dice.choice(log), dice)))
        assert checked(data).verdict in ("sound", "altered", "unverified")
        assert main(["replay", str(path), "--step", "4"]) in (0, 2)
        assert main(["replay", str(path), "--json"]) in (0, 2)


def retimed():
    operator = Operator().passes(1)
    operator.now += 1
    return operator.passes(1).submit("a", CONCEDE)


@pytest.mark.parametrize(
    ("rewritten", "causes"),
    [
        (lambda: Operator(seed=b"lucky").passes(2).submit("a", CONCEDE), ["step 1:", "seed"]),
        (lambda: Operator(random_a=b"lucky").passes(2), ["step 2:", "random bytes"]),
        (lambda: Operator().passes(1).submit("b", CONCEDE), ["step 5:", "move was swapped"]),
        (lambda: Operator().passes(2), ["step 6:", "cut short"]),
        (lambda: Operator().passes(1).wait(61), ["step 5:", "something else in its place"]),
        (retimed, ["step 5:", "re-signed"]),
    ],
)
def test_receipts_expose_a_flawless_rewrite(rewritten, causes):
    data = rewritten().bundle()
    assert checked(data).ok
    assert_altered(checked(data, *honest().receipts), *causes)


def test_a_receipt_exposes_a_dropped_refusal():
    kept = Operator().passes(1).submit("b", ILLEGAL).receipts
    assert_altered(checked(Operator().passes(1).bundle(), *kept), "step 4", "refused move")


def test_a_receipt_for_a_move_must_not_lead_to_another_kind_of_entry():
    operator = Operator()
    digest = crypto.move_digest(MATCH, "a", "key", 3, PASS)
    look = pb.Entry(step=3, judge="Aoi", look="Replay", request_digest=digest)
    receipt = operator.match_log.receipt(look, operator.match_log.seal(look, SIGNER).sealed)
    assert_altered(checked(operator.bundle(lambda log: log.append(look)), receipt), "step 3")


def test_receipts_that_prove_nothing_are_no_pass_and_no_accusation():
    operator, other, forged = honest(), pb.Receipt(match_id="another"), pb.Receipt()
    data, (join, *_, concession) = operator.bundle(), operator.receipts
    forged.CopyFrom(join)
    forged.step = 9
    found = checked(data, other, join, concession)
    assert (found.ok, found.receipts_found, found.unreceipted) == (True, 2, {"a": [4]})
    for receipts in [other], [join, forged]:
        found = checked(data, *receipts)
        assert (found.ok, found.verdict) == (False, "unproven")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder that has a `bundle`, its `key` and its `receipts`."""
    monkeypatch.chdir(tmp_path)
    operator, key = disputed(), Ed25519PublicKey.from_public_bytes(SIGNER.public_key)
    files = {
        "bundle": operator.bundle(),
        "key": key.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo),
        "receipts": "".join(
            f"{MessageToJson(receipt, indent=None)}\n" for receipt in operator.receipts
        ).encode(),
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    (tmp_path / "cut").write_bytes(files["bundle"][:-200])
    (tmp_path / "torn").write_bytes(files["receipts"][:600])
    (tmp_path / "odd").write_text(r'{"\ud800": 1}')
    return lambda command: (main(command.split()), *capsys.readouterr())


@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("verify bundle --key key --receipt receipts", 0, "sound, with these judges' acts"),
        ("verify bundle --key key --lang ja", 0, "巻き戻し"),
        ("verify cut --key key", 1, "altered at step 11"),
        ("verify cut --key key --lang ja", 1, "ステップ11で改変"),
        ("verify key --key key", 2, "key: not a bundle"),
        ("verify absent --key key", 2, "absent: No such file"),
        ("verify bundle --key receipts", 2, "receipts: expected an Ed25519 public key"),
        ("verify bundle --key key --receipt torn", 2, "torn:2: not a receipt"),
        ("verify bundle --key key --receipt odd", 2, "odd:1: not a receipt"),
        ("replay cut", 2, "cut: the bundle is damaged"),
        ("replay bundle --step 12", 2, "steps 1 to 11"),
        (f"replay {MATCH}", 2, "--server"),
    ],
)
def test_exit_status_and_words(run, command, status, said):
    actual, out, err = run(command)
    assert actual == status and said in (err if status == 2 else out)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_keys_and_receipts_may_have_passed_through_windows(run, tmp_path, encoding):
    for path in tmp_path / "key", tmp_path / "receipts":
        path.write_text(path.read_text(), encoding=encoding, newline="\r\n")
    status, out, _ = run("verify bundle --key key --receipt receipts --json")
    assert (status, json.loads(out)["receipts"]) == (0, 9)


def test_a_transcript_tells_the_dispute(run):
    status, out, _ = run("replay bundle")
    assert status == 0 and "\x1b" not in out
    for said in [
        "a calls a judge: [bold]{seat}",
        "Judge Aoi looks at hidden cards",
        "down for 5.000 s",
        "a runs out of time",
        "entered 0.250 s after the deadline",
        "b wins on time",
        "it arrived 1.250 s after the deadline",
        "Judge Aoi rewinds to step 3 and reshuffles the unseen cards: the Wi-Fi",
        "| a's life: 7",
        "a wins by a penalty",
    ]:
        assert said in out
    as_b = run("replay bundle --as b --lang ja")[1]
    assert "aがジャッジを呼ぶ" in as_b and "Wi-Fi" in as_b
    assert "[bold]" not in as_b and "Replay" not in as_b and "到着" not in as_b


def test_a_bundle_brings_the_organisers_cards(run, tmp_path):
    (folder := tmp_path / "highlander").mkdir()
    card = "- {id: cannon, name: 砲, effect: [{do: damage, amount: 7}]}"
    (folder / "set.yaml").write_text(card, encoding="utf-8")
    operator = Operator(rulebook_cache=RulebookCache(GameRegistry(cards=folder).get)).passes(4)
    (tmp_path / "bundle").write_bytes(operator.bundle())
    assert run("verify bundle --key key")[0] == 0
    assert "砲" in run("replay bundle")[1]


def test_export_verify_and_audit_agree(cli, own_server, tmp_path):
    bundle, receipts, remote = tmp_path / "m", tmp_path / "r", ("--server", own_server.address)
    with Client(own_server.address, TOKEN) as organiser:
        created = organiser.create_match("highlander", options={"first": "a"})
    match = created.match.id
    with (
        Client(own_server.address, created.token_b, receipts=receipts) as b,
        Client(own_server.address, created.token_a, receipts=receipts) as a,
    ):
        b.join(match)
        a.join(match).submit(PASS)
    bundle.write_text("older")
    refused = cli("export", match, *remote, "-o", bundle, ADJUDICATOR_TOKEN=created.token_a)
    assert (refused.status, bundle.read_text()) == (2, "older")
    assert cli("export", match, *remote, "-o", bundle).status == 0
    assert stat.S_IMODE(bundle.stat().st_mode) == 0o600
    key = own_server.data / "public-key.pem"
    [verified] = cli("verify", bundle, "--key", key, "--receipt", receipts, "--json").lines
    [audited] = cli("audit", *remote, "--json").lines
    look = {"step": 4, "judge": "organiser", "kind": "look", "reason": ""}
    expected = {"match": match, "ok": True, "moves": 1, "problems": [], "acts": [look]}
    assert expected.items() <= verified.items() and expected.items() <= audited.items()
    assert verified["receipts"] == 3


def test_verify_counts_equal_looks_and_says_what_a_seats_copy_lacks(cli, server, tmp_path):
    bundle, remote = tmp_path / "m", ("--server", server.address)
    with Client(server.address, TOKEN) as organiser:
        created = organiser.create_match("highlander", options={"first": "a"})
        match = created.match.id
        with (
            Client(server.address, created.token_a) as a,
            Client(server.address, created.token_b) as b,
        ):
            seat = a.join(match)
            organiser.get(match, viewpoint="judge")
            other = b.join(match)
            other.set_orders(forced=True)
            seat.concede()
        for _ in range(2):
            organiser.get(match, viewpoint="judge")
    assert cli("judge", "release", match, "--reason", "Over", *remote).status == 0
    cli("export", match, *remote, "-o", bundle, ADJUDICATOR_TOKEN=created.token_a)
    verify_it = ("verify", bundle, "--key", server.data / "public-key.pem")
    said = cli(*verify_it).out.splitlines()
    assert said[1:4] == [
        "  step 2  organiser  look",
        "  step 4  organiser  look (2 times)",
        "  step 5  organiser  release: Over",
    ]
    # Seat b called no judge: its orders, which take no step, are the private part.
    assert said[-1].endswith("its use of standing orders, at these steps: 3")
    [verified] = cli(*verify_it, "--json").lines
    assert [act["kind"] for act in verified["acts"]] == ["look", "look", "look", "release"]
