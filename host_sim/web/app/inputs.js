// The handheld's clock, and the inputs that wait for their moment by it.
//
// A button is down for as long as the player held it, by the events' own times. So while one is down, the
// clock goes only a little past the page's last word on it: a page that stalls can't turn a tap into a hold.

// Any closer than these, and the firmware would take two presses for chatter,
// or Esc and a letter for an escape sequence.
const [GAP_MS, GAP_AFTER_ESC_MS] = [30, 45];
const MOST_WAITING = 4; // With more, the clock runs ahead, so that the handheld never falls behind.
const ON_TRUST_MS = 130;

export class Inputs {
  clock = 0;
  taken = 0;
  /** @type {Set<string>} */
  held = new Set();
  /** The clock waits for word from the page. */
  stalled = false;
  /** @type {Input[]} */
  #waiting = [];
  /** @type {Input | undefined} */
  #last;
  #nextAt = 0;
  #ahead = 0; // of the page's clock, when the first of the held buttons went down
  #heldAt = 0;
  /** @type {number | undefined} */
  #lookedAt;

  get pending() {
    return this.#waiting.length > 0 || this.clock < this.#nextAt;
  }

  /** A tab that is closing has no time to spare. */
  get hurried() {
    return this.#waiting.length > MOST_WAITING || this.#waiting.some((input) => "leave" in input);
  }

  /** @param {Input} input */
  add(input) {
    this.#waiting.push(input);
  }

  /** True if the clock was waiting for this. @param {number} heldAt */
  confirm(heldAt) {
    this.#heldAt = Math.max(this.#heldAt, heldAt);
    return this.stalled;
  }

  /** Undefined if nothing that is waiting will move it. @param {string} button */
  willHold(button) {
    const last = this.#waiting.filter((input) => "button" in input && input.button === button).at(-1);
    return last && "down" in last ? last.down : undefined;
  }

  stopClock() {
    this.#lookedAt = undefined;
  }

  moveClock() {
    const [now, before] = [performance.now(), this.clock];
    this.clock += now - (this.#lookedAt ?? now);
    this.#lookedAt = now;
    this.stalled = false;
    if (this.hurried) this.clock = Math.max(this.clock, this.#nextAt);
    if (this.held.size) {
      const [next] = this.#waiting;
      const due = next && "at" in next ? next.at + this.#ahead : undefined;
      const limit = Math.max(before, this.#nextAt, due ?? this.#heldAt + this.#ahead + ON_TRUST_MS);
      this.clock = Math.min(limit, Math.max(this.clock, due ?? 0));
      this.stalled = !next && this.clock === limit;
    }
    return this.clock;
  }

  /** The next input, if it is due. @param {boolean} together Whether two buttons may move at once. */
  take(together) {
    const [input, last] = [this.#waiting[0], this.#last];
    if (!input) return undefined;
    const another = last && "button" in last && "button" in input && last.button !== input.button;
    if (this.clock < this.#nextAt && !(together && another)) return undefined;
    this.#last = this.#waiting.shift();
    this.taken++;
    this.#nextAt = this.clock + ("text" in input && input.text === "\x1b" ? GAP_AFTER_ESC_MS : GAP_MS);
    if ("button" in input) {
      if (!this.held.size) this.#ahead = this.clock - input.at;
      this.confirm(input.at);
      this.held[input.down ? "add" : "delete"](input.button);
    }
    return input;
  }
}
