"""Loads each unfinished match and tournament as a server would, and writes nothing."""

import re
from typing import Final, Literal, NamedTuple

from adjudicator import v1 as pb
from adjudicator.competition.tournament import Tournament
from adjudicator.engine.errors import RulebookError
from adjudicator.record.tournament_log import TournamentLink
from adjudicator.referee.referee import Referee
from adjudicator.referee.rulebook_cache import RulebookCache
from adjudicator.storage.readonly_store import ReadOnlyStore, match_log_of

# The faults that restoring words itself. Any other's text may name hidden cards.
_PUBLIC_FAULT: Final = re.compile(
    r"this code (rules|refuses the move at|can't read the move at) step \d+"
    r"( differently from the log)?|this version can't play \S+ as pinned"
)


class Trouble(NamedTuple):
    verdict: Literal["held", "unreadable"]
    cause: str


def trouble_with(
    match_id: str, store: ReadOnlyStore, rulebook_cache: RulebookCache
) -> Trouble | None:
    events = store.events(match_id)
    try:
        match_log = match_log_of(events)
        playable = rulebook_cache.pinned(match_log.opening.definitions_hash, store.definitions)
        referee = Referee(match_log, playable.pinned.definitions, playable.rulebook)
        referee.resume()
        if match_log.standing.status == pb.STATUS_WAITING:
            # Without its rulebook it loads, but can never begin.
            referee.code()
    except RulebookError as fault:
        return Trouble("held", _without_secrets(fault))
    except Exception as error:
        return _unreadable(error)
    return None


def open_tournaments(
    store: ReadOnlyStore, rulebook_cache: RulebookCache
) -> dict[str, Trouble | None]:
    """Between its rounds a tournament has no unfinished match, but still needs its game."""
    found: dict[str, Trouble | None] = {}
    for tournament_id in store.tournaments():
        # A creation that was cut short leaves an id with no entries.
        if not (stored := store.tournament_entries(tournament_id)):
            continue
        try:
            state = Tournament(TournamentLink.read(stored[0]).entry)
            for data in stored[1:]:
                state.apply(TournamentLink.read(data).entry)
            playable = rulebook_cache.pinned(state.opening.definitions_hash, store.definitions)
        except Exception as error:
            found[tournament_id] = _unreadable(error)
            continue
        if not state.closed:
            cause = f"this version can't play {state.format.rulebook} as pinned"
            found[tournament_id] = None if playable.rulebook else Trouble("held", cause)
    return found


def _unreadable(error: Exception) -> Trouble:
    return Trouble("unreadable", f"its log can't be read ({type(error).__name__})")


def _without_secrets(fault: RulebookError) -> str:
    if _PUBLIC_FAULT.fullmatch(str(fault)):
        return str(fault)
    return f"this code fails on the latest moves ({type(fault.__cause__ or fault).__name__})"
