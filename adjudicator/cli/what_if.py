"""adjudicator what-if"""

import argparse
from pathlib import Path

from adjudicator import v1 as pb
from adjudicator.cases.moves import read_move
from adjudicator.catalog.files import UnreadableFile, parse_document
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.render import states
from adjudicator.cli.render.transcript import Transcript
from adjudicator.cli.shared import flags, output, remote, tables
from adjudicator.client._connection import Connection
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.text import Language, Text
from adjudicator.record import codec
from adjudicator.wording.names import Names
from adjudicator.wording.narrator import Narrator

REFUSED = Text("{move} is refused: {why} [{rule}]", "{move} は却下:{why} [{rule}]")
OPTIONS = Text("Options: {options}", "選択肢:{options}")
SAVED = Text("Saved as {path}.", "{path}に保存しました。")


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_match_argument(parser)
    parser.add_argument(
        "--step", type=flags.positive, metavar="N", help="start after it; default: the latest"
    )
    parser.add_argument(
        "--move",
        action="append",
        default=[],
        help="as in a case file: 'a: pass' or 'a: {play: CARD}'; may be repeated",
    )
    parser.add_argument("--save", type=Path, metavar="FILE", help="write it all as a case file")
    remote.add_server_flags(parser)
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    async def ask(
        connection: Connection,
    ) -> tuple[Definitions, list[pb.SeatMove], pb.WhatIfResponse]:
        definitions = await remote.pinned_definitions(connection, args.match)
        moves = [_seat_move(definitions, written) for written in args.move]
        request = pb.WhatIfRequest(match_id=args.match, step=args.step, moves=moves)
        return definitions, moves, await connection.call(connection.judging.WhatIf, request)

    definitions, moves, response = remote.with_connection(args, ask)
    if args.save:
        args.save.write_bytes(response.case_file)
    if args.json:
        output.emit(_fields(response.ruling, definitions, args.lang))
        return 0
    _explain(response.ruling, moves, definitions, args.lang)
    if args.save:
        output.say(SAVED.fill(path=str(args.save)).of(args.lang))
    return 0


def _seat_move(definitions: Definitions, written: str) -> pb.SeatMove:
    try:
        seat, move = read_move(definitions, parse_document(written, Path("MOVE")).data)
    except (InvalidInput, UnreadableFile) as error:
        raise output.CommandError(f"--move {written!r}: {error}") from None
    message = pb.SeatMove(seat=seat)
    codec.write_move(message.move, move)
    return message


def _fields(
    ruling: pb.RuleOnPositionResponse, definitions: Definitions, language: Language
) -> dict[str, object]:
    refusal = {"rule": ruling.refusal.rule, "message": getattr(ruling.refusal.message, language)}
    return {
        "accepted": ruling.accepted,
        "refusal": refusal if ruling.HasField("refusal") else None,
        "position": tables.position(ruling.position, codec.seats_out(ruling), definitions),
        "waiting": [ruling.decision.seat] if ruling.HasField("decision") else [],
        "winner": ruling.result.winner or None,
        "places": states.places(ruling.result),
    }


def _explain(
    ruling: pb.RuleOnPositionResponse,
    moves: list[pb.SeatMove],
    definitions: Definitions,
    language: Language,
) -> None:
    names = Names.of_match(definitions, GameRegistry().get)
    transcript = Transcript(names, language)
    # Each card that a move names is either still on the table, or is seen to leave.
    outcome = pb.Update(facts=ruling.facts, table=ruling.position)
    tried = [words.of(language) for words in Narrator(names).headings(moves, outcome)]
    for move in tried[: ruling.accepted]:
        output.say(move, "bold")
    for line in Narrator(names).word(outcome).lines:
        output.say(f"    {transcript.line(line)}")
    if ruling.HasField("refusal"):
        why, rule = codec.read_text(ruling.refusal.message), ruling.refusal.rule
        output.say(
            REFUSED.fill(rule=rule, why=why, move=tried[ruling.accepted]).of(language), "red"
        )
    standing = pb.Update(
        table=ruling.position,
        out=ruling.out,
        decision=ruling.decision if ruling.HasField("decision") else None,
        result=ruling.result if ruling.HasField("result") else None,
    )
    transcript.show_standing(standing)
    if labels := [getattr(option.label, language) for option in ruling.decision.options]:
        output.say(OPTIONS.fill(options=" / ".join(labels)).of(language))
