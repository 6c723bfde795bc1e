// Whether a `pairing` entry may come next, and has the right tables.

import { H, byBytes } from "./hashes.mjs";
import { check, same } from "./messages.mjs";
import { bracket, checkSwiss, roundsFor } from "./pairings.mjs";
import { isOpen, winnerOf } from "./series.mjs";
import { standings } from "./standings.mjs";

export const allow = (condition, message) => check(condition, "entry_not_allowed", message);

/** Checks a pairing against the tournament before it, and says whether it is of the cut. */
export function checkPairing(tournament, entry) {
  const { rounds, players, opening } = tournament;
  const { round, pairing } = entry;
  allow(round > 0 && round === rounds.length + (pairing.again ? 0 : 1), "this round can't be paired now");
  const earlier = rounds.slice(0, round - 1);
  allow(!earlier.flat().some(isOpen), "a table of an earlier round is open");
  if (pairing.again) {
    const played = (table) => table.entered || table.losers.size || table.matches.some((m) => !m.discarded && winnerOf(m));
    allow(entry.reason && !rounds.at(-1).some(played), "the round has a result, or no reason is given");
  }
  const tables = pairing.tables.map((table) => table.players);
  allow(tables.length && tables.every(({ length }) => length === 1 || length === 2), "a table must seat one or two");
  allow(!opening.hasDecks || tables.flat().every((id) => players.get(id)?.deck), "a player has no deck");

  const active = [...players.keys()].filter((id) => tournament.isActive(id));
  const swissRounds = opening.format.rounds || Math.max(1, roundsFor(earlier[0]?.flatMap((table) => table.players).length));
  const swissLeft = round <= swissRounds;
  const inCut = pairing.again ? rounds.at(-1)[0].inCut : Boolean(tournament.seeded || pairing.seeded.length) || !swissLeft;
  const cutRound = earlier.filter(([table]) => table.inCut).length + 1;
  if (cutRound === 1) allow(active.length >= 2, "fewer than two players are active");
  if (!inCut) {
    allow(!pairing.seeded.length && same(tables.flat().sort(), active.toSorted()), "each active player must sit once");
    if (!pairing.manual) checkSwiss(tables, active, earlier, roundKey(tournament, round));
    return false;
  }

  allow(opening.format.top && !pairing.manual, "the format has no cut, or the cut is paired by hand");
  if (cutRound === 1) allow(!swissLeft || (round > 1 && entry.reason), "the cut is early");
  const best = standings(players, earlier).filter((row) => !row.dropped).map((row) => row.player);
  allow(same(pairing.seeded, cutRound === 1 ? best.slice(0, opening.format.top) : []), "the wrong players are seeded");
  const seeded = cutRound === 1 ? pairing.seeded : tournament.seeded;
  allow(cutRound <= roundsFor(seeded.length), "the cut is over");
  const goesOn = (id) => cutRound === 1 || earlier.at(-1).some((table) => table.series.winner === id);
  const expected = bracket(seeded, cutRound, (id) => tournament.isActive(id) && goesOn(id));
  check(same(tables, expected), "pairing_differs", "the tables are not those of the bracket");
  return true;
}

function roundKey({ id, seeds, randoms }, round) {
  const added = randoms.filter((entry) => entry.round === round).sort((a, b) => byBytes(a.player, b.player));
  return H("adjudicator.round.1", id, round, seeds[round - 1], ...added.flatMap((entry) => [entry.player, entry.random]));
}
