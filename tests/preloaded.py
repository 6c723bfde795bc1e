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


def _load(folder, edition, custom_cards, code, load=registry._load):
    return (
        load(folder, edition, custom_cards, code)
        if custom_cards
        else _shipped[folder.name, edition.id]
    )


registry._load = _load
gc.freeze()
