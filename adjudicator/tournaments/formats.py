"""A new tournament's first entry, which pins its format."""

import secrets
from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.seats import SEATS
from adjudicator.matches.steady_clock import now
from adjudicator.record import card_limits, codec, crypto
from adjudicator.record.tournament_log import TournamentLink, TournamentLog, round_commitment
from adjudicator.referee import clocks
from adjudicator.referee.rulebook_cache import Playable
from adjudicator.tournaments.live import SECRET_BYTES, Sender, sealed_with_salt

BEST_OF: Final = (1, 3, 5)
MAX_ROUNDS: Final = 20
MAX_TOP: Final = 64
CHOICE_SECONDS: Final = 60
# With a round clock, or a player could sit out the round by not joining.
JOIN_SECONDS: Final = 600


def first_link(
    tournament_id: str,
    request: pb.CreateTournamentRequest,
    sender: Sender,
    playable: Playable,
    signer: crypto.Signer,
) -> TournamentLink:
    definitions = playable.pinned.definitions
    first, seed = definitions.options.get("first"), secrets.token_bytes(SECRET_BYTES)
    opening = pb.TournamentEntry.Opening(
        tournament_id=tournament_id,
        name=request.name.strip(),
        format=_settled(request.format, playable),
        definitions_hash=playable.pinned.hash,
        seed_commitment=round_commitment(tournament_id, 1, seed),
        has_decks=bool(definitions.deck_sections),
        has_first_option=bool(first and set(SEATS) <= set(first.choices)),
    )
    entry = pb.TournamentEntry(number=1, time=now(), judge=sender.judge, opening=opening)
    secret = pb.TournamentSecret(seed=seed)
    return sealed_with_salt(TournamentLog(tournament_id), entry, sender, secret, signer)


def _settled(chosen: pb.TournamentFormat, playable: Playable) -> pb.TournamentFormat:
    definitions = playable.pinned.definitions
    format = pb.TournamentFormat(
        rulebook=f"{definitions.id}@{definitions.edition}",
        clocks=clocks.settle(chosen.clocks, definitions),
        card_limits=card_limits.settle(chosen.card_limits, definitions),
        best_of=chosen.best_of or 1,
        rounds=chosen.rounds,
        top=chosen.top,
        open_deck_lists=chosen.open_deck_lists,
        choice_seconds=chosen.choice_seconds or CHOICE_SECONDS,
    )
    codec.write_values(format.options, definitions.settings(codec.read_values(chosen.options)))
    clocks.check_seconds("choice_seconds", format.choice_seconds)
    if format.clocks.round_seconds and not chosen.clocks.HasField("join_seconds"):
        format.clocks.join_seconds = JOIN_SECONDS
    if format.best_of not in BEST_OF:
        raise InvalidInput(f"best_of is {format.best_of}, and must be 1, 3 or 5").because(
            "best_of_invalid"
        )
    if format.rounds > MAX_ROUNDS:
        raise InvalidInput(f"rounds is {format.rounds}, and the limit is {MAX_ROUNDS}").because(
            "too_many_rounds", most=MAX_ROUNDS
        )
    if format.top and not len(SEATS) <= format.top <= MAX_TOP:
        raise InvalidInput(f"top is {format.top}, and must be from 2 to {MAX_TOP}").because(
            "cut_size_invalid", most=MAX_TOP
        )
    return format
