"""adjudicator check-upgrade"""

import argparse
from typing import Final

from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.shared import data_folder, faults, flags, output
from adjudicator.engine.text import Text
from adjudicator.maintenance import upgrade_check
from adjudicator.referee.rulebook_cache import RulebookCache
from adjudicator.storage import readonly_store

VERDICTS: Final = {
    "held": Text("would be held: {cause}", "判断待ちになります:{cause}"),
    "unreadable": Text("would not open: {cause}", "開けなくなります:{cause}"),
}
TOTAL: Final = Text(
    "{fine} of {total} unfinished matches would go on under this version.",
    "未終了の対戦{total}件中{fine}件がこのバージョンで続行できます。",
)
TOURNAMENTS: Final = Text(
    "{fine} of {total} open tournaments would go on.",
    "開催中の大会{total}件中{fine}件が続行できます。",
)
TOURNAMENT: Final = Text("tournament {id}", "大会 {id}")


def configure(parser: argparse.ArgumentParser) -> None:
    data_folder.add_data_flag(parser)
    data_folder.add_database_flag(parser, "the servers' PostgreSQL database, if they have one")
    flags.add_cards_flag(parser)
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    url, registry, troubled = data_folder.database_url(args), GameRegistry(cards=args.cards), 0
    faults.mention_broken(registry)
    with (
        data_folder.working_on(None if url else args.data),
        readonly_store.reading(args.data, url) as store,
    ):
        match_ids = store.unfinished()
        rulebook_cache = RulebookCache(registry.get)
        with output.progress("Checking", len(match_ids), shown=not args.json) as advance:
            for match_id in match_ids:
                if trouble := upgrade_check.trouble_with(match_id, store, rulebook_cache):
                    _report(trouble, args, match=match_id)
                    troubled += 1
                advance()
        tournaments = upgrade_check.open_tournaments(store, rulebook_cache)
    stopped = {id: trouble for id, trouble in tournaments.items() if trouble}
    for tournament_id, trouble in stopped.items():
        _report(trouble, args, tournament=tournament_id)
    if not args.json:
        total = len(match_ids)
        output.say(TOTAL.fill(fine=total - troubled, total=total).of(args.lang), "bold")
        if total := len(tournaments):
            fine = total - len(stopped)
            output.say(TOURNAMENTS.fill(fine=fine, total=total).of(args.lang), "bold")
    return 1 if troubled or stopped else 0


def _report(
    trouble: upgrade_check.Trouble, args: argparse.Namespace, match: str = "", tournament: str = ""
) -> None:
    if args.json:
        # Not null for the one that is absent: programs for release 1.0.0 expect `match` to be text.
        about = {"match": match, "tournament": tournament}
        output.emit(about | {"verdict": trouble.verdict, "cause": trouble.cause})
    else:
        name = match or TOURNAMENT.fill(id=tournament).of(args.lang)
        words = VERDICTS[trouble.verdict].fill(cause=trouble.cause)
        output.say(f"{name}  {words.of(args.lang)}", "bold red")
