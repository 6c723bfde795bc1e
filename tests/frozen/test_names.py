"""Programs keep working. `make lint` holds the proto to the same promise."""

import inspect

from adjudicator import client, sdk
from tests.frozen import names, surface
from tools.sdk_reference import reference


def test_no_name_or_signature_is_taken_away():
    assert surface.lost(names.frozen(), names.current()) == []


def test_the_client_offers_nothing_by_accident():
    assert sorted(set(names.of_the_client()) - names.frozen()) == [], "if it is meant: make freeze"
    assert {name for name in vars(client) if name[0] != "_"} == set(client.__all__)


def test_the_sdk_offers_nothing_by_accident():
    assert sorted(set(names.of_the_sdk()) - names.frozen()) == [], "if it is meant: make freeze"


def test_the_sdks_reference_has_every_member_that_a_game_can_reach():
    page = reference()
    classes = {name: cls for name in sdk.__all__ if inspect.isclass(cls := getattr(sdk, name))}
    # It says once that the arguments of these three are their attributes.
    arguments = {n: inspect.signature(classes[n]).parameters for n in ("Pick", "Need", "Refusal")}
    assert not [
        f"{name}.{member}"
        for name, cls in classes.items()
        for member in surface.members(cls).keys() - surface.SPECIAL
        if f"#### `{name}.{member}`" not in page and member not in arguments.get(name, ())
    ]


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
