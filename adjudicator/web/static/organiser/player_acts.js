// What a judge or the organiser does with one player.
import { call, session } from "../api.js";
import { choice, el, field, refill } from "../dom.js";
import { micros, placeWords, t, timeOfDay } from "../language.js";
import { leftWords, penaltyName } from "../tournament/words.js";
import { hint, openMenu, showLink } from "./parts.js";
import { openDeck } from "./registering.js";
import { tournamentLink } from "./tournament.js";

export function drawPenalties({ penalties }) {
  if (!penalties) return hint(t("No earlier penalty in this tournament.", "この大会でのペナルティはありません。"));
  const item = (penalty) => {
    const { kind, judge, reason, time } = penalty;
    const facts = [placeWords(penalty), judge, timeOfDay(micros(time))].filter(Boolean).join(" · ");
    return el("li", el("b", penaltyName(kind)), " ", el("span.dim", facts), el("q", reason));
  };
  return el("div.penalties", el("h3", t("Earlier penalties", "これまでのペナルティ")), el("ul", penalties.map(item)));
}

/** For both players of a tournament's match. It fills itself in. */
export function drawPenaltiesIn({ id, tournament: { tournamentId, round } }) {
  const node = el("div.fields", hint(t("Looking for earlier penalties…", "これまでのペナルティを確認中…")));
  const ask = (method, request) => call(`TournamentsService/${method}`, { tournamentId, ...request });
  async function find() {
    const { view } = await ask("GetTournament", { round });
    const { players = [] } = view.rounds[0].tables.find(({ matches }) => matches?.some((match) => match.id === id)) ?? {};
    const found = await Promise.all(players.map((player) => ask("GetPlayer", { player, knownSize: view.tournament.size })));
    return found.map(({ view: { player } }) => el("div", el("b", el("bdi", player.name)), drawPenalties(player)));
  }
  find().then((shown) => refill(node, shown), (error) => refill(node, el("p.error", error.message)));
  return node;
}

function showPlayersLink(tournament, { id, name, link }) {
  const words = t("This link plays all of this player's matches, so give it to nobody else.", "このリンクで本人のすべての対戦を操作できます。他の人には渡さないでください。");
  showLink(name, link, words, el("a.button", { href: tournamentLink(tournament.id, { tab: "slips", player: id }) }, t("Print this slip", "この参加票を印刷")));
}

export function openPlayer(tournament, id) {
  const { info, mayJudge, mayOrganise, rounds, standings } = tournament;
  const player = tournament.player(id);
  const { rank, points = 0 } = standings.find((line) => line.player === id) ?? {};
  const table = rounds.flatMap(({ tables }) => tables).findLast(({ players }) => players.includes(id));
  const facts = [player.memberId && t(`Member id ${player.memberId}`, `会員番号 ${player.memberId}`), rank && info.round && t(`Rank ${rank}, points ${points}`, `${rank}位・勝点${points}`), table && placeWords(table), leftWords(player)];
  openMenu(
    player.name,
    [el("p", facts.filter(Boolean).join(" · ")), drawPenalties(player)],
    [
      session.caller.organiser && [t("Show the link", "リンクを表示"), () => showPlayersLink(tournament, player)],
      session.caller.organiser && [t("Reissue the link", "リンクを再発行"), () => openReissue(tournament, player)],
      mayOrganise && info.hasDecks && !table && !tournament.isInCut && !player.dropped && [player.hasDeck ? t("Change the deck", "デッキを変更") : t("Give a deck", "デッキを登録"), () => openDeck(tournament, player)],
      mayJudge && [t("Penalty", "ペナルティ"), () => openPenalty(tournament, id, table?.players.length === 2 && table.round)],
      mayJudge && !player.dropped && [t("Drop", "棄権"), () => openDrop(tournament, player)],
    ],
  );
}

/** `round` is the one whose series a match loss would decide, if the player has one. */
export function openPenalty(tournament, id, round) {
  let seenSize = tournament.info.size;
  const player = tournament.player(id);
  const kinds = [
    ["KIND_WARNING", penaltyName("KIND_WARNING")],
    round && ["KIND_MATCH_LOSS", `${penaltyName("KIND_MATCH_LOSS")} · ${placeWords({ round })}`],
    !player.disqualified && ["KIND_DISQUALIFICATION", penaltyName("KIND_DISQUALIFICATION")],
  ];
  const kind = choice(kinds.filter(Boolean));
  async function changes({ reason }) {
    if (!["penalties_changed", "table_changed"].includes(reason)) return null;
    await tournament.refresh();
    seenSize = tournament.info.size;
    return reason === "table_changed" ? el("p", t("The player's table has a new score.", "この選手のテーブルの状況が変わりました。")) : drawPenalties(tournament.player(id));
  }
  tournament.openForm(`${t("Penalty", "ペナルティ")} · ${player.name}`, {
    fields: [drawPenalties(player), field(t("Kind", "種類"), kind), hint(t("A game loss is given in its match. A disqualification can't be taken back.", "ゲームロスは対戦の画面で与えます。失格は取り消せません。"))],
    reasonLabel: t("Reason (the player and the judges read it)", "理由(本人とジャッジに表示されます)"),
    method: "ActOnTournament",
    request: (reason) => ({ player: id, penalty: kind.value, round: round || 0, reason, seenSize }),
    changes,
  });
}

function openDrop(tournament, { id, name }) {
  tournament.openForm(`${t("Drop", "棄権")} · ${name}`, {
    fields: el("p", t("The player is paired no more, and can't come back. An open series goes on.", "以降の組み合わせから外れ、復帰はできません。対戦中のマッチはそのまま続きます。")),
    method: "DropPlayer",
    // It is harmless to repeat, so it has no key.
    request: () => ({ player: id, idempotencyKey: undefined }),
  });
}

function openReissue(tournament, { id, name }) {
  tournament.openForm(`${t("Reissue the link", "リンクを再発行")} · ${name}`, {
    fields: el("p", t("The old link and its slip stop working at once.", "これまでのリンクと参加票は、すぐに使えなくなります。")),
    method: "ReissuePlayerToken",
    request: () => ({ player: id }),
    done: ({ player }) => showPlayersLink(tournament, player),
  });
}
