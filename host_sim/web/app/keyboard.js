// The arrows work the d-pad. Other keys are typed on the console, unless the screen wants them held.

import { hold, isCovered, letGo, player, type } from "./controls.js";

/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "UP", ArrowDown: "DOWN", ArrowLeft: "LEFT", ArrowRight: "RIGHT" };
/** @type {Record<string, string>} */
const CONTROL_CODES = { Enter: "\r", Backspace: "\b", Tab: "\t", Escape: "\x1b" };
/** @type {Record<string, string>} */
const BUTTON_LIKE = { "\r": "A", " ": "A", "\b": "B", i: "X", "\t": "Y" };
/** For the left hand, by their letters or by their places on a US keyboard. @type {Record<string, string>} */
const FOR_HOLDING = { z: "A", x: "B", KeyZ: "A", KeyX: "B" };

addEventListener("keydown", (event) => {
  const { key, code } = event;
  if (event.metaKey) letGo(); // A Mac tells of no release while Command is down.
  if (event.ctrlKey || event.altKey || event.metaKey || isCovered()) return;
  // Tab is the pause key, so Shift-Tab is the way to the page's own buttons, where Tab and Enter are as usual.
  const focused = document.activeElement;
  const onButton = focused instanceof HTMLButtonElement && focused.checkVisibility?.() !== false;
  if ((key === "Tab" && event.shiftKey) || (onButton && ["Tab", "Enter", " "].includes(key))) return;
  const text = CONTROL_CODES[key] ?? typed(event);
  if (!text && !ARROWS[key]) return;
  event.preventDefault();
  if (onButton && focused.id !== "remedy") focused.blur();
  const button =
    ARROWS[key] ?? (player.holdsMatter && (BUTTON_LIKE[text] ?? FOR_HOLDING[text] ?? FOR_HOLDING[code]));
  // The firmware decides what repeats. But a key that was down before the page loaded shows only by its repeats.
  if (button && !(event.repeat && key === "Tab")) hold(`key ${code}`, button, event.timeStamp);
  else if (!event.repeat) type(`key ${code}`, text, BUTTON_LIKE[text]);
});

addEventListener("keyup", ({ code, timeStamp }) => hold(`key ${code}`, undefined, timeStamp));

/** Where the layout's own character is of no use, as with Greek, it is a US keyboard's. @param {KeyboardEvent} event */
function typed({ key, code, shiftKey }) {
  const own = /^[ -~]$/.test(key) ? key.toLowerCase() : "";
  if (/[a-z0-9]/.test(own)) return own;
  const [, letter, digit] = /^Key(.)$|^Digit(.)$/.exec(code) ?? [];
  return digit && !shiftKey ? digit : own || (letter ?? "").toLowerCase();
}
