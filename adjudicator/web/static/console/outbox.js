// Requests that change something. Each is sent until the server answers, even if its dialog closes.
import { freshKey } from "../api.js";
import { deliver } from "../connection.js";
import { el, refill } from "../dom.js";
import { labelled, t } from "../language.js";

export const outbox = el("div.outbox", { role: "status" });
let signedIn = new AbortController();
let unanswered = 0;

addEventListener("beforeunload", (event) => unanswered && event.preventDefault());

export const awaitedWords = () =>
  t("No answer yet. Finding out whether it was done; don't enter it again.", "応答がまだありません。実行されたかを確認しています。入力し直さないでください。");

export const refusedWords = (error) => labelled(t("Not done", "実行できません"), error.message);

/** So that nothing is sent with the next person's token. */
export function emptyOutbox() {
  signedIn.abort();
  signedIn = new AbortController();
  refill(outbox);
}

/**
 * Gives `request` an idempotency key, and returns the response. If `dialog` closes first, or there
 * is none, the top of the page says what became of it. `delayed` is told when no answer comes,
 * and `check` throws if the response says that nothing was done.
 */
export async function send(title, method, request, dialog, delayed, check) {
  const { signal } = signedIn;
  const notice = el("p");
  const say = (words, isLast) => {
    if (dialog?.open || signal.aborted) return;
    refill(notice, el("span", el("b", title), " ", words), isLast && el("button", { onclick: () => notice.remove() }, "OK"));
    outbox.append(notice);
  };
  const closed = () => say(awaitedWords());
  dialog?.addEventListener("close", closed);
  unanswered++;
  try {
    const response = await deliver(method, { idempotencyKey: freshKey(), ...request }, signal, () => {
      say(awaitedWords());
      delayed?.();
    });
    check?.(response);
    if (notice.isConnected) say(t("Done.", "実行されました。"), true);
    return response;
  } catch (error) {
    say(refusedWords(error), true);
    throw error;
  } finally {
    unanswered--;
    dialog?.removeEventListener("close", closed);
  }
}
