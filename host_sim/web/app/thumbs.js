// The buttons on the case, under thumbs or a mouse.

import { AXES, hold, player } from "./controls.js";

// Of the d-pad's radius. A thumb on its way from left to right strays, and must not press down in passing.
const [HUB, TO_TURN] = [0.3, 0.52];
const LOYALTY = 1.5; // how much further along the other axis a thumb must be, to turn a corner
const DIAGONAL = 0.55; // the least that the lesser lean is of the greater

/** The axis that each thumb last pressed along. @type {Map<number, number>} */
const travelling = new Map();

for (const part of document.querySelectorAll(".pad, .face button")) {
  if (part instanceof HTMLElement) listenTo(part);
}

for (const button of document.querySelectorAll("[data-button]")) {
  if (!(button instanceof HTMLElement)) continue;
  // From a screen reader, which clicks with no pointer.
  button.addEventListener("click", ({ detail }) => {
    if (detail) return;
    hold("click", button.dataset.button);
    hold("click");
  });
}

// In a frame, a press whose default is prevented would leave the keys with the page outside.
addEventListener("pointerdown", () => window.focus());

/** @param {HTMLElement} part The whole d-pad, or one round button. */
function listenTo(part) {
  const follow = (/** @type {PointerEvent} */ event) =>
    press(event, part.dataset.button ? [part.dataset.button] : directions(part, event));
  part.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    part.setPointerCapture(event.pointerId);
    follow(event);
  });
  part.addEventListener("pointermove", (event) => part.hasPointerCapture(event.pointerId) && follow(event));
  for (const type of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
    part.addEventListener(type, (event) => {
      travelling.delete(event.pointerId);
      press(event, []);
    });
  }
  // No magnifier, menu or focus ring under a thumb that rests.
  for (const type of ["touchstart", "mousedown", "contextmenu"]) {
    part.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
}

/** Releases come before presses. @param {PointerEvent} event @param {(string | undefined)[]} buttons By axis. */
function press({ pointerId, timeStamp }, buttons) {
  for (const axis of buttons[0] ? [1, 0] : [0, 1])
    hold(`thumb ${pointerId} ${axis}`, buttons[axis], timeStamp);
}

/** One at most, but for an action game's diagonals. @param {HTMLElement} pad @param {PointerEvent} event */
function directions(pad, { clientX, clientY, pointerId }) {
  const { left, top, width, height } = pad.getBoundingClientRect();
  const leans = [(2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1];
  const sizes = leans.map(Math.abs);
  const before = travelling.get(pointerId);
  const [across, along] = sizes.map((size, axis) => (axis === before ? size * LOYALTY : size));
  const main = across >= along ? 0 : 1;
  if (sizes[main] < (before === 1 - main ? TO_TURN : HUB)) return [];
  travelling.set(pointerId, main);
  const isPressed = (/** @type {number} */ axis) =>
    axis === main || (player.holdsMatter && sizes[axis] >= Math.max(HUB, DIAGONAL * sizes[main]));
  return leans.map((lean, axis) => (isPressed(axis) ? AXES[axis][lean < 0 ? 0 : 1] : undefined));
}
