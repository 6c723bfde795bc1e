"""adjudicator rule"""

import argparse
from pathlib import Path

from adjudicator import v1 as pb
from adjudicator.cli import output
from adjudicator.cli.transcript import Transcript
from adjudicator.engine.facts import Fact
from adjudicator.engine.positions import position_of
from adjudicator.engine.seats import JUDGE
from adjudicator.engine.text import Language, Text
from adjudicator.library.cases import Verdict, rule_on_file
from adjudicator.library.files import UnreadableFile
from adjudicator.library.shelf import Shelf
from adjudicator.record import codec, telling

AS_EXPECTED = Text("As expected.", "期待どおりです。")
NOT_AS_EXPECTED = Text("Not as expected: {what}", "期待と異なります:{what}")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="YAML or JSON")
    parser.add_argument("-q", "--quiet", action="store_true", help="print only what is unexpected")
    output.add_cards_flag(parser)
    output.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    shelf, status = Shelf(cards=args.cards), 0
    for path in args.files:
        try:
            verdict = rule_on_file(path, shelf)
        except UnreadableFile as error:
            output.complain(str(error))
            status = 2
            continue
        status = max(status, bool(verdict.mismatches))
        if args.quiet and not verdict.mismatches:
            continue
        if args.json:
            output.emit(_fields(verdict, args.lang))
        else:
            _explain(verdict, args.lang)
    return status


def _fields(verdict: Verdict, language: Language) -> dict[str, object]:
    ruling, refusal = verdict.ruling, verdict.ruling.refusal
    return {
        "file": str(verdict.path),
        "accepted": ruling.accepted,
        "refusal": refusal and {"rule": refusal.rule, "message": refusal.message.of(language)},
        "position": position_of(ruling.run.table, ruling.run.rulebook.definitions),
        "waiting": ruling.waiting,
        "winner": ruling.winner,
        "cites": sorted(ruling.cited),
        "mismatches": verdict.mismatches,
    }


def _explain(verdict: Verdict, language: Language) -> None:
    ruling, run = verdict.ruling, verdict.ruling.run
    definitions = run.rulebook.definitions
    transcript = Transcript(definitions, language)
    output.say(f"{verdict.path}: {verdict.title}" if verdict.title else str(verdict.path), "bold")
    transcript.show(_update(0, ruling.opening))
    for number, (seat, move, facts) in enumerate(ruling.played, 1):
        update = _update(number, facts, seat)
        codec.write_move(update.move, move)
        transcript.show(update)
    if ruling.refusal and ruling.refused:
        update = _update(ruling.accepted + 1, [], ruling.refused[0])
        codec.write_move(update.move, ruling.refused[1])
        codec.write_refusal(update.refusal, ruling.refusal)
        transcript.show(update)
    standing = pb.Update()
    telling.write_table(standing.table, run.table, definitions, JUDGE)
    if run.decision:
        codec.write_decision(standing.decision, run.decision)
    transcript.show_standing(standing)
    for mismatch in verdict.mismatches:
        output.say(NOT_AS_EXPECTED.fill(what=mismatch).of(language), "bold red")
    if verdict.has_expectations and not verdict.mismatches:
        output.say(AS_EXPECTED.of(language), "green")
    output.say()


def _update(number: int, facts: list[Fact], seat: str = "") -> pb.Update:
    update = pb.Update(step=number, seat=seat)
    for fact in facts:
        codec.write_fact(update.facts.add(), fact)
    return update
