// Draws again only what has changed, so that a reader keeps their place, focus and selection.
import { refill } from "./dom.js";
import { language } from "./language.js";

const drawn = new WeakMap();
const signatureOf = (shown) => JSON.stringify([language, shown]);

/** Fills a node with `children()` unless it already shows `shown`, and says whether it did. */
export function redraw(node, shown, children) {
  const signature = signatureOf(shown);
  if (drawn.get(node) === signature) return false;
  drawn.set(node, signature);
  refill(node, children());
  return true;
}

const rows = new WeakMap();

/** Gives a list a row for each item. A row stays in place while its `shownOf(item)` is the same. */
export function redrawRows(list, items, shownOf, draw) {
  const before = rows.get(list) ?? new Map();
  const now = new Map(
    items.map((item) => {
      const signature = signatureOf(shownOf(item));
      return [signature, before.get(signature) ?? draw(item)];
    }),
  );
  rows.set(list, now);
  const key = list.contains(document.activeElement) && document.activeElement.dataset.key;
  for (const [signature, row] of before) if (!now.has(signature)) row.remove();
  [...now.values()].forEach((row, place) => list.children[place] === row || list.insertBefore(row, list.children[place]));
  if (key) list.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}
