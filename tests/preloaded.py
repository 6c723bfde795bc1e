"""What a forked command finds already done. Only the process that they are forked from imports it.

Nothing here may start a thread or gRPC's core, or read what a test sets in the environment. So
`cli.shared.output`, which looks at the terminal as it is imported, is left to each command.
"""

import gc
import importlib
import os

from adjudicator.catalog import registry

MODULES = [
    "adjudicator.server.lifecycle",
    "adjudicator.server.transport.http",
    "adjudicator.client",
    "adjudicator.storage.postgres",
    "rich.progress",
]

# As the command does, before it imports gRPC.
os.environ.setdefault("GRPC_VERBOSITY", "NONE")
for name in MODULES:
    importlib.import_module(name)

_shipped = {(each.definitions.id, each.edition.id): each for each in registry.GameRegistry().all()}


def _load_rulebook(game, folder, edition, code, load=registry.load_rulebook):
    return _shipped.get((game, edition.id)) or load(game, folder, edition, code)


registry.load_rulebook = _load_rulebook
gc.freeze()
