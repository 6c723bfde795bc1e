"""adjudicator serve"""

import argparse
import asyncio
import resource
import signal
import sys
from contextlib import suppress
from typing import Final

from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.serve.garbage import collect_garbage
from adjudicator.cli.serve.logs import start_logging
from adjudicator.cli.serve.settings import add_flags, read_settings
from adjudicator.cli.shared.output import CommandError, say_lines
from adjudicator.server.lifecycle import serving
from adjudicator.server.settings import CannotServe, Settings

# How long a thread, such as one that loads a match, may keep the event loop waiting each time that
# the loop lets go of the interpreter. At Python's 5 ms, one load held up other matches for 150 ms.
SWITCH_SECONDS: Final = 0.0005


def configure(parser: argparse.ArgumentParser) -> None:
    add_flags(parser)


def run(args: argparse.Namespace) -> int:
    settings = read_settings(args)
    start_logging(settings.log_format, settings.log_level)
    _allow_many_connections()
    sys.setswitchinterval(SWITCH_SECONDS)
    try:
        asyncio.run(_serve(settings))
    except CannotServe as error:
        raise CommandError(str(error)) from error
    return 0


def _allow_many_connections() -> None:
    """Each is an open file, and the usual soft limit of 1,024 is less than an event needs."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


async def _serve(settings: Settings) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with serving(
        settings, GameRegistry(cards=settings.cards, offered=settings.game)
    ) as server:
        how = " over TLS" if settings.tls_cert else ""
        lines = [f"Listening on {server.address}{how}, with data in {settings.store_name}"]
        if server.web:
            lines.append(f"Console at {server.web}/")
            lines.append(
                "Open it in a browser, and sign in with a judge's or the organiser's token"
            )
        if server.metrics:
            lines.append(f"Metrics at {server.metrics}/metrics")
        where = "ADJUDICATOR_TOKEN" if settings.token else server.keyring.organiser_token_path
        say_lines([*lines, f"The organiser's token is in {where}"])
        collecting = asyncio.create_task(collect_garbage(lambda: server.match_service.in_memory))
        await stop.wait()
        collecting.cancel()
    # gRPC's tasks for the last calls outlive its stop, and log a traceback if they are cancelled.
    if ending := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(ending, timeout=1)
