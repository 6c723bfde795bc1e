"""Bundles, receipts and keys, through `verify` and `replay`."""

import json

from google.protobuf.json_format import MessageToDict

from adjudicator import v1 as pb
from tests.conformance.driver import SIGNER
from tests.fuzz import samples
from tests.fuzz.harness import command, for_each_game, fuzzer, noted, saved
from tests.fuzz.mutation import Corpus, spoil_bytes, spoil_message


def verify(path, dice, *flags, key=samples.PUBLIC_KEY):
    flags += dice.choice([(), ("--json",), ("--lang", "ja")])
    return command("verify", path, "--key", saved(path.with_name("key.pem"), key), *flags)


def replay(path, dice):
    page = path.with_name("page.html")
    page.unlink(missing_ok=True)
    flags = dice.choice([(), (), ("--json",), ("--html", page)])
    if page in flags and dice.random() < 0.3:
        flags += ("--key", path.with_name("key.pem"))
    outcome = command("replay", path, "--as", dice.choice(["judge", "a", "spectator"]), *flags)
    if page in flags and outcome.status == 0:
        assert page.read_text("utf-8").count("</script>") == 2
    return outcome


def receipt_file(folder, receipts):
    return saved(folder / "receipts", "\n".join(json.dumps(MessageToDict(r)) for r in receipts))


@for_each_game
def test_the_samples_are_sound_even_when_signed_afresh(game, tmp_path):
    driver = samples.match(game)
    again = samples.signed_afresh(game, driver.entries, driver.match.pinned.data)
    assert again == samples.bundle(game)
    assert driver.verify().ok


@for_each_game
@fuzzer(4)
def test_a_damaged_bundle_never_verifies(game, tmp_path, dice):
    data = spoil_bytes(whole := samples.bundle(game), dice)
    path = noted(tmp_path / "bundle", data)
    assert (verify(path, dice).status == 0) == (data == whole)
    replay(path, dice)


@for_each_game
@fuzzer(3)
def test_a_damaged_bundle_that_is_signed_again_gets_a_verdict(game, tmp_path, dice):
    data = spoil_bytes(samples.bundle(game)[:-64], dice)
    path = noted(tmp_path / "bundle", data + SIGNER.sign(data))
    verify(path, dice, "--receipt", receipt_file(tmp_path, samples.receipts(game)))
    replay(path, dice)


@for_each_game
@fuzzer(3)
def test_a_forged_log_never_verifies_against_its_receipts(game, tmp_path, dice):
    driver = samples.match(game)
    entries, rulebook = driver.entries, pb.Rulebook.FromString(driver.match.pinned.data)
    for _ in range(dice.choice([1, 1, 2, 4])):
        place = dice.randrange(len(entries))
        match dice.randrange(10):
            case 0:
                entries.insert(dice.randrange(len(entries)), entries.pop(place))
            case 1:
                del entries[place]
            case 2 | 3:
                spoil_message(rulebook, dice)
            case _:
                spoil_message(entries[place], dice)
    data = samples.signed_afresh(game, entries, rulebook.SerializeToString(deterministic=True))
    path = noted(tmp_path / "bundle", data)
    kept = receipt_file(tmp_path, samples.receipts(game))
    assert (verify(path, dice, "--receipt", kept).status == 0) == (data == samples.bundle(game))
    if replay(path, dice).status:
        assert verify(path, dice).status, "a sound bundle must replay"


@fuzzer(15)
def test_receipts_and_keys_get_a_verdict_or_a_complaint(tmp_path, dice):
    fields = [MessageToDict(each) for each in samples.receipts("highlander")]
    key, spoilt = samples.PUBLIC_KEY, Corpus(fields).spoil(fields, dice)
    data = "\n".join(json.dumps(each) for each in spoilt).encode()
    if dice.random() < 0.3:
        data = spoil_bytes(data, dice)
    elif dice.random() < 0.3:
        key = spoil_bytes(key, dice)
    path = saved(tmp_path / "bundle", samples.bundle("highlander"))
    outcome = verify(path, dice, "--receipt", noted(tmp_path / "receipts", data), key=key)
    if key == samples.PUBLIC_KEY:
        assert "altered" not in outcome.out, "only a genuine receipt may accuse a log"
