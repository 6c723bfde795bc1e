// Plays a seat in any game: moves go by SubmitMove, and updates come by Watch.

import { Connection } from "./connect.mjs";
import { Drawing, LANGUAGE, say } from "./drawing.mjs";
import { randomMove } from "./moves.mjs";
import { applyUpdate, askedOf } from "./view.mjs";

const $ = (id) => document.getElementById(id);
const randomBytes = (count) => btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(count))));
const explain = ({ message, rule }) => `${say(message)} [${rule}]`;
const UNREACHABLE = {
  en: `No answer. Is the server running with --web and --allow-origin ${location.origin}?`,
  ja: `応答がありません。サーバーを --web と --allow-origin ${location.origin} 付きで起動しましたか?`,
};

function report(error) {
  $("problem").textContent = error instanceof TypeError ? `${say(UNREACHABLE)} (${error})` : error.message;
}

async function join({ server, match, token, deck }) {
  const connection = new Connection(server, token.trim());
  const matchId = match.trim();
  // The seed commitment must be in hand before the server sees this seat's random bytes.
  const found = await connection.call("GetMatch", { matchId, includeRulebook: true, includeWording: true });
  if (!found.joined?.includes(found.seat)) {
    const request = { matchId, idempotencyKey: randomBytes(12), random: randomBytes(32) };
    if (deck.trim()) request.deck = { text: deck };
    const { problems } = await connection.call("JoinMatch", request);
    if (problems?.length) throw new Error(problems.map(explain).join("\n"));
  }
  return [connection, found];
}

async function play(connection, found) {
  const { match, seat, rulebook } = found;
  // The first update brings the whole table.
  const view = {};
  const drawing = new Drawing(found, view);
  let sending = false;
  // The step of the last receipt. Until the view is there, its decision may be an old one.
  let awaited = 0;
  let offered;

  async function submit(move, decisionId) {
    sending = true;
    refresh();
    try {
      const request = { matchId: match.id, idempotencyKey: randomBytes(12), decisionId, move };
      const { receipt, refusal } = await connection.call("SubmitMove", request);
      awaited = receipt.step;
      $("problem").textContent = refusal ? explain(refusal) : "";
    } catch (error) {
      $("auto").checked = false;
      report(error);
    }
    sending = false;
    refresh();
  }

  function refresh() {
    const decision = askedOf(seat, view);
    const busy = sending || view.step < awaited;
    if (decision && !busy && $("auto").checked) return submit(randomMove(decision), decision.id);
    $("status").textContent = drawing.status();
    $("account").replaceChildren(...drawing.account());
    $("table").replaceChildren(...drawing.rows());
    $("concede").hidden = view.status === "STATUS_FINISHED";
    $("options").inert = busy;
    // Only for a new decision, so that a judge's note doesn't undo a half-filled slot.
    if (offered !== decision?.id) {
      offered = decision?.id;
      const answer = (move) => submit(move, decision.id);
      $("options").replaceChildren(...(decision?.options ?? []).map((o, i) => drawing.option(o, i, answer)));
    }
  }

  $("title").textContent = `${say(rulebook.title)} (${seat})`;
  $("auto").onchange = () => view.step && refresh();
  $("concede").onclick = () => confirm(`${$("concede").textContent}?`) && submit({ kind: "concede" });
  // This goes on past the end, since a judge can rewind a finished match.
  for await (const update of connection.watch(match.id, undefined, true)) {
    applyUpdate(view, update);
    drawing.learn(update);
    if (update.act) $("notice").textContent = `${update.judge}: ${update.act.reason}`;
    refresh();
  }
}

$("join").onsubmit = async (event) => {
  event.preventDefault();
  $("problem").textContent = "";
  event.submitter.disabled = true;
  try {
    const joined = await join(Object.fromEntries(new FormData(event.target)));
    [$("join").hidden, $("play").hidden] = [true, false];
    await play(...joined);
  } catch (error) {
    [$("join").hidden, $("play").hidden] = [false, true];
    report(error);
  }
  event.submitter.disabled = false;
};

document.documentElement.lang = LANGUAGE;
if (LANGUAGE === "ja") {
  for (const node of document.querySelectorAll("[data-ja]")) node.textContent = node.dataset.ja;
}
