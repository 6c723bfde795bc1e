"""What a rewind or a correction would do, shown before the judge is asked to go ahead."""

import argparse
import sys
import unicodedata
from collections.abc import Sequence

from adjudicator import v1 as pb
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.render import states
from adjudicator.cli.render.transcript import Transcript
from adjudicator.cli.shared import output, remote, tables
from adjudicator.client._connection import Connection
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.text import Language, Text
from adjudicator.record.codec import seats_out
from adjudicator.wording.names import Names

SEEN = Text(
    "Hidden cards that seat {seat} saw in the play taken back:",
    "取り消される進行の中で{seat}が見た非公開カード:",
)
NOTHING = Text("  none", "  なし")
SIGHTING = Text("  step {step}: {card}, from {zone}", "  ステップ{step}:{card}({zone})")
AFTERWARDS = Text("Afterwards: {state}.", "実行後:{state}。")
ASK = Text("Go ahead? [y/N] ", "実行しますか? [y/N] ")
DECLINED = Text("Nothing was done.", "何も変更していません。")
ONLY_PREVIEW = Text(
    "This was only a preview. To do it, add: --yes --expected-step {step}",
    "プレビューのみで、実行していません。実行するには次を追加:--yes --expected-step {step}",
)


def show(act: pb.Act, args: argparse.Namespace) -> int:
    """Print the preview, and return the step that it is good for."""

    async def fetch(connection: Connection) -> tuple[pb.PreviewActResponse, Definitions]:
        request = pb.PreviewActRequest(match_id=args.match, act=act)
        preview = await connection.call(connection.judging.PreviewAct, request)
        return preview, await remote.pinned_definitions(connection, args.match)

    preview, definitions = remote.with_connection(args, fetch)
    if args.json:
        seen = [
            {"seat": s.seat, "step": s.step, "card": definitions.cards[s.kind].name, "zone": s.zone}
            for s in preview.sightings
        ]
        fields = {"match": args.match, "act": args.act, "done": False, "step": preview.step}
        position = tables.position(preview.update.table, seats_out(preview.update), definitions)
        output.emit(fields | {"sightings": seen, "position": position})
        return preview.step
    names = Names.of_match(definitions, GameRegistry().get)
    _show_sightings(preview.sightings, names, args.lang)
    state = states.describe(preview.update, args.lang)
    output.say(AFTERWARDS.fill(state=state).of(args.lang), "bold")
    # The deadline will run from the act, not from the preview.
    preview.update.ClearField("deadline")
    Transcript(names, args.lang).show_standing(preview.update)
    output.say()
    return preview.step


def confirmed(step: int, args: argparse.Namespace) -> bool:
    if args.yes:
        return True
    if args.json or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        notice = ONLY_PREVIEW.fill(step=step).of(args.lang)
        (output.complain if args.json else output.say)(notice)
        return False
    output.prompt(ASK.of(args.lang))
    answer = unicodedata.normalize("NFKC", sys.stdin.readline()).strip().lower()
    if answer in ("y", "yes", "はい"):
        return True
    output.say(DECLINED.of(args.lang))
    return False


def _show_sightings(sightings: Sequence[pb.Sighting], names: Names, language: Language) -> None:
    for seat in names.definitions.seats:
        output.say(SEEN.fill(seat=seat).of(language), "bold")
        own = [sighting for sighting in sightings if sighting.seat == seat]
        for sighting in own:
            card, zone = names.card(sighting.kind), names.zone(sighting.zone)
            line = SIGHTING.fill(step=sighting.step, card=card, zone=zone)
            output.say(line.of(language), "yellow")
        if not own:
            output.say(NOTHING.of(language))
