"""adjudicator rules"""

import argparse

from adjudicator.cases.editions import rule_changes
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.shared import flags, output
from adjudicator.engine.definitions import Rule
from adjudicator.engine.text import Text

KINDS = {
    "added": Text("added", "追加"),
    "removed": Text("removed", "削除"),
    "changed": Text("changed", "変更"),
}
TOTAL = Text("{count} rules differ from {old} to {new}.", "{old}から{new}への変更は{count}件です。")


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_rulebook_argument(parser)
    parser.add_argument(
        "--diff", nargs=2, metavar=("OLD", "NEW"), help="list what changed between two editions"
    )
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    if args.diff:
        return _show_changes(args)
    rules = GameRegistry().get(args.rulebook).definitions.rules.values()
    if args.json:
        for rule in rules:
            output.emit(_fields(rule))
    else:
        for rule in rules:
            output.show_item(rule.id, (rule.source, rule.clause), getattr(rule, args.lang))
    return 0


def _fields(rule: Rule) -> dict[str, object]:
    return rule.model_dump() | {"clause": rule.clause or None}


def _show_changes(args: argparse.Namespace) -> int:
    registry, game = GameRegistry(), args.rulebook.partition("@")[0]
    old, new = (registry.get(f"{game}@{edition}").definitions for edition in args.diff)
    changes = rule_changes(old, new)
    for change in changes:
        latest = change.after or change.before
        assert latest is not None
        if args.json:
            before, after = (rule and _fields(rule) for rule in (change.before, change.after))
            output.emit(_fields(latest) | {"change": change.kind, "before": before, "after": after})
            continue
        clause = f" ({latest.clause})" if latest.clause else ""
        output.say(f"{change.id}{clause}: {KINDS[change.kind].of(args.lang)}", "bold")
        if change.before:
            output.say(f"  - {getattr(change.before, args.lang)}", "red")
        if change.after:
            output.say(f"  + {getattr(change.after, args.lang)}", "green")
    if not args.json:
        output.say(TOTAL.fill(count=len(changes), old=old.edition, new=new.edition).of(args.lang))
    return 0
