// Checks a whole archive, and stops at the first thing that is wrong.

import { readBundle } from "./bundle.mjs";
import { checkKeptCheckpoints, checkOwnCheckpoint, readLog } from "./log.mjs";
import { checkMatch } from "./matches.mjs";
import { at, check, placeOf } from "./messages.mjs";
import { MOST_PLAYERS_SEARCHED } from "./pairings.mjs";
import { standings } from "./standings.mjs";
import { followLog } from "./tournament.mjs";
import { readZip } from "./zip.mjs";

const NOT_CHECKED = [
  "The game's rules, the clocks, standing orders, and whether each deck is legal and is what its list reads as.",
  "The order of a deck before its first shuffle, unless it is a seat's own, and whether cards leave it before then.",
  "Which cards were unseen when a judge reshuffled.",
  `In a Swiss round of more than ${MOST_PLAYERS_SEARCHED} players, whether changing three or more tables would weigh more.`,
  "Receipts.",
];

/** The verdict on an archive's bytes, given the server's keys and the bytes of kept checkpoint files. */
export function verifyArchive(file, keys, checkpoints = []) {
  try {
    return { ok: true, ...at({}, () => checkArchive(file, keys, checkpoints)), not_checked: NOT_CHECKED };
  } catch ({ reason, message, place }) {
    return { ok: false, finding: { reason, message, ...place } };
  }
}

function checkArchive(file, keys, checkpoints) {
  const members = readZip(file);
  const take = (name, reason) => {
    const unpack = members.get(name);
    check(members.delete(name), reason, `the archive has no ${name}`);
    return unpack();
  };
  const log = readLog(take("log", "file_damaged"), keys);
  checkOwnCheckpoint(take("checkpoint", "checkpoint_wrong"), log, keys);
  const tournament = followLog(log);
  for (const match of tournament.matches.values()) {
    at(placeOf(match.entry), () => {
      const bundle = readBundle(take(`matches/${match.id}.bundle`, "match_missing"), keys);
      checkMatch(tournament, match, bundle);
    });
  }
  check(!members.size, "match_added", `the log does not name ${[...members.keys()][0]}`);
  for (const checkpoint of checkpoints) checkKeptCheckpoints(checkpoint, log, keys);
  return {
    tournament: log.id,
    closed: Boolean(tournament.closed),
    entries: log.entries.length,
    matches: tournament.matches.size,
    standings: standings(tournament.players, tournament.rounds),
  };
}
