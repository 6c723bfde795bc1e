// The judges of one tournament. Only the organiser sees this.
import { el, field, openDialog } from "../dom.js";
import { closeLabel, t } from "../language.js";
import { redraw, redrawRows } from "../redraw.js";
import { button, drawCopy, hint } from "./parts.js";

export class JudgesTab {
  list = el("ul.rows");
  root = el("div.tab");

  constructor(tournament) {
    this.tournament = tournament;
  }

  draw() {
    const words = t("A judge whom you add here sees and rules on this tournament only.", "ここで追加したジャッジは、この大会だけを閲覧・裁定できます。");
    redraw(this.root, 0, () => [el("div.toolbar", hint(words), button(t("Add a judge", "ジャッジを追加"), () => this.#add())), this.list]);
    const row = (name) => el("li.entry", el("b.what", el("bdi", name)), button(t("Revoke", "無効にする"), () => this.#revoke(name)));
    redrawRows(this.list, this.tournament.judges, (name) => name, row);
  }

  #add() {
    const name = el("input", { required: true, maxlength: 128, autocomplete: "off" });
    const words = t("The judge opens this address and signs in with the token. It is shown only now.", "ジャッジはこのアドレスを開き、トークンでサインインします。トークンは今しか表示されません。");
    const address = new URL(`#tournament=${this.tournament.id}`, location.href).href;
    this.tournament.openForm(t("Add a judge", "ジャッジを追加"), {
      fields: [field(t("Name", "名前"), name), hint(t("The log gives this name with each of the judge's acts.", "この名前は、ジャッジの操作ごとに記録されます。"))],
      service: "JudgingService",
      method: "AddJudge",
      request: () => ({ name: name.value }),
      done: ({ token }) => openDialog(name.value, closeLabel(), el("p", words), drawCopy(t("Address", "アドレス"), address), drawCopy(t("Token", "トークン"), token)),
    });
  }

  #revoke(name) {
    this.tournament.openForm(`${t("Revoke", "無効にする")} · ${name}`, {
      fields: el("p", t("The judge is signed out at once. Their rulings stand.", "このジャッジはすぐにサインアウトされます。これまでの裁定は有効なままです。")),
      service: "JudgingService",
      method: "RevokeJudge",
      request: () => ({ name }),
    });
  }
}
