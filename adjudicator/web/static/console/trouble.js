// Says that a screen is not live, and why.
import { el } from "../dom.js";
import { t } from "../language.js";

/** `error` is as `keepFollowing` and `keepPolling` report it: null while the screen is live. */
export const drawTrouble = (error) =>
  error && el("p.error.trouble", { role: "alert" }, el("b", t("Not live. ", "更新が止まっています。")), error.message);
