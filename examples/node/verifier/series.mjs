// A table's score, and the entry that is due for it.

import { same } from "./messages.mjs";

const MOST_MATCHES = 20;

export const neededWins = (format) => Math.floor(format.bestOf / 2) + 1;
export const isOpen = (table) => !table.series.finished;
export const openScore = (wins = [], draws = 0) => ({ wins, draws, winner: "", finished: false });

export function finalScore(players, wins, draws) {
  const winner = wins[0] === wins[1] ? "draw" : players[wins[0] > wins[1] ? 0 : 1];
  return { wins, draws, winner, finished: true };
}

const keptMatches = (table) => table.matches.filter((match) => !match.discarded);
export const finishedMatches = (table) => keptMatches(table).filter((match) => match.result?.finished);

/** A player's id, "draw" or undefined. */
export function winnerOf({ result, players }) {
  return { a: players[0], b: players[1], draw: "draw" }[result?.result?.winner];
}

export function timeLeft(table, format) {
  if (!format.clocks?.roundSeconds) return undefined;
  const last = finishedMatches(table).at(-1);
  return last ? (last.result.timeLeft ?? 0) + last.extension : Math.round(format.clocks.roundSeconds * 1e6);
}

/** The table's `score`, its `unneeded` matches, and whether it `wantsMatch`. */
export function assess(table, format) {
  const { players, losers } = table;
  const unneeded = keptMatches(table).filter((match) => !match.result?.finished);
  if (table.replaced) return { score: table.series, unneeded: keptMatches(table) };
  if (players.length === 1) return { score: { ...openScore([2]), winner: players[0], finished: true }, unneeded };
  if (losers.size === 2) return { score: { ...openScore([0, 0]), finished: true }, unneeded };
  const wins = players.map((player) => (losers.has(player) ? 0 : neededWins(format)));
  if (losers.size === 1) return { score: finalScore(players, wins, 0), unneeded };
  return table.entered ? { score: table.entered, unneeded } : countMatches(table, format);
}

function countMatches(table, format) {
  const [wins, unneeded] = [[0, 0], []];
  let [draws, current, undecided] = [0, false, false];
  const won = () => !current && Math.max(...wins) >= neededWins(format);
  for (const match of keptMatches(table)) {
    const [finished, winner] = [match.result?.finished, winnerOf(match)];
    if (won() || (current && !finished)) unneeded.push(match);
    else if (!finished) current = true;
    else if (winner === "draw") draws++;
    else if (winner) wins[table.players.indexOf(winner)]++;
    else if (match.result.result?.ending) undecided = true;
  }
  const idle = !current && !undecided;
  const outOfTime = timeLeft(table, format) === 0 || table.matches.length >= MOST_MATCHES;
  const final = won() || (idle && outOfTime && !(table.inCut && wins[0] === wins[1]));
  const score = final ? finalScore(table.players, wins, draws) : openScore(wins, draws);
  return { score, unneeded, wantsMatch: !final && idle && !outOfTime };
}

function nextSeating(table, hasFirstOption) {
  const seating = { players: table.players, first: "", chooser: "" };
  const last = finishedMatches(table).findLast(winnerOf);
  if (!last) return seating;
  const winner = winnerOf(last);
  if (winner === "draw") return { ...seating, players: last.players, first: last.result.first };
  const loser = table.players.find((player) => player !== winner);
  const seat = "ab"[table.players.indexOf(loser)];
  return hasFirstOption ? { ...seating, first: seat, chooser: seat } : { ...seating, players: [loser, winner] };
}

/** The `kind` of entry that is due for a table, if any, and what it must say. */
export function dueEntry(table, { format, hasFirstOption }) {
  const { score, unneeded, wantsMatch } = assess(table, format);
  if (unneeded.length) return { kind: "void", content: unneeded[0].id };
  if ((score.finished || table.series.finished) && !same(score, table.series)) return { kind: "series", content: score };
  if (wantsMatch) return { kind: "match", content: { ...nextSeating(table, hasFirstOption), timeLeft: timeLeft(table, format) } };
}

/** What an entry says, in the form that `dueEntry` gives. */
export function contentOf({ match, series, matchId }) {
  if (!match) return series ?? matchId;
  return { players: match.players, first: match.first, chooser: match.chooser, timeLeft: match.timeLeft };
}
