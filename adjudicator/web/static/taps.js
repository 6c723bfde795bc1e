// Sees to it that a tap does what the person saw when they made it.

// In milliseconds. The two taps of a double tap are at most this far apart.
const DOUBLE_TAP = 500;
const LONGEST_PRESS = 1000;

const settling = new WeakMap();

/** Call it on controls that have just appeared. They fade in, and take no tap or key meanwhile. */
export function settle(node) {
  settling.get(node)?.cancel();
  const fading = node.animate({ opacity: [0.35, 0.8, 1], offset: [0, 0.9, 1] }, DOUBLE_TAP);
  settling.set(node, fading);
  node.ariaDisabled = "true";
  fading.onfinish = () => (node.ariaDisabled = null);
  return node;
}

function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

const isSettling = ({ target }) => target.closest?.("[aria-disabled=true]");
addEventListener("click", (event) => isSettling(event) && swallow(event), true);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.target.matches("button, input") && swallow(event), true);

let pressedAt = -Infinity;
addEventListener("pointerdown", () => (pressedAt = performance.now()), true);
for (const end of ["pointerup", "pointercancel"]) {
  // A finger's click comes a moment after it is lifted.
  addEventListener(end, () => (pressedAt = performance.now() - LONGEST_PRESS + 30), true);
}

/**
 * Makes a function that asks for `draw`, once a frame at most. It waits while a finger is down,
 * since a tap on a button that is replaced meanwhile is lost. Its promise resolves after the drawing.
 */
export function betweenTaps(draw) {
  let asked = null;
  async function whenFree() {
    do await new Promise((wake) => requestAnimationFrame(wake));
    while (performance.now() - pressedAt < LONGEST_PRESS);
    asked = null;
    draw();
  }
  return () => (asked ??= whenFree());
}
