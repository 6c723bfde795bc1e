// Follows a tournament's log, and checks that each entry may come next.

import { at, check, enumeration, placeOf, same } from "./messages.mjs";
import { allow, checkPairing } from "./rounds.mjs";
import { assess, contentOf, dueEntry, finalScore, finishedMatches, isOpen, neededWins, openScore, timeLeft } from "./series.mjs";

export const Penalty = enumeration("TournamentEntry.Penalty.Kind");
const WHILE_CLOSED = ["token", "judgeAdded", "judgeRevoked", "look", "reopening", "release"];
const ONLY_WHEN_DUE = ["match", "void", "series"];

export function followLog({ id, entries: [first, ...rest] }) {
  const opens = first?.opening?.tournamentId === id && [1, 3, 5].includes(first.opening.format?.bestOf);
  check(opens, "no_opening", "the log does not begin by creating this tournament");
  const tournament = new Tournament(id, first);
  for (const entry of rest) at(placeOf(entry), () => tournament.follow(entry));
  check(!tournament.due(), "log_cut_short", "the log ends while an entry is due");
  return tournament;
}

class Tournament {
  players = new Map();
  matches = new Map();
  judges = new Set();
  /** For each round, the tables of its latest pairing. */
  rounds = [];
  randoms = [];
  /** The tables for which an entry may be due, in order. */
  changed = [];

  constructor(id, { opening, secret }) {
    Object.assign(this, { id, opening, format: opening.format, seeds: [secret.seed] });
  }

  isActive(id) {
    return this.players.get(id)?.dropped === false;
  }

  due() {
    for (; this.changed.length; this.changed.shift()) {
      const [table] = this.changed;
      const due = dueEntry(table, this.opening);
      if (due) return { ...due, table };
    }
  }

  follow(entry) {
    const due = this.due();
    if (due) return this.followDue(entry, due);
    allow(!ONLY_WHEN_DUE.includes(entry.kind), "the entry is not due");
    allow(!this.closed || WHILE_CLOSED.includes(entry.kind), "the tournament is closed");
    const [player, match] = [this.players.get(entry.player), this.matches.get(entry.matchId)];
    allow(player || !entry.player || entry.registration, "there is no such player");
    const atItsTable = match?.entry.round === entry.round && match?.entry.table === entry.table;
    allow(!entry.matchId || atItsTable, "there is no such match at this table");
    const table = match?.table ?? this.rounds[entry.round - 1]?.[entry.table - 1];
    allow(entry.kind in EFFECTS, "no entry of this kind may come here");
    EFFECTS[entry.kind](this, entry, { player, match, table });
    if (table) this.changed.push(table);
  }

  followDue(entry, { kind, content, table }) {
    const placed = entry.round === table.round && entry.table === table.number;
    const unsigned = !entry.judge && !entry.reason && !entry.player;
    allow(entry.kind === kind && placed && unsigned, `a ${kind} entry is due for table ${table.number} of round ${table.round}`);
    const reason = kind === "series" ? "series_differs" : "entry_not_allowed";
    check(same(contentOf(entry), content), reason, `the ${kind} entry should say ${JSON.stringify(content)}`);
    if (kind === "void") this.matches.get(entry.matchId).discarded = true;
    if (kind === "series") table.series = entry.series;
    if (kind === "match") {
      allow(entry.matchId && !this.matches.has(entry.matchId), "the match's id is not new");
      const { players } = entry.match;
      const match = { id: entry.matchId, entry, table, players, extension: 0, citing: [], closings: [] };
      match.number = table.matches.push(match);
      this.matches.set(match.id, match);
    }
  }
}

/** For each kind of entry that is never due: its condition, and then its effect. */
const EFFECTS = {
  registration({ players, seeded }, { player, registration, secret }) {
    allow(player && player !== "draw" && !players.has(player) && !seeded && players.size < 2048, "the player can't enter");
    const deck = registration.hasDeck ? secret : undefined;
    players.set(player, { name: registration.name, deck, deckChanges: 0, dropped: false, disqualified: false });
  },
  deck(_, { secret }, { player }) {
    allow(player && !player.seated && player.deckChanges++ < 50, "the deck can't be changed");
    player.deck = secret;
  },
  drop(tournament, entry, { player }) {
    allow(tournament.isActive(entry.player), "the player is not active");
    player.dropped = true;
  },
  random(tournament, entry) {
    const { player, round, random } = entry;
    const again = tournament.randoms.some((other) => other.round === round && other.player === player);
    const inTime = tournament.isActive(player) && round === tournament.rounds.length + 1;
    allow(inTime && !again && random.length >= 1 && random.length <= 64, "these random bytes can't be added");
    tournament.randoms.push(entry);
  },
  pairing(tournament, entry) {
    const inCut = checkPairing(tournament, entry);
    const { round, pairing } = entry;
    const replaced = pairing.again ? tournament.rounds.pop() : [];
    for (const table of replaced) table.replaced = true;
    const tables = pairing.tables.map(({ players }, index) => {
      for (const id of players) tournament.players.get(id).seated = true;
      return { round, number: index + 1, players, inCut, matches: [], losers: new Set(), series: openScore() };
    });
    tournament.rounds.push(tables);
    tournament.changed.push(...replaced, ...tables);
    if (!pairing.again) tournament.seeds.push(entry.secret.seed);
    if (pairing.seeded.length) tournament.seeded = pairing.seeded;
  },
  result(_, entry, { match }) {
    allow(match && !match.discarded && entry.result.source?.step > (match.result?.source.step ?? 0), "the result is stale");
    match.result = entry.result;
    match.citing.push(entry);
  },
  enteredResult({ format }, { enteredResult: score }, { table }) {
    const [{ wins, draws }, needed] = [score, neededWins(format)];
    allow(table?.players.length === 2 && wins.length === 2, "the table must have two players");
    allow(Math.max(...wins) <= needed && Math.min(...wins) < needed && draws <= 20, "the score is too high");
    allow(same(score, finalScore(table.players, wins, draws)) && !(table.inCut && score.winner === "draw"), "the score is not final");
    table.entered = score;
    table.losers.clear();
  },
  clearedResult(_, entry, { table }) {
    allow(table?.entered || table?.losers.size, "there is nothing to clear");
    table.entered = undefined;
    table.losers.clear();
  },
  extension({ format }, { extension }, { table }) {
    allow(extension > 0 && table && timeLeft(table, format) === 0, "the table's time is not up");
    const won = Math.max(...assess(table, format).score.wins) >= neededWins(format);
    allow(!table.entered && !table.losers.size && !won, "the table is decided");
    finishedMatches(table).at(-1).extension += extension;
  },
  penalty(tournament, entry, { player, match, table }) {
    const { kind, source } = entry.penalty;
    if (source) {
      const mild = kind === Penalty.KIND_WARNING || kind === Penalty.KIND_GAME_LOSS;
      allow(mild && match?.players.includes(entry.player), "no such penalty can be given in this match");
      return match.citing.push(entry);
    }
    allow(player && !match && kind !== Penalty.KIND_GAME_LOSS, "no such penalty can be given outside a match");
    if (kind === Penalty.KIND_MATCH_LOSS) {
      allow(table?.players.length === 2 && table.players.includes(entry.player), "the player has no opponent there");
      table.losers.add(entry.player);
    }
    if (kind === Penalty.KIND_DISQUALIFICATION) {
      allow(!player.disqualified, "the player is disqualified already");
      Object.assign(player, { dropped: true, disqualified: true });
      const open = tournament.rounds.flat().filter((each) => isOpen(each) && each.players.includes(entry.player));
      for (const each of open) each.losers.add(entry.player);
      tournament.changed.push(...open);
    }
  },
  closing(tournament, { number, closing: { seals } }) {
    allow(!tournament.rounds.flat().some(isOpen), "a table is open");
    allow(same(seals.map((seal) => seal.matchId), [...tournament.matches.keys()]), "each match must be sealed");
    for (const seal of seals) tournament.matches.get(seal.matchId).closings.push({ number, seal });
    tournament.closed = true;
  },
  reopening(tournament, { reason }) {
    allow(tournament.closed && !tournament.released && reason, "the tournament can't be reopened");
    tournament.closed = false;
  },
  release(tournament) {
    allow(tournament.closed && !tournament.released, "the tournament can't be released");
    tournament.released = true;
  },
  broadcast: (_, { broadcast }) => allow(broadcast >= 60, "the delay is too short"),
  judgeAdded: ({ judges }, { judgeAdded }) => allow(!judges.has(judgeAdded) && judges.add(judgeAdded), "the name is in use"),
  judgeRevoked: ({ judges }, { judgeRevoked }) => allow(judges.delete(judgeRevoked), "there is no such judge"),
  token() {},
  look() {},
};
