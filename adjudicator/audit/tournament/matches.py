"""Checks one match: its bundle as any other, and then against what the tournament says of it."""

from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from typing import Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.audit.entries import NONSENSE
from adjudicator.audit.report import Finding
from adjudicator.audit.tournament.decisions import decision_of
from adjudicator.audit.tournament.report import Place, Placed, Report
from adjudicator.audit.verifying import verify
from adjudicator.competition.tournament import Penalty
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.seats import SEATS
from adjudicator.engine.text import Text
from adjudicator.record import bundle as bundles
from adjudicator.record import citations, codec
from adjudicator.record.match_log import Link, MatchLog
from adjudicator.record.tournament_log import FORMAT_VERSION
from adjudicator.referee import clocks
from adjudicator.referee.rulebook_cache import RulebookCache

NO_BUNDLE: Final = Finding(
    "file_damaged",
    "the match's bundle can't be read ({cause})",
    "対戦のバンドルを読み取れません({cause})",
)
SWAPPED: Final = Finding(
    "match_swapped",
    "the bundle is of another match, {other}",
    "バンドルは別の対戦{other}のものです",
)
OTHER_EVENT: Final = Finding(
    "match_of_another_event",
    "the bundle is of a match that was not played in this tournament",
    "バンドルは、この大会で行われた対戦のものではありません",
)
OTHER_SEED: Final = Finding(
    "seed_changed",
    "the match was played with another seed than the tournament's log commits to",
    "対戦のシードが、大会記録で確約されたものと異なります",
)
OTHER_SETTING: Final = Finding(
    "match_differs",
    "the match was not set up as the tournament's log says: it differs in {what}",
    "対戦の設定が大会記録と異なります:{what}",
)
OTHER_DECK: Final = Finding(
    "deck_not_registered",
    "the deck of seat {seat} is not the one that {name} registered",
    "{seat}のデッキが、{name}の登録したものと異なります",
)
CUT: Final = Finding(
    "match_cut_short",
    "the match's log is cut short: it ends at step {step}, before the entry that is cited here",
    "対戦の記録が切り詰められています。ここで参照されたエントリより前のステップ{step}で終わっています",
)
RESIGNED: Final = Finding(
    "match_rewritten",
    "the match's log was rewritten: it lacks the entry whose hash is cited here",
    "対戦の記録が書き換えられています。ここで参照されたハッシュのエントリがありません",
)
AFTER_SEAL: Final = Finding(
    "match_extended",
    "the match's log goes on after the closing sealed it",
    "大会の終了で封印された後も、対戦の記録が続いています",
)
OTHER_RESULT: Final = Finding(
    "result_differs",
    "the result is not what the match's log has at step {step}",
    "結果が、対戦の記録のステップ{step}の内容と異なります",
)
RESULT_LEFT_OUT: Final = Finding(
    "result_left_out",
    "the match's result changed at step {step}, and the tournament's log leaves that out",
    "ステップ{step}で対戦の結果が変わりましたが、大会記録にありません",
)
OTHER_PENALTY: Final = Finding(
    "penalty_differs",
    "the penalty is not what the match's log has at step {step}",
    "ペナルティが、対戦の記録のステップ{step}の内容と異なります",
)
PENALTY_LEFT_OUT: Final = Finding(
    "penalty_left_out",
    "a judge gave a penalty at step {step}, and the tournament's log leaves it out",
    "ステップ{step}でペナルティが与えられましたが、大会記録にありません",
)
_SETTINGS: Final = {
    "tournament": Text(
        "its round, table or place in the series", "回戦、卓、またはシリーズ内の位置"
    ),
    "definitions_hash": Text("its cards and rules", "カードとルール"),
    "options": Text("its options", "オプション"),
    "clocks": Text("its clocks", "制限時間"),
    "card_limits": Text("its banned and limited cards", "禁止・制限カード"),
    "open_deck_lists": Text("whether deck lists are open", "デッキリストの公開"),
    "players": Text("its players", "対戦者"),
}
_GAME: Final = Text("its game", "ゲーム")


class Claims(NamedTuple):
    """All that a tournament's log says of one match. Another process can be sent it."""

    place: Place
    opening: pb.TournamentEntry.Opening
    named: pb.TournamentEntry.Match
    in_series: pb.TournamentPlace
    # These two are by seat. A secret is the one that holds the player's deck.
    names: Sequence[str]
    decks: Sequence[pb.TournamentSecret | None]
    # Its `result` entries, and the `penalty` entries that cite it.
    citing: Sequence[pb.TournamentEntry]
    # By the number of each closing.
    seals: Mapping[int, pb.TournamentEntry.Closing.Seal]
    closed: bool
    discarded: bool
    # By where they came from.
    receipts: Mapping[str, Sequence[pb.Receipt]]


def check_match(
    claims: Claims, data: bytes, public_keys: Mapping[str, bytes], rulebook_cache: RulebookCache
) -> Report:
    report = Report()
    try:
        bundle = bundles.parse(data)
        if bundle and sha256(bundle.definitions).digest() != claims.opening.definitions_hash:
            # Or each forged bundle could leave cards of its own in memory.
            rulebook_cache = rulebook_cache.empty_copy()
        found = verify(data, public_keys, rulebook_cache, claims.receipts)
    except InvalidInput as error:
        report.fail(claims.place, NO_BUNDLE.fill(cause=str(error)))
        return report
    for finding in found.findings:
        report.fail(claims.place, finding, found.verdict)
    report.moves, report.receipts = found.audit.moves, found.receipts_found
    report.withheld = sum(map(len, found.audit.withheld.values()))
    for act in found.audit.acts:
        # The tournament's own entries list the penalties and what it voided.
        if act.kind not in ("look", "penalty") and not (claims.discarded and act.kind == "void"):
            report.decisions.append(Placed(claims.place, decision_of(act)))
    if found.verdict != "altered" and bundle:
        try:
            match_log = MatchLog.for_stored(Link.read(bundle.entries[0]))
            for stored in bundle.entries:
                match_log.add(Link.read(stored))
            # The first is the cause of any others.
            if problem := next(_problems(claims, match_log, bundle, rulebook_cache), None):
                report.fail(*problem)
        except Exception as error:
            said = f"{type(error).__name__}: {error}"[:200]
            report.fail(claims.place, NONSENSE.fill(error=said))
    return report


def _problems(
    claims: Claims, match_log: MatchLog, bundle: pb.Bundle, rulebook_cache: RulebookCache
) -> Iterator[Placed]:
    for finding in _opening_problems(claims, match_log):
        yield Placed(claims.place, finding)
    opening = claims.opening
    pinned = rulebook_cache.pinned(opening.definitions_hash, lambda _: bundle.definitions).pinned
    if _game_of(pinned.definitions) != (
        opening.format.rulebook,
        opening.has_decks,
        opening.has_first_option,
        SEATS,
    ):
        yield Placed(claims.place, OTHER_SETTING.fill(what=_GAME))
    for entry in claims.citing:
        if cause := _citation_problem(claims, entry, match_log):
            yield Placed(Place.of(entry), cause)
    for number, seal in claims.seals.items():
        place = claims.place._replace(entry=number)
        if seal.entries > len(match_log.stored):
            yield Placed(place, CUT.at(match_log.step))
        elif not seal.entries or (
            Link.read(match_log.stored[seal.entries - 1]).sealed.hash != seal.entry_hash
        ):
            yield Placed(place, RESIGNED)
    if claims.closed:
        last = max(claims.seals)
        for finding in _left_out(claims, match_log, claims.seals[last]):
            yield Placed(claims.place._replace(entry=last), finding)


def _game_of(definitions: Definitions) -> tuple[str, bool, bool, tuple[str, ...]]:
    first = definitions.options.get("first")
    return (
        f"{definitions.id}@{definitions.edition}",
        bool(definitions.deck_sections),
        bool(first and set(SEATS) <= set(first.choices)),
        definitions.seats,
    )


def _opening_problems(claims: Claims, match_log: MatchLog) -> Iterator[Finding]:
    opening = match_log.opening
    if match_log.tournament_id != claims.opening.tournament_id:
        yield OTHER_EVENT
    if match_log.match_id != claims.place.match_id:
        yield SWAPPED.fill(other=match_log.match_id[:64])
    if match_log.commitment != claims.named.seed_commitment:
        yield OTHER_SEED
    if match_log.format.version < FORMAT_VERSION:
        yield OTHER_SETTING.fill(what=Text("its format version", "記録の形式"))
    expected = _expected_opening(claims)
    for field, what in _SETTINGS.items():
        if getattr(opening, field) != getattr(expected, field):
            yield OTHER_SETTING.fill(what=what)
    for seat, name in zip(SEATS, claims.names, strict=True):
        if opening.decks.get(seat) != expected.decks.get(seat):
            yield OTHER_DECK.fill(seat=seat, name=name)


def _expected_opening(claims: Claims) -> pb.Entry.Opening:
    format, named = claims.opening.format, claims.named
    expected = pb.Entry.Opening(
        tournament=claims.in_series,
        definitions_hash=claims.opening.definitions_hash,
        options=format.options,
        clocks=format.clocks,
        card_limits=format.card_limits,
        open_deck_lists=format.open_deck_lists,
        players=dict(zip(SEATS, claims.names, strict=True)),
    )
    if named.first:
        codec.write_value(expected.options["first"], named.first)
    if named.HasField("time_left"):
        expected.clocks.round_seconds = clocks.as_setting(named.time_left)
    for seat, secret in zip(SEATS, claims.decks, strict=True):
        if secret:
            expected.decks[seat].deck_list = secret.deck_list
            expected.decks[seat].deck.CopyFrom(secret.deck)
    return expected


def _citation_problem(
    claims: Claims, entry: pb.TournamentEntry, match_log: MatchLog
) -> Finding | None:
    source = entry.result.source if entry.HasField("result") else entry.penalty.source
    if source.step > match_log.step:
        return CUT.at(match_log.step)
    if not source.step or citations.cite(match_log, source.step) != source:
        return RESIGNED
    if entry.HasField("result"):
        is_true = citations.result(match_log, source.step) == entry.result
        return None if is_true else OTHER_RESULT.at(source.step)
    cited = match_log.entry_at(source.step)
    kind = Penalty.KIND_GAME_LOSS if cited.act.penalty.game_loss else Penalty.KIND_WARNING
    player = dict(zip(SEATS, claims.named.players, strict=True)).get(cited.act.penalty.seat)
    is_true = (cited.judge, player, kind) == (entry.judge, entry.player, entry.penalty.kind)
    return None if is_true else OTHER_PENALTY.at(source.step)


def _left_out(
    claims: Claims, match_log: MatchLog, seal: pb.TournamentEntry.Closing.Seal
) -> Iterator[Finding]:
    """Until the closing, a match may be ahead of its tournament's log."""
    if len(match_log.stored) > seal.entries:
        yield AFTER_SEAL
    results = [entry.result for entry in claims.citing if entry.HasField("result")]
    final = citations.result(match_log)
    if not claims.discarded and results[-1:] != [final]:
        yield RESULT_LEFT_OUT.at(final.source.step)
    taken = {entry.penalty.source.step for entry in claims.citing}
    for act in citations.penalties(match_log):
        if act.step not in taken:
            yield PENALTY_LEFT_OUT.at(act.step)
