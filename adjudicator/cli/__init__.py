"""The `adjudicator` command. Each subcommand is a module or package with `configure` and `run`.

`shared` and `render` hold what several of them use.
"""

import argparse
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from functools import cache
from types import ModuleType
from typing import NoReturn

from adjudicator import __version__

COMMANDS = {
    "serve": "run the service",
    "create": "create a match on a server, and print its tokens",
    "play": "play a match in the terminal",
    "simulate": "play random legal matches, in process or on a server",
    "rule": "rule on case files: what happens if",
    "games": "list the installed games, and say why any can't be loaded",
    "new-game": "write a small game as a package, to start your own from",
    "check-game": "run the conformance checks on a game",
    "rules": "list a game's rules",
    "cards": "list a game's cards",
    "schema": "print the JSON Schema of card or case files",
    "deck": "check a deck list",
    "replay": "print a match as a transcript",
    "matches": "find matches on a server, or write their results as CSV",
    "call": "call a judge to your match",
    "judge": "act on a match as a judge",
    "what-if": "try other moves from a step of a match",
    "tournament": "run a tournament: register, pair, rule, close and export",
    "judges": "add, revoke and list judges",
    "export": "write a match's signed bundle to a file",
    "verify": "audit a bundle offline, and check receipts against it",
    "audit": "audit every match stored on a server",
    "backup": "copy a data folder, even while its server runs",
    "rotate-key": "replace the signing key; old bundles and receipts still verify",
    "migrate": "move a data folder's store to a database server",
    "check-upgrade": "list the unfinished matches that this version could not go on with",
}
# These say where a game's code went wrong.
FOR_AUTHORS = ("rule", "simulate", "check-game")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """argparse quotes some arguments just as they were typed."""
        from adjudicator.cli.shared.output import printable

        super().error(printable(message))


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit status: 0 fine, 1 the verdict is no, 2 bad usage or unreadable input."""
    arguments = sys.argv[1:] if arguments is None else arguments
    # Before gRPC is imported: its own log lines repeat errors that are reported here.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    parser = _Parser(prog="adjudicator", description="A referee for card games.")
    parser.add_argument("--version", action="version", version=f"adjudicator {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        # Only the chosen command is imported, which keeps start-up quick.
        if name in arguments[:1]:
            module = _module_of(name)
            module.configure(command)
            command.set_defaults(run=module.run)
    return _run(parser.parse_args(arguments))


@cache
def _module_of(command: str) -> ModuleType:
    """What imports make is never garbage, so the collector is kept off it, now and at exit."""
    gc.disable()
    try:
        return importlib.import_module(f"adjudicator.cli.{command.replace('-', '_')}")
    finally:
        gc.freeze()
        gc.enable()


def _run(args: argparse.Namespace) -> int:
    from adjudicator.catalog.files import UnreadableFile
    from adjudicator.cli.shared.faults import show_traceback
    from adjudicator.cli.shared.output import CommandError, complain
    from adjudicator.engine.errors import InvalidInput, RulebookError

    try:
        status = int(args.run(args))
        sys.stdout.flush()
    except (CommandError, InvalidInput, RulebookError, UnreadableFile) as error:
        if args.command in FOR_AUTHORS:
            show_traceback(error)
        complain(str(error))
        return 2
    except UnicodeEncodeError as error:
        complain(f"an argument is not valid UTF-8: {error.object[:100]!a}")
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Stop the final flush from complaining too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        complain(f"{error.filename or 'output'}: {error.strerror}")
        return 2
    return status
