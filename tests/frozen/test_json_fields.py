"""No command's JSON loses a field, or changes a field's type."""

import argparse
from collections import defaultdict
from importlib import import_module

import pytest

from adjudicator.cli import COMMANDS
from tests.frozen import json_fields, json_samples
from tests.frozen.release import Release

FROZEN = json_fields.frozen()


def types_in(lines):
    types = defaultdict(set)
    for line in lines:
        field, _, kind = line.rpartition(" is ")
        types[field].add(kind)
    return types


def changes(frozen, found):
    """The fields that have gone or have other types. A new field is no change."""
    before, now = types_in(frozen), types_in(found)
    return {field: (types, now[field]) for field, types in before.items() if now[field] != types}


def of_migrate(lines):
    return {line for line in lines if line.startswith("migrate:")}


def test_no_field_goes_or_changes_its_type(tmp_path):
    assert changes(FROZEN - of_migrate(FROZEN), json_fields.current(tmp_path)) == {}


def test_nor_does_one_of_migrate(tmp_path, cluster):
    assert changes(of_migrate(FROZEN), json_fields.of_migrate(tmp_path, cluster)) == {}


@pytest.mark.parametrize(
    ("printed", "changed"),
    [
        ([{"wins": [1], "places": {"b": 2}, "new": 1}], []),
        ([{"places": {"a": 1}}], [".wins", ".wins[]"]),
        ([{"wins": [1.0], "places": {"a": 1}}], [".wins[]"]),
        ([{"wins": [1], "places": {"a": True}}], [".places.*"]),
        ([{"wins": [1], "places": {"a": 1}}, {"wins": None, "places": {}}], [".wins"]),
    ],
)
def test_what_counts_as_a_change(printed, changed):
    frozen = json_fields.fields("x", {"wins": [2, 0], "places": {"a": 1}})
    found = [line for each in printed for line in json_fields.fields("x", each)]
    assert sorted(changes(frozen, found)) == [f"x: {path}" for path in changed]


def test_freezing_again_has_given_no_field_a_second_type():
    assert [field for field, types in types_in(FROZEN).items() if len(types - {"null"}) > 1] == []


def test_every_command_with_json_is_in_the_list():
    def with_json(name, parser):
        for action in parser._actions:
            if "--json" in action.option_strings:
                yield name
            if isinstance(action, argparse._SubParsersAction):
                for word, inner in action.choices.items():
                    yield from with_json(f"{name} {word}", inner)

    commands = set()
    for name in COMMANDS:
        parser = argparse.ArgumentParser()
        import_module(f"adjudicator.cli.{name.replace('-', '_')}").configure(parser)
        commands.update(with_json(name, parser))
    assert commands == {line.partition(":")[0].partition(",")[0] for line in FROZEN}


def test_the_samples_fill_every_field():
    """Or its type would not be held. The actions of one command fill fields for each other."""
    types = defaultdict(set)
    for field, kinds in types_in(FROZEN).items():
        name, path = field.split(": ")
        if name not in json_fields.DEPTHS:
            types[name.split()[0].rstrip(","), path] |= kinds

    def is_empty(command, path):
        kinds, is_map = types[command, path], path.rpartition(".")[2] in json_fields.MAPS
        return (
            kinds == {"null"}
            or ("array" in kinds and (command, f"{path}[]") not in types)
            or ("object" in kinds and is_map and (command, f"{path}.*") not in types)
        )

    assert [field for field in types if is_empty(*field)] == []


@pytest.mark.slow
def test_the_list_has_all_that_release_1_0_0_prints(tmp_path, cluster):
    release = Release(tmp_path / "release")
    run = json_fields.Recorder(lambda *words, forked=False, **how: release.cli(*words, **how))
    json_samples.of_files(run, tmp_path)
    json_samples.of_a_data_folder(run, tmp_path)
    json_samples.of_migrate(run, tmp_path, cluster)
    with release.serving(data := json_samples.copy_of_the_store(tmp_path)) as run.address:
        json_samples.of_matches(run, tmp_path, data, run.address)
        run("audit")
    assert sorted(run.found - FROZEN) == []
