"""The floor: a gRPC server that only sends requests back, or passes them on to both seats."""

import asyncio
from typing import Any, Final

import grpc

ECHO: Final = "/bench.Echo/Echo"
RELAY: Final = "/bench.Echo/Relay"
UPDATE: Final = bytes(500)
_tables: dict[bytes, list[Any]] = {}


async def _echo(request: bytes, context: object) -> bytes:
    return request


async def _relay(requests: Any, context: Any) -> None:
    """The first request names the table."""
    seats = _tables.setdefault(await context.read(), [])
    seats.append(context)
    await context.write(UPDATE)
    while isinstance(await context.read(), bytes):
        for seat in seats:
            await seat.write(UPDATE)


async def _serve() -> None:
    server = grpc.aio.server()
    handlers: dict[str, grpc.RpcMethodHandler[bytes, bytes]] = {
        "Echo": grpc.unary_unary_rpc_method_handler(_echo),
        "Relay": grpc.stream_stream_rpc_method_handler(_relay),
    }
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler("bench.Echo", handlers)])
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()
    print(f"Listening on 127.0.0.1:{port}", flush=True)
    await server.wait_for_termination()


if __name__ == "__main__":
    asyncio.run(_serve())
