// The form that takes a judge's or the organiser's token.
import { session } from "../api.js";
import { el, field, refill } from "../dom.js";
import { t } from "../language.js";

export class SignInScreen {
  root = el("div");

  /** `error` is why the last token was dropped, and `unsent` what was being typed then. */
  constructor(signIn, error, unsent = []) {
    Object.assign(this, { signIn, error, unsent });
  }

  draw() {
    document.title = "Adjudicator";
    // A header can hold only ASCII, and a tablet's keyboard may be set to Japanese.
    const token = el("input", { type: "password", required: true, autocomplete: "off", pattern: "\\s*[ -~]+\\s*" });
    const problem = el("p.error", { role: "alert" }, this.#why());
    const onsubmit = async (event) => {
      event.preventDefault();
      session.token = token.value.trim();
      this.error = await this.signIn();
      refill(problem, this.#why());
    };
    refill(
      this.root,
      el(
        "form.sign-in.panel",
        { onsubmit },
        el("h1", t("Judge's console", "ジャッジコンソール")),
        problem,
        this.unsent.length > 0 && el("div", t("This was not sent:", "次の内容は送信されていません:"), this.unsent.map((text) => el("blockquote", text))),
        field(t("Token", "トークン"), token),
        el("p.dim", t("A judge's token, or the organiser's. It is kept only in this tab.", "ジャッジまたは主催者のトークンを入力します。このタブにだけ保存されます。")),
        el("button.primary", { type: "submit" }, t("Sign in", "サインイン")),
      ),
    );
    token.focus();
  }

  #why() {
    const { code, reason, message } = this.error ?? {};
    if (reason === "judge_revoked") {
      return t("The organiser has revoked this token, so you are signed out. Ask for a new one.", "主催者がこのトークンを無効にしたため、サインアウトしました。新しいトークンを受け取ってください。");
    }
    const isWrong = ["unauthenticated", "permission_denied"].includes(code);
    return isWrong ? t("That is not a judge's or the organiser's token.", "ジャッジまたは主催者のトークンではありません。") : message;
  }
}
