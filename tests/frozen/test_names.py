"""Programs keep working. `make lint` holds the proto to the same promise."""

from adjudicator import client
from tests.frozen import names


def test_no_name_or_signature_is_taken_away():
    assert sorted(names.frozen() - names.current()) == []


def test_the_client_offers_nothing_by_accident():
    assert sorted(set(names.of_the_client()) - names.frozen()) == [], "if it is meant: make freeze"
    assert {name for name in vars(client) if name[0] != "_"} == set(client.__all__)


def test_only_a_new_optional_parameter_keeps_a_signature():
    def kept(changed):
        return set(names.signature("f", lambda a, b=1: 0)) <= set(names.signature("f", changed))

    assert kept(lambda a, b=1, c=2, *, d=3: 0)
    assert not any(
        map(
            kept,
            [lambda a, c=2, b=1: 0, lambda a, b=2: 0, lambda a, b=1, *, c: 0, lambda z, b=1: 0],
        )
    )
