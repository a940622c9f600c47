// Gamepads tell of nothing, so they are polled while one is plugged in.

import { AXES, hold, isCovered } from "./controls.js";

/** By their numbers on a standard gamepad. @type {Record<number, string>} */
const BUTTONS = { 0: "A", 1: "B", 2: "X", 3: "Y", 9: "Y", 12: "UP", 13: "DOWN", 14: "LEFT", 15: "RIGHT" };
const [PRESSES, RELEASES] = [0.67, 0.43]; // a stick's leans: apart, so that a trembling thumb is one press
// A d-pad that the browser does not know is a pair of axes on Linux, and elsewhere a single one, the hat.
const [PAIR, HAT] = [6, 9];

const leaning = [false, false];
let nextPoll = 0;

addEventListener("gamepadconnected", poll);

function poll() {
  cancelAnimationFrame(nextPoll);
  const plugged = navigator.getGamepads().filter((gamepad) => gamepad !== null);
  const gamepads = isCovered() ? [] : plugged;
  const at = Math.max(0, ...gamepads.map(({ timestamp }) => timestamp)) || performance.now();
  for (const [number, button] of Object.entries(BUTTONS)) {
    const down = gamepads.some((gamepad) => gamepad.buttons[Number(number)]?.pressed);
    hold(`gamepad ${number}`, down ? button : undefined, at);
  }
  AXES.forEach((ends, axis) => {
    const leans = gamepads.flatMap(sticks).map((stick) => stick[axis]);
    const lean = leans.find((it) => Math.abs(it) > (leaning[axis] ? RELEASES : PRESSES));
    leaning[axis] = lean !== undefined;
    hold(`stick ${axis}`, lean === undefined ? undefined : ends[lean < 0 ? 0 : 1], at);
  });
  if (plugged.length) nextPoll = requestAnimationFrame(poll);
}

/** Each as its leans, across and down. @param {Gamepad} gamepad */
function sticks({ axes, mapping }) {
  if (mapping === "standard") return [axes];
  return [axes, axes.length > HAT ? fromHat(axes[HAT]) : axes.slice(PAIR)];
}

/** A hat goes clockwise from up, at -1, in seven steps to 1. Anything else is rest. @param {number} value */
function fromHat(value) {
  const step = 3.5 * (value + 1);
  if (Math.abs(value) > 1.1 || Math.abs(step - Math.round(step)) > 0.25) return [];
  const angle = (Math.round(step) * Math.PI) / 4;
  return [Math.sin(angle), -Math.cos(angle)];
}
