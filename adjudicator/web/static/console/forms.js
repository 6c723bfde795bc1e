// The dialog in which a judge or the organiser does anything.
import { session } from "../api.js";
import { el, field, openDialog, refill } from "../dom.js";
import { closeLabel, t } from "../language.js";
import { settle } from "../taps.js";
import { awaitedWords, refusedWords, send } from "./outbox.js";

/**
 * `fields`: the controls. `reasonLabel`, if given, adds a required reason below them.
 * `method` and `request(reason)`: the call. It goes through the outbox, which adds its key.
 * `preview(request)`, optional: resolves to `{shown, binding}`. Confirm then works only once
 *   `shown` is on screen, and sends the fields of `binding` too. Any edit asks for a new preview.
 * `check(response)`, optional: throws if the response says that nothing was done.
 * `changes(error)`, optional: for a refusal of a stale picture, resolves to what has changed.
 *   The next `request` should then be from the new picture.
 * `catchUp(response)`, optional: resolves once the screen behind shows the act. The dialog stays
 *   until then, so that nobody goes on from a screen that is about to change.
 * `goOn(response)`, optional: leads to another place as the dialog closes. It is not called for
 *   someone who has closed the dialog themselves, since they may be doing something else by now.
 * `done(response)`, optional: called last, even for them.
 */
export function openForm(title, { fields, reasonLabel, method, request, preview, check, changes, catchUp, goOn, done }) {
  const reason = reasonLabel && el("textarea", { required: true, rows: 2, maxlength: 2000 });
  const outcome = el("div.preview", { tabindex: -1 });
  const meanwhile = el("div.meanwhile", { tabindex: -1, role: "alert" });
  const problem = el("p.error", { role: "alert" });
  const submit = el("button.primary", { type: "submit" });
  const { caller } = session;
  let previewed;
  let edits = 0;

  function setPreview(next) {
    previewed = next;
    refill(outcome, previewed?.shown);
    const confirm = meanwhile.hasChildNodes() ? t("Confirm anyway", "確認のうえ確定") : t("Confirm", "確定");
    refill(submit, preview && !previewed ? t("Preview", "プレビュー") : confirm);
  }

  /** The focus leaves the fields and the button, so that a second Enter does nothing. */
  function present(node) {
    node.focus({ preventScroll: true });
    node.scrollIntoView();
    settle(form);
  }

  async function advance() {
    const editsBefore = edits;
    const asked = await request(reason?.value);
    if (preview && !previewed) {
      const next = await preview(asked);
      if (edits !== editsBefore) return;
      setPreview(next);
      return present(outcome);
    }
    const response = await send(title, method, { ...asked, ...previewed?.binding }, dialog, () => refill(problem, awaitedWords()), check);
    refill(problem);
    refill(submit, t("Done. Updating…", "実行しました。更新中…"));
    await catchUp?.(response);
    if (dialog.open) goOn?.(response);
    dialog.close();
    // It may show a token, which is not for whoever signs in next.
    if (session.caller === caller) done?.(response);
  }

  async function onsubmit(event) {
    event.preventDefault();
    // Not `disabled`, which would drop the focus.
    submit.ariaDisabled = "true";
    refill(problem);
    try {
      await advance();
    } catch (error) {
      const changed = await changes?.(error);
      refill(problem, refusedWords(error));
      if (changed) refill(meanwhile, el("h3", t("Since you opened this", "この画面を開いてからの出来事")), changed);
      setPreview(null);
      if (changed) present(meanwhile);
    }
    submit.ariaDisabled = null;
  }

  function oninput() {
    edits++;
    setPreview(null);
  }

  const form = el(
    "form",
    { onsubmit },
    el("div.fields", { oninput }, fields),
    reason && field(reasonLabel, reason),
    meanwhile,
    outcome,
    el("footer", problem, submit),
  );
  const dialog = openDialog(title, closeLabel(), form);
  dialog.classList.toggle("broad", Boolean(preview));
  form.querySelector("input, select, textarea")?.focus();
  setPreview(null);
  // With nothing to fill in, the second half of the tap that opened it could confirm it.
  if (!form.querySelector(":invalid")) settle(form);
  return dialog;
}

/** A button for work that changes nothing, such as a download. A dialog says why it failed. */
export function workButton(label, work) {
  async function onclick() {
    button.ariaDisabled = "true";
    await work().catch((error) => openDialog(label, closeLabel(), el("p.error", error.message)));
    button.ariaDisabled = null;
  }
  const button = el("button", { onclick, "data-key": label }, label);
  return button;
}
