"""adjudicator check-game"""

import argparse
from collections.abc import Iterator
from typing import Final

from adjudicator.catalog.registry import BrokenGame, GameRegistry
from adjudicator.cli.shared import faults, flags, output
from adjudicator.conformance.sample import Sample
from adjudicator.conformance.suite import CHECKS, Checked, run_check
from adjudicator.engine.text import Text
from adjudicator.matches import live

PASSED: Final = Text("ok      {check}", "合格    {check}")
FAILED: Final = Text("FAILED  {check}: {problem}", "不合格  {check}:{problem}")


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_rulebook_argument(parser)
    flags.add_option_flag(parser)
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    try:
        return _report(args)
    finally:
        live.log.disabled = False


def _report(args: argparse.Namespace) -> int:
    failures = 0
    for check, problem, error in _checks(args):
        if error and not failures:
            # The later ones mostly have the same cause.
            faults.show_traceback(error)
        failures += problem is not None
        # Each match that is held logs its traceback too.
        live.log.disabled = failures > 0
        if args.json:
            output.emit({"check": check, "ok": problem is None, "problem": problem})
        elif problem is None:
            output.say(PASSED.fill(check=check).of(args.lang))
        else:
            output.say(FAILED.fill(check=check, problem=problem).of(args.lang), "bold red")
    return 1 if failures else 0


def _checks(args: argparse.Namespace) -> Iterator[Checked]:
    try:
        sample = Sample(GameRegistry(), args.rulebook, dict(args.option))
    except BrokenGame as error:
        yield Checked("loads", str(error), error)
        return
    yield Checked("loads")
    for name in CHECKS:
        with output.authors_prints():
            checked = run_check(sample, name)
        yield checked
