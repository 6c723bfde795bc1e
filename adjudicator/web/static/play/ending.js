// How a match ended, and the evidence that a player takes away.
import { el } from "../dom.js";
import { saveFile, saveStream } from "../files.js";
import { t } from "../language.js";
import { ruleLink, workButton } from "./parts.js";

export function resultWords({ name, update: { result }, book }) {
  const place = result?.places?.[name];
  if (!name || !result?.winner) return t("The match is over", "対戦終了");
  if (result.winner === name) return t("You win", "あなたの勝ち");
  if (result.winner === "draw" && (place ?? 1) === 1) return t("A draw", "引き分け");
  return book.seats.length > 2 ? t(`You take place ${place}`, `あなたは${place}位`) : t("You lose", "あなたの負け");
}

/** How it ended and, if the game's rules ended it, why. Any other ending explains itself. */
export function reasonsOf(seat) {
  const { wording, result } = seat.update;
  const byRule = ["ENDING_RULE", "ENDING_DRAW"].includes(result?.ending);
  return [...new Set([wording.state, byRule && wording.outcome?.text].map((text) => seat.say(text)))].filter(Boolean);
}

export function drawEnding(seat) {
  const { wording, result } = seat.update;
  return el(
    "div.ending",
    { is: { won: Boolean(seat.name) && result?.winner === seat.name } },
    el("h2", resultWords(seat)),
    el("div.prompt", el("div", reasonsOf(seat).map((reason) => el("p", reason))), ruleLink(seat.book, wording.outcome?.rule)),
  );
}

/** As JSON Lines, which `adjudicator verify --receipt` reads. */
export async function saveReceipts(name, collections) {
  const receipts = (await Promise.all(collections.map((each) => each.all()))).flat();
  saveFile(`${name}.receipts.jsonl`, receipts.map((receipt) => `${JSON.stringify(receipt)}\n`));
}

export function evidenceButtons({ matchId, name, receipts }, released) {
  const bundle = () => saveStream(`${matchId}.bundle`, "JudgingService/StreamExport", { matchId });
  const label = released ? t("Save the bundle", "バンドルを保存") : t("Bundle not yet released", "バンドルは未公開");
  return [
    workButton(t("Save receipts", "レシートを保存"), () => saveReceipts(`${matchId}-${name}`, [receipts])),
    workButton(label, bundle, { disabled: !released }),
  ];
}
