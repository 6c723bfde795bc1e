// Acts on every match of a round.
import { call, session } from "../api.js";
import { el, field, openDialog } from "../dom.js";
import { closeLabel, local, placeWords, t } from "../language.js";
import { actLabel, reasonLabel } from "./acts.js";
import { openForm, workButton } from "./forms.js";

/** For the round that `match` is in, if its labels name one. `catchUp` is as for `openForm`. */
export function roundActsButton(title, match, catchUp) {
  const { tournament, event, round } = match.labels ?? {};
  const named = Object.entries(tournament ? { tournament, round } : { event, round }).filter(([, value]) => value);
  if (!named.length) return null;
  const kinds = ["pause", "resume", "extend", ...(session.caller.organiser && !match.tournament ? ["release"] : [])];
  const onclick = () => {
    const open = (kind) => async () => {
      const labels = Object.fromEntries(named);
      const listing = await listAll(labels);
      if (!menu.open) return;
      menu.close();
      openRoundAct(title, kind, labels, listing, catchUp);
    };
    const menu = openDialog(title, closeLabel(), el("div.menu", kinds.map((kind) => workButton(actLabel(kind), open(kind)))));
  };
  return el("button", { onclick, "data-key": title }, round ? t("Whole round…", "ラウンド全体…") : t("Whole event…", "大会全体…"));
}

async function listAll(labels) {
  const matches = [];
  let pageToken, time;
  do {
    const page = await call("JudgingService/ListMatches", { labels, pageToken, pageSize: 500 });
    matches.push(...(page.matches ?? []).map(({ match }) => match));
    [pageToken, time] = [page.nextPageToken, time ?? page.time];
  } while (pageToken);
  return { matches, time };
}

function openRoundAct(round, kind, labels, { matches, time }, catchUp) {
  const title = `${actLabel(kind)} · ${round}`;
  const span = kind === "extend" && el("input", { type: "number", min: 1, value: 60, required: true });
  const reach = t(`Matches that this is for, whatever the search: ${matches.length}`, `対象の対戦(検索条件にかかわらず):${matches.length}件`);
  openForm(title, {
    fields: [el("p", reach), span && field(t("Seconds", "秒数"), span)],
    reasonLabel: reasonLabel(),
    method: "JudgingService/ActOnMatches",
    request: (reason) => ({ labels, seenTime: time, act: { reason, [kind]: span ? { seconds: span.valueAsNumber } : {} } }),
    catchUp,
    done: (response) => showOutcome(title, matches, response),
  });
}

function showOutcome(title, matches, { done = [], skippedDetails = {} }) {
  const places = new Map(matches.map(({ id, labels }) => [id, placeWords({ table: labels.table })]));
  const skipped = Object.entries(skippedDetails)
    .map(([id, { message }]) => [places.get(id) || id.slice(0, 8), local(message)])
    .sort(([one], [other]) => one.localeCompare(other, "ja", { numeric: true }));
  openDialog(
    title,
    closeLabel(),
    el("p", el("b", t(`Done: ${done.length}. Skipped: ${skipped.length}.`, `実行:${done.length}件、対象外:${skipped.length}件。`))),
    el("ul", skipped.map(([place, why]) => el("li", el("b", place), " ", why))),
  );
}
