"""Facts and options that are joined from remembered parts read as the messages they stand for."""

import pytest

from adjudicator import v1 as pb
from adjudicator.engine.decisions import Need, Option, Slot
from adjudicator.engine.facts import Cause, Moved, Set, Shown
from adjudicator.engine.seats import JUDGE, only
from adjudicator.engine.text import Text
from adjudicator.record import codec, wire
from adjudicator.record.options import serialised_options
from adjudicator.record.serialised_facts import SerialisedFacts

CAUSE = Cause("rule", "source", only("b"))
WORDS, SENT_WORDS = Text("Words", "言葉"), pb.Text(en="Words", ja="言葉")


def stored(fact):
    entry = pb.Entry()
    entry.outcome.MergeFromString(SerialisedFacts([fact], {}).outcome())
    [read] = codec.facts_of(entry)
    return read


@pytest.mark.parametrize("equal_values", [(1, True), (False, 0), ((1, ("x",)), (True, ("x",)))])
def test_a_flag_and_a_number_stay_apart_whichever_comes_first(equal_values):
    for value in equal_values:
        card = Shown("c2", "kind", "a", {"mark": value})
        for fact in (
            Set(CAUSE, "", "value", value),
            Set(CAUSE, "c1", "mark", value, only("a")),
            Moved(CAUSE, "kind", "deck", "c1", "hand", 3, card, JUDGE, only("a")),
        ):
            assert repr(stored(fact)) == repr(fact)


def test_a_number_that_the_log_cannot_hold_is_refused():
    with pytest.raises(ValueError, match="out of range"):
        stored(Set(CAUSE, "c1", "mark", 2**31))


def test_an_option_has_every_field_of_its_open_slots():
    needs = [Need(WORDS, {"x": 2, "y": -1}, 2, "rule")]
    flags = {"ordered": True, "repeats": True, "automatic": True, "zone_seat": "b"}
    pay = Slot("pay", ["x", "y"], 1, 2, "rule", labels={"y": WORDS}, needs=needs, **flags)
    option = Option("play", WORDS, {"card": "c1"}, [Slot("target", [], 0, 0, "rule"), pay])
    sent = pb.Slot(
        name="pay",
        candidates=["x", "y"],
        minimum=1,
        maximum=2,
        labels={"y": SENT_WORDS},
        needs=[pb.Need(label=SENT_WORDS, weights={"x": 2, "y": -1}, at_least=2)],
        **flags,
    )
    default = pb.Move(kind="play", picks=[{"slot": "card", "id": "c1"}, {"slot": "pay", "id": "x"}])
    assert pb.Decision.FromString(serialised_options([option])) == pb.Decision(
        options=[pb.Option(label=SENT_WORDS, default_move=default, slots=[sent])]
    )


@pytest.mark.parametrize("length", [0, 127, 128, 16_383, 16_384])
def test_a_field_of_any_length_is_as_protobuf_writes_it(length):
    written = pb.Fact(boundary="x" * length).SerializeToString()
    assert wire.field(pb.Fact.BOUNDARY_FIELD_NUMBER, b"x" * length) == written


def test_only_so_many_results_are_remembered():
    doubled = wire.Remembered(lambda number: 2 * number)
    for number in range(2 * wire.MAX_REMEMBERED + 1):
        assert doubled[number] == 2 * number
        assert len(doubled) <= wire.MAX_REMEMBERED
