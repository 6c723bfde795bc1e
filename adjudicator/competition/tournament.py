"""A tournament as the fold of its log's public entries. A server and a verifier share it."""

from dataclasses import dataclass, field
from typing import Final

from adjudicator import v1 as pb
from adjudicator.competition.series import Series, SeriesMatch

Penalty: Final = pb.TournamentEntry.Penalty


@dataclass(eq=False)
class Player:
    id: str
    name: str
    # The numbers of the entries that hold the deck, or 0, and that gave the token that works.
    deck_at: int
    token_at: int
    deck_changes: int = 0
    # Whether any pairing has seated the player, which fixes the deck.
    paired: bool = False
    dropped: bool = False
    disqualified: bool = False
    penalties: list[int] = field(default_factory=list)
    randoms: list[int] = field(default_factory=list)
    tables: list[Series] = field(default_factory=list)
    # The numbers of the entries about the player or the player's tables.
    numbers: list[int] = field(default_factory=list)


@dataclass
class Round:
    number: int
    stage: pb.Stage.ValueType
    time: int
    tables: list[Series]


@dataclass
class Chance:
    """What a round's pairing is drawn from."""

    commitment: bytes
    # The number of the entry whose secret holds the seed.
    seed_at: int
    randoms: dict[str, bytes] = field(default_factory=dict)


class Tournament:
    """`apply` takes only an entry that `entry_rules.check` has passed."""

    def __init__(self, first: pb.TournamentEntry) -> None:
        self.opening = first.opening
        self.id, self.format = self.opening.tournament_id, self.opening.format
        self.created = first.time
        self.size = 1
        self.closed = self.released = False
        # While it is closed, where each match's log ends.
        self.seals: dict[str, pb.TournamentEntry.Closing.Seal] = {}
        self.players: dict[str, Player] = {}
        self.rounds: list[Round] = []
        # One for each round that is paired, and one for the next.
        self.chances = [Chance(self.opening.seed_commitment, first.number)]
        # Those who made the cut, best first.
        self.seeded: list[str] = []
        # Every match that has been named, in order.
        self.matches: dict[str, SeriesMatch] = {}
        # By the number of the entry that gave the token: a player, a judge's name, a broadcast.
        self.player_tokens: dict[int, Player] = {}
        self.judges: dict[int, str] = {}
        self.broadcasts: dict[int, pb.TournamentEntry] = {}
        # These two are sets that keep their order. The second has those that may need an entry.
        self.open_tables: dict[Series, None] = {}
        self.changed_tables: dict[Series, None] = {}
        # The number of the latest entry that can have changed the standings.
        self.ranked_at = 0

    @property
    def active(self) -> list[str]:
        return [player.id for player in self.players.values() if not player.dropped]

    def series_at(self, round: int, table: int) -> Series | None:
        tables = self.rounds[round - 1].tables if 0 < round <= len(self.rounds) else []
        return tables[table - 1] if 0 < table <= len(tables) else None

    def place_of(self, match: SeriesMatch) -> pb.TournamentPlace:
        """What the match's opening must say of it."""
        return pb.TournamentPlace(
            tournament_id=self.id,
            round=match.series.round,
            table=match.series.table,
            match=match.series.matches.index(match) + 1,
            chooser=match.named.chooser,
            choice_seconds=self.format.choice_seconds if match.named.chooser else 0,
        )

    def series_of(self, entry: pb.TournamentEntry) -> Series | None:
        """The series that an entry changes, if it changes just one."""
        if entry.WhichOneof("kind") in ("result", "void"):
            return self.matches[entry.match_id].series
        if entry.WhichOneof("kind") in ("look", "broadcast") or entry.penalty.HasField("source"):
            return None
        return self.series_at(entry.round, entry.table)

    def apply(self, entry: pb.TournamentEntry) -> list[str]:
        """Returns the players whom the entry is about."""
        self.size = entry.number
        about = [entry.player] if entry.player and not entry.HasField("look") else []
        if series := self.series_of(entry):
            self._apply_to_series(series, entry)
            about = list(series.players)
        if entry.player:
            self._apply_to_player(entry)
        match entry.WhichOneof("kind"):
            case "pairing":
                about = self._pair(entry)
            case "judge_added":
                self.judges[entry.number] = entry.judge_added
            case "judge_revoked":
                self.judges = {
                    n: name for n, name in self.judges.items() if name != entry.judge_revoked
                }
            case "broadcast":
                self.broadcasts[entry.number] = entry
            case "closing" | "reopening":
                self.closed = entry.HasField("closing")
                self.seals = {seal.match_id: seal for seal in entry.closing.seals}
            case "release":
                self.released = True
        if entry.WhichOneof("kind") in ("registration", "drop", "pairing", "series", "penalty"):
            self.ranked_at = entry.number
        for player in about:
            self.players[player].numbers.append(entry.number)
        return about

    def _apply_to_series(self, series: Series, entry: pb.TournamentEntry) -> None:
        series.changed_at, self.changed_tables[series] = entry.number, None
        match entry.WhichOneof("kind"):
            case "match":
                match = SeriesMatch(entry.match_id, entry.match, entry.number, series)
                self.matches[match.id] = match
                series.matches.append(match)
            case "result":
                self.matches[entry.match_id].result = entry.result
            case "void":
                self.matches[entry.match_id].discarded = True
            case "series":
                series.announced = entry.series
                if entry.series.finished:
                    self.open_tables.pop(series, None)
                else:
                    self.open_tables[series] = None
            case "entered_result":
                series.entered, series.losers = entry.entered_result, set()
            case "cleared_result":
                series.entered, series.losers = None, set()
            case "extension":
                series.extend(entry.extension)
            case "penalty" if entry.penalty.kind == Penalty.KIND_MATCH_LOSS:
                series.losers.add(entry.player)

    def _apply_to_player(self, entry: pb.TournamentEntry) -> None:
        number = entry.number
        if entry.HasField("registration"):
            deck_at = number if entry.registration.has_deck else 0
            player = Player(entry.player, entry.registration.name, deck_at, number)
            self.players[player.id] = self.player_tokens[number] = player
        player = self.players[entry.player]
        match entry.WhichOneof("kind"):
            case "deck":
                player.deck_at = number
                player.deck_changes += 1
            case "drop":
                player.dropped = True
            case "token":
                self.player_tokens[number] = self.player_tokens.pop(player.token_at)
                player.token_at = number
            case "random":
                self.chances[-1].randoms[player.id] = entry.random
                player.randoms.append(number)
            case "penalty":
                player.penalties.append(number)
                if entry.penalty.HasField("source"):
                    self.matches[entry.match_id].penalties.add(entry.penalty.source.step)
                if entry.penalty.kind == Penalty.KIND_DISQUALIFICATION:
                    player.dropped = player.disqualified = True
                    for series in filter(self.open_tables.__contains__, player.tables):
                        series.losers.add(player.id)
                        self.changed_tables[series] = None

    def _pair(self, entry: pb.TournamentEntry) -> list[str]:
        pairing = entry.pairing
        if pairing.again:
            for series in self.rounds.pop().tables:
                series.replaced, self.changed_tables[series] = True, None
                self.open_tables.pop(series, None)
                for player in series.players:
                    self.players[player].tables.remove(series)
        else:
            self.chances.append(Chance(pairing.next_seed_commitment, entry.number))
        self.seeded = list(pairing.seeded) or self.seeded
        stage = pb.STAGE_TOP if self.seeded else pb.STAGE_SWISS
        needed = self.format.best_of // 2 + 1
        time = round(self.format.clocks.round_seconds * 1_000_000) or None
        tables = [
            Series(entry.round, table, stage, tuple(seating.players), needed, time)
            for table, seating in enumerate(pairing.tables, 1)
        ]
        self.rounds.append(Round(entry.round, stage, entry.time, tables))
        for series in tables:
            series.changed_at = entry.number
            self.open_tables[series] = self.changed_tables[series] = None
            for player in series.players:
                self.players[player].paired = True
                self.players[player].tables.append(series)
        return [player for series in tables for player in series.players]
