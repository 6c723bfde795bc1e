"""The player's page, with a tournament player's link."""

from base64 import b64encode

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from playwright.sync_api import expect

from adjudicator import v1 as pb
from adjudicator.record import merkle
from adjudicator.record.crypto import Signer
from adjudicator.record.signed_notes import Checkpoint, write_checkpoint
from adjudicator.record.tournament_log import origin_of
from tests.server.support import eventually
from tests.web.support import MARKUP, button, check_with_axe
from tests.web.tapping import FAULTS, hurry, saved, shipped

pytestmark = pytest.mark.xdist_group("play page")


def test_a_player_goes_from_the_deck_to_the_archive(server, organiser, phone, cli):
    event = organiser.create_tournament(
        "grid_battle", "Cup", best_of=3, clocks={"round_seconds": 3000}
    )
    aoi, ben = event.register("Aoi"), event.register(MARKUP, shipped("grid_battle")[1])
    opponent = organiser.with_token(ben.token)
    phone.goto(aoi.link)
    hurry(phone)
    button(phone, "village").tap()
    button(phone, "Register this deck").tap()
    expect(phone.get_by_text("Your deck is registered.")).to_be_visible()
    assert not event.player(aoi.id).random_round
    event.pair()

    def join(number):
        def matches():
            return event.player(ben.id).tables[0].matches[number - 1 :]

        return opponent.join(eventually(matches)[0].id)

    with join(1):
        expect(phone.locator("h1")).to_have_text("Round 1, table 1")
        expect(phone.locator(".strip .clock")).to_contain_text("round")
        button(phone, "Menu").tap()
        expect(button(phone, "Ask to take my move back")).to_have_count(0)
        button(phone, "Concede").tap()
        button(phone, "Yes, concede").tap()
    expect(phone.get_by_text("Last match: You lose")).to_be_visible()
    button(phone, "They go first").tap()
    expect(phone.get_by_text("Play begins when everyone has joined.")).to_be_visible()
    with join(2) as seat:
        phone.locator(".table").wait_for()
        assert organiser.get(seat.match.id).view.table.values["turn"].word == seat.name
        seat.concede()
    expect(phone.get_by_text("Last match: You win")).to_be_visible()
    with join(3) as seat:
        phone.locator(".table").wait_for()
        seat.concede()
    button(phone, "Results and standings").tap()
    expect(phone.locator(".results")).to_contain_text("won 2–1")
    expect(phone.locator(".standings tbody th")).to_have_text(["Aoi", MARKUP])
    assert not phone.evaluate(FAULTS)
    check_with_axe(phone)

    button(phone, "Drop from the tournament").tap()
    button(phone, "Yes, drop").tap()
    expect(phone.get_by_text("You have dropped")).to_be_visible()
    event.close()
    event.release()
    phone.reload()
    expect(phone.get_by_text("Checkpoints checked and kept")).to_be_visible()
    evidence = [saved(phone, "Save the archive"), "--key", server.data / "public-key.pem"]
    evidence += ["--checkpoint", saved(phone, "Save the latest checkpoint")]
    evidence += ["--receipt", saved(phone, "Save receipts")]
    [found] = cli("verify", *evidence, "--json").lines
    assert (found["ok"], found["matches"]) == (True, 3)


def test_a_page_that_cannot_check_says_so(organiser, phone):
    link = organiser.create_tournament("highlander", "Cup").register("Aoi").link
    # As on a page that came over plain HTTP from another computer.
    phone.add_init_script("delete Crypto.prototype.subtle")
    phone.goto(link)
    expect(phone.locator(".evidence")).to_contain_text("They are not checked")
    assert saved(phone, "Save the latest checkpoint").read_text().startswith("adjudicator/")


CHECK = """async ([keys, cases]) => {
  const { Checkpoints } = await import("./evidence/checkpoints.js");
  const faults = [];
  for (const [first, second] of cases) {
    const checkpoints = new Checkpoints("cup");
    checkpoints.ability = "all";
    const earlier = await checkpoints.add(first, keys, null);
    faults.push(earlier.fault + (await checkpoints.add(second, keys, earlier)).fault);
  }
  return faults;
}"""


def test_honest_checkpoints_pass_and_forged_ones_fail(server, phone):
    signer, stranger = (Signer(Ed25519PrivateKey.generate()) for _ in range(2))
    entries = [pb.TournamentEntry(number=n).SerializeToString() for n in range(1, 201)]
    honest, forged = merkle.MerkleTree(entries), merkle.MerkleTree([b"other", *entries[1:]])

    def text(data):
        return b64encode(data).decode()

    def proof(size, known=0, tree=honest, key=signer, name="cup", entry=None):
        note = write_checkpoint(Checkpoint(origin_of(name), size, tree.root(size)), key)
        index = max(known, 2) - 1
        hashes = [*map(text, tree.inclusion_proof(index, size))]
        return {
            "checkpoint": note.decode(),
            "consistency": [*map(text, tree.consistency_proof(known, size))],
            "inclusions": [{"entry": text(entry or entries[index]), "hashes": hashes}],
        }

    sizes = [
        (known, size)
        for size in (*range(2, 12), 200)
        for known in range(2, size + 1, 1 + size // 12)
    ]
    cases = [(proof(known), proof(size, known), "") for known, size in sizes]
    cases += [
        (proof(5), proof(9, 5, tree=forged), "rewritten"),
        (proof(4), proof(9, 4, tree=forged), "rewritten"),
        (proof(5), proof(5, 5, tree=forged), "rewritten"),
        (proof(5), proof(3), "rewritten"),
        (proof(5), proof(9, 5, key=stranger), "unsigned"),
        (proof(5), proof(9, 5, name="other"), "unsigned"),
        (
            proof(5),
            proof(9, 5) | {"checkpoint": proof(9)["checkpoint"].replace("\n9\n", "\n8\n")},
            "unsigned",
        ),
        (proof(5), proof(9, 5, entry=entries[4] + b"\x10\x01"), "left out"),
    ]
    phone.goto(f"{server.web}/play.html")
    keys = {"key": text(signer.public_key)}
    assert phone.evaluate(CHECK, [keys, [*map(list, cases)]]) == [case[2] for case in cases]
