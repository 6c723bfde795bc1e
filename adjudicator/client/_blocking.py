"""Runs the asyncio client for the blocking one, on a background thread that all instances share."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from functools import wraps
from inspect import signature
from types import GenericAlias
from typing import Any, Concatenate, ParamSpec, TypeVar, get_args

P = ParamSpec("P")
T = TypeVar("T")
U = TypeVar("U")
_loops: list[asyncio.AbstractEventLoop] = []
_starting = threading.Lock()


def wait(work: Coroutine[Any, Any, T]) -> T:
    with _starting:
        if not _loops:
            _loops.append(asyncio.new_event_loop())
            threading.Thread(target=_loops[0].run_forever, name="adjudicator", daemon=True).start()
    future = asyncio.run_coroutine_threadsafe(work, _loops[0])
    try:
        return future.result()
    finally:
        future.cancel()


def blocking(
    method: Callable[Concatenate[Any, P], Coroutine[Any, Any, T]],
) -> Callable[Concatenate[Any, P], T]:
    """The same method without `await`, for a class that keeps its counterpart in `_async`."""

    @wraps(method)
    def call(self: Any, /, *arguments: P.args, **keywords: P.kwargs) -> T:
        return wait(method(self._async, *arguments, **keywords))

    return call


def iterating(
    method: Callable[Concatenate[Any, P], AsyncIterator[T]],
) -> Callable[Concatenate[Any, P], Iterator[T]]:
    """The same, for a method that yields."""

    @wraps(method)
    def call(self: Any, /, *arguments: P.args, **keywords: P.kwargs) -> Iterator[T]:
        return _each(method(self._async, *arguments, **keywords))

    yielded = get_args(signature(method).return_annotation)[:1]
    _show_result(call, GenericAlias(Iterator, yielded))
    return call


def wrapping(
    method: Callable[Concatenate[Any, P], Coroutine[Any, Any, T]], counterpart: Callable[[T], U]
) -> Callable[Concatenate[Any, P], U]:
    """The same, for a method whose result has a blocking counterpart too."""

    @wraps(method)
    def call(self: Any, /, *arguments: P.args, **keywords: P.kwargs) -> U:
        return counterpart(wait(method(self._async, *arguments, **keywords)))

    _show_result(call, counterpart)
    return call


def _show_result(call: Callable[..., object], result: object) -> None:
    """Or `help` would give the result of the asyncio method."""
    vars(call)["__signature__"] = signature(call).replace(return_annotation=result)


def _each(items: AsyncIterator[T]) -> Iterator[T]:
    async def step() -> T | None:
        return await anext(items, None)

    while (item := wait(step())) is not None:
        yield item
