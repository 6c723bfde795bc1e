// What the console knows of one tournament, kept up to date. None of it shows a card, so it is no look.
import { call, session } from "../api.js";
import { keepPolling } from "../connection.js";
import { openForm } from "../console/forms.js";
import { micros } from "../language.js";
import { isClosed } from "../tournament/words.js";

const PAGE = 500;
// In milliseconds. The round's clock can change though the tournament's log has not grown.
const CLOCK_AGE = 10000;
const IN_PLAY = ["STATUS_WAITING", "STATUS_RUNNING", "STATUS_PAUSED", "STATUS_HELD"];

export const tournamentLink = (tournament, rest) => `#${new URLSearchParams({ tournament, ...rest })}`;
export const matchLink = (match) => `#${new URLSearchParams({ match, as: "judge" })}`;

export class Tournament {
  /** The TournamentInfo, once it has come. The rest comes with it. */
  info = null;
  /** The round that is looked at, or 0 for the latest. */
  wanted = 0;
  /** The summaries of the unfinished matches, by id. */
  inPlay = new Map();
  trouble = null;
  #clockDue = 0;
  #clockTime = 0;

  constructor(id, signal, changed) {
    Object.assign(this, { id, signal, changed });
    keepPolling((ask) => this.#fetch(ask), signal, (error) => {
      this.trouble = error;
      changed();
    });
  }

  get round() {
    return this.rounds.find(({ round }) => round === (this.wanted || this.info.round));
  }

  get isInCut() {
    return this.rounds.some(({ stage }) => stage === "STAGE_TOP");
  }

  get mayJudge() {
    return !isClosed(this.info);
  }

  get mayOrganise() {
    return Boolean(session.caller?.organiser) && this.mayJudge;
  }

  table({ round, table }) {
    return this.rounds.find((each) => each.round === round)?.tables[table - 1];
  }

  player(id) {
    return this.players.find((each) => each.id === id);
  }

  ask(method, request) {
    return call(`TournamentsService/${method}`, { tournamentId: this.id, ...request }, this.signal);
  }

  /** Fetches and draws, without waiting for the next poll, which reports any failure. */
  refresh() {
    return this.#fetch((method, request) => call(method, request, this.signal)).then(this.changed, () => {});
  }

  /** As `refresh`, after an act that may have changed the round's clock. */
  refreshClock() {
    this.#clockDue = 0;
    return this.refresh();
  }

  /** `openForm` for a call on this tournament. */
  openForm(title, { service = "TournamentsService", method, request, ...rest }) {
    return openForm(title, {
      ...rest,
      method: `${service}/${method}`,
      request: async (reason) => ({ tournamentId: this.id, ...(await request(reason)) }),
      catchUp: () => this.refresh(),
    });
  }

  async #fetch(ask) {
    const own = (method, request) => ask(method, { tournamentId: this.id, ...request });
    const clockIsDue = performance.now() >= this.#clockDue;
    const [size, inPlay] = await Promise.all([this.#size(own), this.#listInPlay(ask)]);
    if (!this.info || size > this.info.size || (this.wanted && !this.round) || (clockIsDue && this.info.openTables)) await this.#fetchAll(own);
    this.inPlay = inPlay;
  }

  async #size(own) {
    return (await own("TournamentsService/GetCheckpoint")).proof.size;
  }

  async #listInPlay(ask) {
    const found = new Map();
    let pageToken;
    do {
      const request = { labels: { tournament: this.id }, statuses: IN_PLAY, includeWording: true, pageSize: PAGE, pageToken };
      const page = await ask("JudgingService/ListMatches", request);
      for (const summary of page.matches ?? []) found.set(summary.match.id, summary);
      pageToken = page.nextPageToken;
    } while (pageToken);
    return found;
  }

  async #fetchAll(own) {
    const get = (round) => own("TournamentsService/GetTournament", { round });
    let got = await get(this.info?.round);
    // One round is enough, unless another is looked at or a correction has opened a table in it.
    const { tournament, rounds: [first] = [] } = got.view;
    const open = first?.tables.filter(({ score }) => !score.finished).length ?? 0;
    if (this.info?.round && (this.wanted || first.round !== tournament.round || open < tournament.openTables)) got = await get(0);
    // After the view, so that these are no older than the size with which an act is guarded.
    const [{ players = [] }, { names: judges = [] }] = await Promise.all([
      own("TournamentsService/ListPlayers"),
      session.caller.organiser ? own("JudgingService/ListJudges") : {},
    ]);
    const { tournament: info, rounds = [], standings = [], roundClock, time } = got.view;
    this.#clockDue = performance.now() + CLOCK_AGE;
    if (micros(time) >= this.#clockTime) [this.roundClock, this.#clockTime] = [roundClock, micros(time)];
    if (!(info.size < this.info?.size)) Object.assign(this, { info, rounds, standings, players, judges, publicLink: got.spectatorLink });
  }
}
