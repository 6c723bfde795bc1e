// Whether a match's bundle is what the tournament's log says of it.

import { at, check, decode, enumeration, same } from "./messages.mjs";
import { Penalty } from "./tournament.mjs";

const FINISHED = enumeration("Status").STATUS_FINISHED;

const resultOf = ({ result }) => result ?? decode("Result");

export function checkMatch(tournament, match, bundle) {
  checkOpening(tournament, match, bundle);
  const steps = bundle.entries.filter((entry) => entry.outcome?.standing);
  const outcomes = steps.map(({ outcome: { standing } }) => [standing.status === FINISHED, resultOf(standing)]);
  const changes = steps.filter((_, i) => !same(outcomes[i], outcomes[i - 1])).map((entry) => entry.step);
  for (const entry of match.citing) {
    at({ entry: entry.number }, () => {
      const { source } = entry.result ?? entry.penalty;
      const cited = steps[source.step - 1];
      checkHash(cited, source.entryHash);
      if (entry.penalty) return checkPenalty(entry, cited, match);
      const stated = { ...entry.result, result: resultOf(entry.result), source: null };
      const right = changes.includes(source.step) && same(stated, expectedResult(bundle, cited));
      check(right, "result_differs", "the result is not the match's");
    });
  }
  for (const { number, seal } of match.closings) {
    at({ entry: number }, () => checkHash(bundle.entries[seal.entries - 1], seal.entryHash));
  }
  if (!tournament.closed) return;
  const { number, seal } = match.closings.at(-1);
  at({ entry: number }, () => {
    check(bundle.entries.length === seal.entries, "match_extended", "the match goes on after its seal");
    const cited = match.citing.map((entry) => entry.penalty?.source.step);
    check(steps.every(({ act, step }) => !act?.penalty || cited.includes(step)), "penalty_left_out", "a penalty is not in the log");
    check(match.discarded || match.result?.source.step === changes.at(-1), "result_left_out", "the last result is not in the log");
  });
}

function checkHash(entry, hash) {
  check(entry, "match_cut_short", "the match ends before an entry that the log cites");
  check(entry.hash.equals(hash), "match_rewritten", "the match does not have the entry that the log cites");
}

function checkOpening({ id, format, players, opening: event }, match, { opening, rulebook }) {
  const { round, table, secret, match: { first, chooser, timeLeft } } = match.entry;
  check(opening.tournament?.tournamentId === id, "match_of_another_event", "the match is not of this tournament");
  check(opening.matchId === match.id, "match_swapped", "the bundle is of another match");
  check(opening.seed.equals(secret.seed), "seed_changed", "the match has another seed");
  const compare = (what, found, expected) => check(same(found, expected), "match_differs", `the match differs in its ${what}`);
  const choiceSeconds = chooser ? format.choiceSeconds : 0;
  compare("place", opening.tournament, { tournamentId: id, round, table, match: match.number, chooser, choiceSeconds });
  compare("definitions", opening.definitionsHash, event.definitionsHash);
  compare("game", `${rulebook.id}@${rulebook.edition}`, format.rulebook);
  compare("seats", [opening.seatCount || 2, rulebook.seatCount || 2], [2, 2]);
  compare("deck sections", rulebook.deckSections.length > 0, event.hasDecks);
  const choices = rulebook.options.find((option) => option.id === "first")?.choices ?? [];
  compare("option first", choices.includes("a") && choices.includes("b"), event.hasFirstOption);
  compare("options", opening.options, { ...format.options, ...(first && { first: { word: first, kind: "word" } }) });
  const roundClock = timeLeft === undefined ? {} : { roundSeconds: Math.min(Math.max(timeLeft / 1e6, 0.001), 31_622_400) };
  compare("clocks", { ...opening.clocks }, { ...format.clocks, ...roundClock });
  compare("card limits", opening.cardLimits ?? decode("CardLimits"), format.cardLimits ?? decode("CardLimits"));
  compare("open deck lists", opening.openDeckLists, format.openDeckLists);
  const [a, b] = match.players.map((player) => players.get(player));
  compare("players", opening.players, { a: a.name, b: b.name });
  for (const [seat, { deck }] of Object.entries({ a, b })) {
    const played = opening.decks[seat];
    const registered = same([played?.deckList, played?.deck], [deck?.deckList, deck?.deck]);
    check(registered, "deck_not_registered", `seat ${seat} does not have its registered deck`);
  }
}

function expectedResult({ opening, entries }, { step, outcome: { standing } }) {
  const empty = { ...decode("TournamentEntry.MatchResult"), result: decode("Result") };
  if (standing.status !== FINISHED) return empty;
  const chosen = entries.find((entry) => entry.step <= step && entry.join?.first)?.join.first;
  const clock = opening.clocks?.roundSeconds ? { timeLeft: standing.clock?.roundLeft ?? 0 } : {};
  return { ...empty, finished: true, result: resultOf(standing), first: chosen ?? opening.options.first?.word ?? "", ...clock };
}

function checkPenalty({ judge, player, penalty }, cited, match) {
  const given = { seat: "ab"[match.players.indexOf(player)], gameLoss: penalty.kind === Penalty.KIND_GAME_LOSS };
  check(cited.judge === judge && same(cited.act?.penalty, given), "penalty_differs", "the penalty is not the match's");
}
