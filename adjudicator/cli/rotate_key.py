"""adjudicator rotate-key"""

import argparse
from typing import Final

from adjudicator.auth import keyring
from adjudicator.cli.shared import data_folder, flags, output
from adjudicator.engine.text import Text
from adjudicator.storage import moved_note
from adjudicator.storage.connect import STORE_NAME
from adjudicator.storage.sqlite_readonly import snapshot

ROTATED: Final = Text(
    "The signing key is now {key}. Give players the new {file}, then restart each server: "
    "it signs with the old key until then.",
    "署名鍵を{key}に更新しました。新しい{file}をプレイヤーに配布してから、各サーバーを再起動してください。"
    "再起動するまでは古い鍵で署名します。",
)


def configure(parser: argparse.ArgumentParser) -> None:
    data_folder.add_data_flag(parser)
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    with data_folder.working_on(args.data):
        if (store := args.data / STORE_NAME).exists() and not moved_note.note_at(store):
            # This refuses a newer version's folder, whose keyring may differ too.
            with snapshot(store):
                pass
        key, *retired = keyring.rotate(args.data)
    if args.json:
        output.emit({"key": key, "retired": retired})
    else:
        output.say(ROTATED.fill(key=key, file=str(args.data / keyring.PUBLIC_KEY)).of(args.lang))
    return 0
