// Builds the page. A string only ever becomes a text node, so nobody's words can become markup.

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `el("button.primary", {onclick, title}, "OK")`. Children and attributes that are false are left out. */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "is") classes.push(...Object.keys(value).filter((key) => value[key]));
    else if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) node.className = classes.join(" ");
  if (tag === "button" && !attributes.type) node.type = "button";
  node.append(...present(children));
  return node;
}

/** Replaces a node's children. The focus goes to whichever has the same `data-key`. */
export function refill(node, ...children) {
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...present(children));
  if (key) node.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export const field = (label, control) => el("label.field", el("span", label), control);

export const choice = (options, attributes = {}) =>
  el("select", attributes, options.map(([value, label]) => el("option", { value }, label)));

export function openDialog(title, closeLabel, ...content) {
  const close = el("button.quiet", { onclick: () => dialog.close() }, closeLabel);
  const dialog = el(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    el("header", el("h2", title), close),
    content,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export const closeDialogs = () => document.querySelectorAll("dialog").forEach((dialog) => dialog.close());

/** Of an Update or a MatchSummary. */
export const stateClass = ({ status }) => status.replace("STATUS_", "").toLowerCase();
