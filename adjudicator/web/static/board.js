// Draws a table from the rulebook's board: the viewer's seat at the bottom, and the others above it.
import { splitKey } from "./book.js";
import { el, openDialog } from "./dom.js";
import { closeLabel, language, local, t } from "./language.js";
import { showCard } from "./reference.js";

export const seatBadge = (seat) => el("span.seat", { "data-seat": seat }, seat);

/**
 * `scene` has the log, the table and its words, what changed, the players' names and the step's update.
 * A player's also has `onCard(card)`, which takes a tap, and `decorate(node, id)` for each card.
 */
export function drawBoard(scene) {
  const { book } = scene.log;
  const rows = (seat) => book.rows(seat).map((keys) => drawRow(scene, keys));
  const side = (seat) => el("div.side", { "data-seat": seat }, rows(seat));
  // In order of play, from the seat after the near one.
  const at = book.seats.indexOf(book.nearSeat);
  const far = [...book.seats.slice(at + 1), ...book.seats.slice(0, at)];
  return el(
    "div.board",
    el("div.values.shared", drawValues(scene, "")),
    far.map((seat) => el("div.seat-area", drawPlayer(scene, seat), side(seat))),
    el("div.middle", rows("")),
    el("div.seat-area", side(book.nearSeat), drawPlayer(scene, book.nearSeat)),
  );
}

function drawPlayer(scene, seat) {
  const { decision, wording, result } = scene.update;
  const went = !result && wording.out?.[seat];
  const place = scene.log.book.seats.length > 2 && result?.places?.[seat];
  return el(
    "div.player",
    { "data-seat": seat },
    seatBadge(seat),
    el("bdi.name", scene.players?.[seat]),
    decision?.seat === seat && el("span.asked", t("to decide", "判断待ち")),
    went && el("span.state.out", local(went)),
    place && el("span.state.placed", t(`place ${place}`, `${place}位`)),
    el("div.values", drawValues(scene, seat)),
  );
}

export function drawValues({ log, table, words, changed }, seat) {
  const { book } = log;
  return book.valueKeys
    .filter((key) => splitKey(key)[0] === seat && table.values[key] && !book.value(key).quiet)
    .map((key) => {
      const spec = book.value(key);
      const attributes = { "data-value": key, is: { changed: changed.values.has(key) } };
      return el("span.value", attributes, local(spec.label), " ", el("b", local(words.values[key])));
    });
}

function drawRow(scene, keys) {
  // Stacks keep equal columns at any width, so that places that face each other still do.
  const columns = keys.some((key) => scene.log.book.drawing(key) === "stack");
  const vacant = keys.every((key) => !scene.table.zones[key].size);
  return el("div.zones", { is: { columns, vacant, narrow: keys.length > 3 } }, keys.map((key) => drawZone(scene, key)));
}

function drawZone(scene, key) {
  const { book } = scene.log;
  const { size, cards } = scene.table.zones[key];
  const drawing = book.drawing(key);
  const label = local(book.zone(key).label);
  const attributes = {
    "data-zone": key,
    is: { [`as-${drawing}`]: true, empty: !size, changed: scene.changed.zones.has(key) },
  };
  if (drawing === "count") {
    const onclick = () => openDialog(`${book.zoneName(key)} (${size})`, closeLabel(), drawCards(scene, key, book.zone(key).ordered));
    const opening = { ...attributes, onclick, disabled: !cards.length, "data-key": key };
    return el("button.zone", opening, el("span.label", label), " ", el("b.size", size));
  }
  const counted = drawing !== "stack" || size > 1;
  const node = el(
    "div.zone",
    { ...attributes, role: "group", "aria-label": book.zoneName(key) },
    el(
      "span.label",
      label,
      counted && [" ", el("b.size", `(${size})`)],
      // A judge sees these faces, and must not take them for public.
      book.zone(key).backs && size > 0 && t(" · face down", " · 裏向き"),
      drawing === "sequence" && size > 1 && t(" · oldest first", " · 古い順"),
    ),
    size > 0 && drawCards(scene, key, drawing === "sequence"),
  );
  if (drawing === "row" && cards.length) node.style.flexGrow = cards.length;
  return node;
}

function drawCards(scene, key, numbered) {
  const { size, cards, complete } = scene.table.zones[key];
  const unseen = size - cards.length;
  return el(
    "div.cards",
    cards.map((card, place) => drawCard(scene, key, card, numbered && complete && place + 1)),
    unseen > 0 && el("span.card.back.unseen", t(`${unseen} hidden`, `非公開${unseen}枚`)),
  );
}

function drawCard({ log, words, changed, onCard, decorate }, key, card, number) {
  const { book } = log;
  const { name, english } = book.cards.get(card.kind) ?? {};
  // A judge matches a card with the printed one, and a player needs only a name to read.
  const translated = onCard && english && language === "en";
  const marks = words.cards[card.handle]?.marks ?? [];
  const [seat] = splitKey(key);
  // Whose it is goes without saying only on its owner's side.
  const whose = card.owner ?? card.marks?.[marks.find(({ id }) => book.marks.get(id).type === "seat")?.id]?.word;
  const is = {
    back: !card.kind,
    changed: changed.cards.has(card.handle),
    sideways: book.board.sideways?.some((mark) => card.marks?.[mark]?.flag),
  };
  const onclick = () => (onCard ? onCard(card) : showCard(log, card, marks));
  const node = el(
    "button.card",
    { is, "data-seat": whose ?? seat, "data-key": card.handle, onclick },
    el(
      "span.title",
      number && el("span.number", number),
      whose && whose !== seat && seatBadge(whose),
      translated ? english : name ? el("span", { lang: "ja" }, name) : t("face down", "裏向き"),
    ),
    el(
      "span.marks",
      english && !translated && t(el("span.english", english), ""),
      marks.map(({ id, brief }) => el("span.mark", { "data-type": book.marks.get(id).type }, local(brief))),
      // A judge's correction names a card by its handle.
      book.viewpoint === "judge" && el("span.handle", card.handle),
    ),
  );
  decorate?.(node, card.handle);
  return node;
}
