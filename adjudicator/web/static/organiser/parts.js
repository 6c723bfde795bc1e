// Small parts that the organiser's screens share.
import { call } from "../api.js";
import { el, field, openDialog, refill } from "../dom.js";
import { toBase64 } from "../files.js";
import { closeLabel, labelled, local, t } from "../language.js";

// A request has 1 MiB at most, and JSON makes bytes a third longer.
const MAX_KIB = 700;
const QR_BATCH = 32;
const OWN_MACHINE = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export const button = (label, onclick, style = "") => el(`button${style}`, { onclick, "data-key": label }, label);

export const numberInput = (attributes) => el("input", { type: "number", inputmode: "numeric", min: 0, ...attributes });

export const hint = (words) => el("p.dim", words);

export const judgesReason = () => t("Reason (for judges, and in the archive)", "理由(ジャッジに表示され、アーカイブに残ります)");
export const publicReason = () => t("Reason (everyone can read it)", "理由(誰でも読めます)");

/** A dialog of further acts. Each is `[label, open]`, or false if it isn't offered. */
export function openMenu(title, content, acts) {
  const item = ([label, open]) =>
    button(label, () => {
      dialog.close();
      open();
    });
  const dialog = openDialog(title, closeLabel(), content, el("div.menu", acts.filter(Boolean).map(item)));
  return dialog;
}

/** Runs what must come before a dialog can open. Another dialog says why it failed. */
export const attempt = (title, work) => work().catch((error) => openDialog(title, closeLabel(), el("p.error", error.message)));

/** The files' bytes as the API takes them, in order. */
export function readFiles(files) {
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_KIB * 1024) {
    throw new Error(t(`The limit is ${MAX_KIB} KiB at a time. Send the file in parts.`, `一度に送れるのは${MAX_KIB} KiBまでです。ファイルを分けてください。`));
  }
  const read = async (file) => {
    const unreadable = () => Promise.reject(new Error(t(`${file.name} has changed or moved. Choose it again.`, `${file.name}が変更または移動されました。選び直してください。`)));
    if (!file.size) throw new Error(t(`${file.name} is empty.`, `${file.name}は空です。`));
    return toBase64(new Uint8Array(await file.arrayBuffer().catch(unreadable)));
  };
  return Promise.all(files.map(read));
}

export const problemWords = ({ lines, message }) => (lines ? labelled(t(`Line ${lines.join(", ")}`, `デッキの${lines.join("、")}行目`), local(message)) : local(message));

export const drawProblems = (problems) => el("ul.problems", problems.map((problem) => el("li", problemWords(problem))));

/** A server that doesn't know its own address names its own machine, but this page's address works. */
export function reachable(link) {
  const { hostname, pathname, hash } = new URL(link);
  return OWN_MACHINE.test(hostname) ? new URL(pathname.split("/").pop() + hash, location.href).href : link;
}

export const drawUnreachable = (link) =>
  OWN_MACHINE.test(new URL(link).hostname) &&
  el("p.caution", t("These links work only on this computer. For phones, open the console at the server's network address.", "このリンクはこのコンピューターでしか開けません。スマートフォンで使うには、サーバーのネットワーク上のアドレスでコンソールを開いてください。"));

export async function* qrCodes(links, signal) {
  for (let start = 0; start < links.length; start += QR_BATCH) {
    yield* (await call("TournamentsService/DrawQrCodes", { links: links.slice(start, start + QR_BATCH) }, signal)).images;
  }
}

export const drawQrCode = (src) => el("img.qr", { src, alt: t("The link as a QR code", "リンクのQRコード") });

/** A token or a link, to be copied. */
export function drawCopy(label, value) {
  const input = el("input", { readonly: true, value, onfocus: () => input.select() });
  const said = el("span.dim", { role: "status" });
  const copy = () => {
    input.select();
    // Not navigator.clipboard, which a page on plain HTTP doesn't have.
    refill(said, document.execCommand("copy") && t("Copied.", "コピーしました。"));
  };
  return el("div.copy", field(label, input), button(t("Copy", "コピー"), copy), said);
}

export function showLink(title, given, words, ...more) {
  const [link, picture] = [reachable(given), el("div.picture")];
  openDialog(title, closeLabel(), el("p", words), drawUnreachable(link), picture, drawCopy(t("Link", "リンク"), link), more);
  qrCodes([link]).next().then(({ value }) => refill(picture, drawQrCode(value)), (error) => refill(picture, el("p.error", error.message)));
}
