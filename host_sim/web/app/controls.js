// Which buttons are down, whatever holds them: thumbs.js, keyboard.js or gamepads.js.

export const AXES = [
  ["LEFT", "RIGHT"],
  ["UP", "DOWN"],
];

const buttons = [...document.querySelectorAll("[data-button]")].filter((it) => it instanceof HTMLElement);
/** The button that each finger, key or part of a gamepad holds. @type {Map<string, string>} */
const holding = new Map();
/** Keys that are typed, and only look as if they held a button. @type {Map<string, string>} */
const lighting = new Map();
/** @type {(input: Press) => void} */
let send = () => {};

export const player = {
  /** Until the first press, this is a guess. */
  atKeyboard: matchMedia("(hover: hover) and (pointer: fine)").matches,
  /** Whether the screen heeds how long a button is down. So does power-on, for the test card. */
  holdsMatter: true,
};

/** @param {typeof send} receiver */
export function listen(receiver) {
  send = receiver;
  // After any of these, a release may never come.
  addEventListener("blur", letGo);
  addEventListener("contextmenu", (event) => event.defaultPrevented || letGo());
}

export function held() {
  return [...new Set(holding.values())];
}

export function letGo() {
  for (const source of [...holding.keys(), ...lighting.keys()]) hold(source);
}

export function isCovered() {
  return Boolean(document.querySelector("dialog[open]"));
}

/**
 * @param {string} source
 * @param {string} [button] None, to let go.
 * @param {number} [at] When it happened, which on a busy page is well before we hear of it.
 */
export function hold(source, button, at = performance.now()) {
  const before = holding.get(source);
  if (!lighting.delete(source) && before === button) return;
  if (button) player.atKeyboard = source.startsWith("key ");
  const { atKeyboard } = player;
  holding.delete(source);
  if (before && !held().includes(before)) send({ button: before, down: false, at, atKeyboard });
  if (button && !held().includes(button)) send({ button, down: true, at, atKeyboard });
  if (button) holding.set(source, button);
  light();
}

/** @param {string} source @param {string} text @param {string} [like] The button that does the same. */
export function type(source, text, like) {
  player.atKeyboard = true;
  send({ text, atKeyboard: true });
  if (like) lighting.set(source, like);
  light();
}

function light() {
  const lit = [...holding.values(), ...lighting.values()];
  for (const button of buttons) button.classList.toggle("down", lit.includes(button.dataset.button ?? ""));
}
