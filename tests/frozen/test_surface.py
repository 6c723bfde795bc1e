"""Each kind of breaking change to a Python module is caught, and each kind of addition passes."""

import sys
import types

import pytest

from tests.frozen.surface import lost, promises

SOURCE = """
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, Literal, NewType, TypeVar

__all__ = ["Box", "Crate", "Failure", "Label", "Side", "Size", "fill", "pack"]
Side = Literal["left", "right"]
Label = NewType("Label", str)
T = TypeVar("T", covariant=True)

def pack(thing: int | str, count: int = 1, *, tight: bool = False) -> list[int]: ...
def fill(*things, wide=False, **holes): ...

class Failure(ValueError): ...

@dataclass
class Size:
    width: int
    height: int = 0

class _Base:
    def inherited(self): ...

class Box(_Base, Generic[T]):
    weight: int
    def __init__(self): self.weight, self.colour = 0, "red"
    def __getitem__(self, key): ...
    async def open(self): ...
    @staticmethod
    def make(): ...
    @property
    def volume(self) -> int: ...
    @property
    def lid(self): ...
    @lid.setter
    def lid(self, value): ...

class Crate(Mapping[str, T]):
    def nail(self): ...
"""
BREAKS = {
    "a name is no longer exported": ('"Label", "Side"', '"Side"'),
    "a function becomes a value": ("def fill(*things, wide=False, **holes): ...", "fill = Side"),
    "a class becomes a function": ("class Failure(ValueError):", "def Failure():"),
    "a parameter goes": (", *, tight: bool = False", ""),
    "a parameter is renamed": ("count: int", "number: int"),
    "a parameter is inserted": ("count: int = 1", "ahead=0, count: int = 1"),
    "a parameter becomes keyword-only": ("count: int = 1, *", "*, count: int = 1"),
    "a parameter becomes positional-only": ("count: int = 1,", "count: int = 1, /,"),
    "a default changes": ("count: int = 1", "count: int = 2"),
    "a default goes": ("tight: bool = False", "tight: bool"),
    "a required parameter is added": ("tight: bool = False", "tight: bool = False, new"),
    "a parameter takes less": ("thing: int | str", "thing: int"),
    "the result changes type": ("list[int]", "list[str]"),
    "*args goes": ("*things", "*"),
    "**kwargs goes": (", **holes", ""),
    "a keyword is taken from **kwargs": ("wide=False", "wide=False, tall=False"),
    "a method goes": ("def nail", "def _nail"),
    "an inherited method goes": ("def inherited", "def _inherited"),
    "a private base goes, with its method": ("Box(_Base, ", "Box("),
    "an operator goes": ("def __getitem__", "def _item"),
    "a method is no longer async": ("async def open", "def open"),
    "a method becomes async": ("def nail", "async def nail"),
    "a static method needs an instance": ("@staticmethod\n    def make()", "def make(self)"),
    "a property goes": ("def volume", "def _volume"),
    "a property becomes a method": ("@property\n    def volume", "def volume"),
    "a method becomes a property": ("def nail", "@property\n    def nail"),
    "a property changes type": ("volume(self) -> int", "volume(self) -> int | None"),
    "a setter goes": ("@lid.setter\n    def lid", "def _lid"),
    "an attribute goes": ("self.colour", "self._colour"),
    "an attribute is declared but never set": ("self.weight", "self._weight"),
    "an attribute changes type": ("weight: int", "weight: str"),
    "fields change places": ("width: int\n    height: int = 0", "height: int\n    width: int"),
    "a required field is added": ("width: int\n", "width: int\n    depth: int\n"),
    "a base class goes": ("Failure(ValueError)", "Failure(Exception)"),
    "a class is no longer generic": (", Generic[T]", ""),
    "a generic base is filled in": ("Mapping[str, T]", "Mapping[str, int]"),
    "a type parameter is added": ("Generic[T]", "Generic[T, TypeVar('U')]"),
    "a type parameter loses its variance": (", covariant=True", ""),
    "a type parameter is bounded": ("covariant=True", "covariant=True, bound=int"),
    "an alias loses a member": ('"left", "right"', '"left"'),
    "a new type changes its base": ('"Label", str', '"Label", int'),
    "a class that programs extend gains a name": ("def nail", "def pry(self): ...\n    def nail"),
}
ADDITIONS = {
    "an optional parameter": ("count: int = 1,", "count: int = 1, last=0,"),
    "a keyword before another": ("tight: bool", "loose=False, tight: bool"),
    "a default": ("thing: int | str", "thing: int | str = 0"),
    "a wider parameter": ("thing: int | str", "thing: None | str | int"),
    "a keyword that may be positional": ("1, *, tight", "1, tight"),
    "another name for **kwargs": ("**holes", "**parts"),
    "a method": ("async def open", "def shut(self): ...\n    async def open"),
    "a private method": ("def nail", "def _pry(self): ...\n    def nail"),
    "a base class": ("Failure(ValueError)", "Failure(UnicodeError)"),
    "another name for a private base": ("_Base", "_Other"),
    "a member of an alias": ('"left", "right"', '"left", "top", "right"'),
}


@pytest.fixture
def lost_by(monkeypatch):
    def promised(source):
        monkeypatch.setitem(sys.modules, "sample", module := types.ModuleType("sample"))
        exec(source, vars(module))
        return set(promises(module, constructed=["Size"], subclassed=["Crate"]))

    def lost_by(old, new):
        assert old in SOURCE
        return lost(promised(SOURCE), promised(SOURCE.replace(old, new)))

    return lost_by


@pytest.mark.parametrize("change", BREAKS)
def test_a_break_takes_a_promise_away(lost_by, change):
    assert lost_by(*BREAKS[change])


@pytest.mark.parametrize("change", ADDITIONS)
def test_an_addition_keeps_every_promise(lost_by, change):
    assert lost_by(*ADDITIONS[change]) == []
