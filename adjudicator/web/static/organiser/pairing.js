// Pairing the next round or the latest again, by the server or from a file, and making the cut.
import { el, field } from "../dom.js";
import { t } from "../language.js";
import { drawSeries } from "../tournament/words.js";
import { hint, publicReason, readFiles } from "./parts.js";
import { tournamentLink } from "./tournament.js";

const MOST_NAMED = 12;

export function pairLabel({ nextStage, round = 0, swissRounds }) {
  if (nextStage === "STAGE_TOP" && round === swissRounds) return t("Make the cut", "決勝トーナメントへ");
  return t(`Pair round ${round + 1}`, `ラウンド${round + 1}を組む`);
}

/** The less usual ways to pair that are open now, each as `[label, open]`. */
export function pairingChoices(tournament) {
  const { info, rounds, mayOrganise } = tournament;
  const latest = rounds.find(({ round }) => round === info.round);
  const isUnplayed = latest?.tables.every(({ entered, matches = [] }) => !entered && matches.every(({ result }) => !result?.winner));
  const swissIsNext = !info.openTables && info.nextStage === "STAGE_SWISS" && info.players > 1;
  const choices = [
    [swissIsNext, t("Pair from a file", "ファイルから組む"), { fromFile: true }],
    [swissIsNext && latest && info.format.top, t("Make the cut now", "予選を打ち切って決勝へ"), { cut: true }],
    [isUnplayed, t("Pair this round again", "このラウンドを組み直す"), { again: true }],
    [isUnplayed && latest.stage === "STAGE_SWISS", t("Pair it again from a file", "ファイルから組み直す"), { again: true, fromFile: true }],
  ];
  return choices.filter(([isOpen]) => isOpen && mayOrganise).map(([, label, how]) => [label, () => openPairing(tournament, how, label)]);
}

function drawField({ info, players, standings }, { again, cut }) {
  const active = players.filter(({ dropped }) => !dropped);
  const bare = info.hasDecks ? active.filter(({ hasDeck }) => !hasDeck).map(({ name }) => name) : [];
  if (again) return el("p", t("This voids the round's matches, and works only until a move is made. The same players get the same tables, so first register or drop whoever is wrong.", "このラウンドの対戦は無効になります。誰かが手を進めた後は組み直せません。選手が同じなら同じ組み合わせになるので、先に追加や棄権を済ませてください。"));
  if (cut || (info.nextStage === "STAGE_TOP" && info.round === info.swissRounds)) {
    const seeds = standings.filter(({ dropped }) => !dropped).slice(0, info.format.top);
    return [el("p", t("These players make the cut, and their matches start at once:", "次の選手が決勝トーナメントに進み、すぐに対戦が始まります。")), el("ol.seeds", seeds.map(({ name }) => el("li", el("bdi", name))))];
  }
  if (info.nextStage === "STAGE_TOP") return el("p", t("The winners are paired, and their matches start at once.", "勝者同士の組み合わせを作り、すぐに対戦を始めます。"));
  const named = bare.slice(0, MOST_NAMED).join(t(", ", "、")) + (bare.length > MOST_NAMED ? "…" : "");
  return [
    el("p", t(`Players to pair: ${active.length}. Their matches and the round's clock start at once.`, `${active.length}人の組み合わせを作ります。対戦とラウンドの時計はすぐに始まります。`)),
    bare.length > 0 && el("p.caution", t(`First give these players a deck, or drop them: ${named}`, `先にデッキを登録するか、棄権にしてください:${named}`)),
  ];
}

export function openPairing(tournament, { again, cut, fromFile } = {}, title = pairLabel(tournament.info)) {
  const file = el("input", { type: "file", required: true });
  // The server refuses any other round, so two tablets can't pair two.
  const round = (tournament.info.round ?? 0) + (again ? 0 : 1);
  async function preview() {
    const [bytes] = await readFiles([...file.files]);
    const { tables } = await tournament.ask("ReadPairings", { file: bytes });
    await tournament.refresh();
    const row = ({ players }, at) => el("li", el("b.number", at + 1), drawSeries({ players, names: players.map((id) => tournament.player(id)?.name) }));
    return { shown: el("ol.pairings", tables.map(row)), binding: { tables } };
  }
  tournament.openForm(title, {
    fields: fromFile
      ? [field(t("Pairings (CSV)", "組み合わせ(CSV)"), file), hint(t("Give a row to each table, with two players' names, or one for a bye. The log says that you made this pairing.", "1行に1テーブル、選手名を2人(不戦勝は1人)書きます。手動で組んだことは記録に残ります。"))]
      : drawField(tournament, { again, cut }),
    reasonLabel: (again || cut || fromFile) && publicReason(),
    method: "PairRound",
    request: (reason) => ({ round, again, cut, reason }),
    preview: fromFile && preview,
    goOn: () => (location.hash = tournamentLink(tournament.id, { tab: "tables" })),
  });
}
