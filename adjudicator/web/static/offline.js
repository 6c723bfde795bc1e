// The start of the one-file replay. page.py puts it last, after the modules that it imports.
import { Book } from "./book.js";
import { el, refill } from "./dom.js";
import { languageButton, setLanguage, t } from "./language.js";
import { Log } from "./log.js";
import { addressed, verdictButton, Viewer, viewpointName } from "./viewer.js";

const record = JSON.parse(document.getElementById("record").textContent);

function auditNote() {
  const words = record.audit
    ? t(
        "Found when this page was written. The page is not signed: the proof is the bundle, with adjudicator verify.",
        "このページの作成時の結果です。ページ自体に署名はありません。証明にはバンドルとadjudicator verifyを使います。",
      )
    : t("Check the bundle with adjudicator verify.", "バンドルをadjudicator verifyで検証してください。");
  return el("p", words);
}

const bar = el("header.bar");
const viewer = new Viewer(record.match, {
  address: () => ({}),
  drawNotices() {},
  drawTools: (node) =>
    refill(node, el("span.state", t("Viewpoint: ", "視点:"), viewpointName(record.viewpoint)), verdictButton(record.audit, auditNote())),
});

function drawPage() {
  refill(bar, el("span.brand", "Adjudicator"), el("span.match-id", record.match.id), languageButton(drawPage));
  viewer.draw();
}

function followAddress() {
  viewer.wanted = Number(addressed().get("step")) || null;
  drawPage();
}

setLanguage(document.documentElement.lang);
viewer.log = new Log(new Book(record.rulebook, record.viewpoint, record.cardWording));
for (const update of record.updates) viewer.log.add(update);
document.body.append(bar, el("main", viewer.root, el("p.credit.dim", viewer.log.book.credit)));
addEventListener("hashchange", followAddress);
followAddress();
