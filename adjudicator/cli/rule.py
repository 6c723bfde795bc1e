"""adjudicator rule"""

import argparse
from pathlib import Path

from adjudicator import v1 as pb
from adjudicator.cases.case_file import Verdict, rule_on_file
from adjudicator.cases.editions import first_parting
from adjudicator.catalog.files import UnreadableFile
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.render.transcript import Transcript
from adjudicator.cli.shared import faults, flags, output
from adjudicator.engine.errors import RulebookError
from adjudicator.engine.facts import Fact
from adjudicator.engine.positions import position_of
from adjudicator.engine.seats import JUDGE
from adjudicator.engine.text import Language, Text
from adjudicator.record import codec
from adjudicator.referee import views
from adjudicator.wording.names import Names

AS_EXPECTED = Text("As expected.", "期待どおりです。")
RULED_ALIKE = Text("Ruled alike under {editions}.", "{editions}のどの版でも裁定は同じです。")
PART_AT_ONCE = Text(
    "The editions part before the first move.", "最初の行動の前に裁定が分かれます。"
)
PART_AT = Text("The editions first part at move {move}.", "{move}手目で初めて裁定が分かれます。")
UNDER = Text("Under {edition}:", "{edition}版:")
NOT_AS_EXPECTED = Text("Not as expected: {what}", "期待と異なります:{what}")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="YAML or JSON")
    parser.add_argument("-q", "--quiet", action="store_true", help="print only what is unexpected")
    editions = parser.add_mutually_exclusive_group()
    editions.add_argument(
        "--edition", default="", metavar="X", help="rule under this edition, or that of this date"
    )
    editions.add_argument(
        "--compare", action="store_true", help="show where the game's editions first rule apart"
    )
    flags.add_cards_flag(parser)
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    registry, status = GameRegistry(cards=args.cards), 0
    for path in args.files:
        try:
            with output.authors_prints():
                verdict = rule_on_file(path, registry, args.edition)
            if args.compare:
                status = max(status, _compare(verdict, registry, args))
                continue
        except (UnreadableFile, RulebookError) as error:
            faults.show_traceback(error)
            output.complain(str(error) if isinstance(error, UnreadableFile) else f"{path}: {error}")
            status = 2
            continue
        status = max(status, bool(verdict.mismatches))
        if args.quiet and not verdict.mismatches:
            continue
        if args.json:
            output.emit(_fields(verdict, args.lang))
        else:
            _show_title(verdict)
            _explain(verdict, args.lang)
    return status


def _compare(own: Verdict, registry: GameRegistry, args: argparse.Namespace) -> int:
    """Rule under every edition. The JSON fields are the case's own edition's, and two more."""
    game = own.ruling.run.rulebook.definitions.id
    with output.authors_prints():
        verdicts = {
            each: rule_on_file(own.path, registry, each) for each in registry.editions(game)
        }
    partings = (first_parting(own.ruling, other.ruling) for other in verdicts.values())
    parting = min((number for number in partings if number is not None), default=None)
    unexpected = any(verdict.mismatches for verdict in verdicts.values())
    if args.quiet and not unexpected:
        return 0
    if args.json:
        editions = {each: _fields(verdict, args.lang) for each, verdict in verdicts.items()}
        output.emit(_fields(own, args.lang) | {"parts_at": parting, "editions": editions})
        return unexpected
    _show_title(own)
    finding = {None: RULED_ALIKE, 0: PART_AT_ONCE}.get(parting, PART_AT)
    output.say(
        finding.fill(editions=", ".join(verdicts), move=parting or 0).of(args.lang), "yellow"
    )
    for each, verdict in verdicts.items():
        if parting is not None or verdict.mismatches:
            output.say(UNDER.fill(edition=each).of(args.lang), "bold")
            _explain(verdict, args.lang, from_move=parting or 0)
    return unexpected


def _show_title(verdict: Verdict) -> None:
    output.say(f"{verdict.path}: {verdict.title}" if verdict.title else str(verdict.path), "bold")


def _fields(verdict: Verdict, language: Language) -> dict[str, object]:
    ruling, refusal = verdict.ruling, verdict.ruling.refusal
    return {
        "file": str(verdict.path),
        "edition": ruling.run.rulebook.edition.id,
        "accepted": ruling.accepted,
        "refusal": refusal and {"rule": refusal.rule, "message": refusal.message.of(language)},
        "position": position_of(ruling.run.table, ruling.run.rulebook.definitions),
        "waiting": ruling.waiting,
        "winner": ruling.winner,
        "places": ruling.places,
        "cites": sorted(ruling.cited),
        "mismatches": verdict.mismatches,
    }


def _explain(verdict: Verdict, language: Language, from_move: int = 0) -> None:
    ruling, run = verdict.ruling, verdict.ruling.run
    definitions = run.rulebook.definitions
    transcript = Transcript(Names(definitions), language)
    updates = [_update(0, ruling.first_facts)]
    for number, (seat, move, facts) in enumerate(ruling.played, 1):
        updates.append(update := _update(number, facts, seat))
        codec.write_move(update.move, move)
    if ruling.refusal and ruling.refused:
        updates.append(update := _update(ruling.accepted + 1, [], ruling.refused[0]))
        codec.write_move(update.move, ruling.refused[1])
        codec.write_refusal(update.refusal, ruling.refusal)
    with output.muted():
        # The transcript learns from these which card each handle is.
        for update in updates[:from_move]:
            transcript.show(update)
    for update in updates[from_move:]:
        transcript.show(update)
    standing = pb.Update()
    views.write_table(standing.table, run.table, definitions, JUDGE)
    codec.write_seats_out(standing, run.table.out.values())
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
