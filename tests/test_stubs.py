"""Stubs for Go, Java and C# come from proto/ with no extra flags, and their names don't clash."""

import os
import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from tests.conftest import ROOT, TIMEOUT, missing

PROTOS = sorted((ROOT / "proto").rglob("*.proto"))
GO_PACKAGE = "adjudicator/v1;adjudicatorv1"
# Where Debian's libprotobuf-java and golang-google-protobuf-dev put the runtimes.
JAVA_RUNTIME = Path("/usr/share/java/protobuf.jar")
GO_RUNTIME = Path("/usr/share/gocode/src/google.golang.org/protobuf")


def run(program, *arguments, **how):
    if not shutil.which(program):
        missing(program)
    done = subprocess.run([program, *arguments], capture_output=True, timeout=TIMEOUT * 3, **how)
    assert done.returncode == 0, done.stderr.decode()


def generate(language, folder, protos=PROTOS):
    folder.mkdir(exist_ok=True)
    run("protoc", "-I", protos[0].parents[2], f"--{language}_out={folder}", *protos)
    return sorted(path for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize("path", PROTOS, ids=lambda path: path.name)
def test_a_file_names_the_go_package_and_has_no_other_option(path):
    # An option for Java or C# would move classes that programs already import.
    options = re.findall(r"^option (.*);", path.read_text(), re.MULTILINE)
    assert options == [f'go_package = "{GO_PACKAGE}"']


def test_go_stubs_compile(tmp_path):
    if not (GO_RUNTIME.exists() and shutil.which("protoc-gen-go")):
        missing("protoc-gen-go and golang-google-protobuf-dev")
    assert len(generate("go", tmp_path / "src")) == len(PROTOS)
    variables = {"GO111MODULE": "off", "GOPATH": f"{tmp_path}:{GO_RUNTIME.parents[2]}"}
    run("go", "build", "adjudicator/v1", env=os.environ | variables)


@pytest.mark.slow
def test_java_stubs_compile(tmp_path):
    if not JAVA_RUNTIME.exists():
        missing("libprotobuf-java")
    sources = generate("java", tmp_path)
    run("javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "utf-8", "-cp", JAVA_RUNTIME, *sources)


def test_java_classes_keep_their_released_names(tmp_path):
    # A new message `Match` in match.proto would rename its class from Match to MatchOuterClass.
    baseline, before = ROOT / "tests/frozen/api.binpb", tmp_path / "before"
    files = FileDescriptorSet.FromString(baseline.read_bytes()).file
    names = [file.name for file in files if file.package == "adjudicator.v1"]
    before.mkdir()
    run("protoc", f"--descriptor_set_in={baseline}", f"--java_out={before}", *names)
    released = {path.name for path in before.rglob("*.java")}
    assert "Match.java" in released
    assert released <= {path.name for path in generate("java", tmp_path / "now")}


def csharp_clashes(sources):
    """Types, properties and constants declared twice in a scope, or named as their own class.

    Only NuGet has the runtime that a compiler needs, so this goes by the generator's indents.
    """
    declared = Counter()
    declaration = r"^( +)public [^(=\n]*?(\w+)(?: : .*| = \d+;| \{)?$"
    for source in sources:
        scope = {}
        for indent, name in re.findall(declaration, source.read_text(), re.MULTILINE):
            scope = {depth: outer for depth, outer in scope.items() if depth < len(indent)}
            outers = list(scope.values())
            declared[".".join([*outers, name])] += 1 + (outers[-1:] == [name])
            scope[len(indent)] = name
    assert declared
    return [name for name, count in declared.items() if count > 1]


def test_csharp_stubs_have_no_name_twice(tmp_path):
    sources = generate("csharp", tmp_path)
    assert len(sources) == len(PROTOS)
    assert csharp_clashes(sources) == []


def test_a_clash_in_csharp_is_found(tmp_path):
    proto = tmp_path / "adjudicator/v1/clash.proto"
    proto.parent.mkdir(parents=True)
    proto.write_text("""
        syntax = "proto3";
        package adjudicator.v1;
        message Seat { optional int32 bye = 1; bool has_bye = 2; }
        message Round { oneof kind { int32 swiss = 1; } int32 kind_case = 2; }
        message ClashReflection {}
    """)
    found = csharp_clashes(generate("csharp", tmp_path / "out", [proto]))
    assert {"Seat.HasBye", "Round.KindCase", "ClashReflection"} <= set(found)
