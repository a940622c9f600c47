// The page's end of the worker that runs the firmware.

const PING_MS = 1000;
const MOST_UNANSWERED = 10; // Pings, not seconds, so that a computer's sleep does not count.
const CONFIRM_MS = 30;

export class Handheld {
  /** The number of the run whose news counts, or 0 for none. */
  running = 0;
  inputsSent = 0;
  #runs = 0;
  #on;
  /** @type {Worker | undefined} */
  #worker;
  /** Until its first answer, the worker may only be on a slow network. */
  #unanswered = -Infinity;
  /** @type {((sound: boolean) => void)[]} */
  #checks = [];
  /** @type {Set<string>} */
  #held = new Set();
  #confirming = 0;

  /** @param {{ news(news: News): void, hung(): void, lost(): void }} on */
  constructor(on) {
    this.#on = on;
    this.#worker = this.#hire();
    setInterval(() => this.#watch(), PING_MS);
  }

  /** @param {Omit<Start, "run">} start */
  start(start) {
    this.stop();
    this.running = ++this.#runs;
    this.inputsSent = 0;
    this.#send({ run: this.running, ...start });
  }

  stop() {
    this.pause(true);
    this.running = 0;
    this.#held.clear();
    clearInterval(this.#confirming);
  }

  /** @param {boolean} paused */
  pause(paused) {
    if (this.running) this.#send({ paused });
  }

  /** @param {Input} input */
  feed(input) {
    this.inputsSent++;
    this.#send(input);
    if (!("button" in input)) return;
    this.#held[input.down ? "add" : "delete"](input.button);
    clearInterval(this.#confirming);
    if (this.#held.size) this.#keepConfirming(input.at);
  }

  /** Whether the firmware takes this for its saves. @param {string} image @returns {Promise<boolean>} */
  check(image) {
    this.#send({ check: image });
    return new Promise((resolve) => this.#checks.push(resolve));
  }

  /** Each vouches for the time of the one before: after a stall, a release may be queued behind it. @param {number} heldAt */
  #keepConfirming(heldAt) {
    this.#confirming = setInterval(() => {
      this.#send({ heldAt });
      heldAt = performance.now();
    }, CONFIRM_MS);
  }

  #watch() {
    if (!this.running || document.hidden) return;
    if (++this.#unanswered <= MOST_UNANSWERED) return this.#send({ ping: true });
    this.stop();
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#on.hung();
  }

  /** @param {Order} order */
  #send(order) {
    this.#worker ??= this.#hire();
    this.#worker.postMessage(order);
  }

  #hire() {
    const worker = new Worker(new URL("machine.js", import.meta.url), { type: "module" });
    this.#unanswered = -Infinity;
    worker.onerror = this.#on.lost;
    worker.onmessage = (/** @type {MessageEvent<Answer>} */ { data }) => {
      this.#unanswered = 0;
      if ("sound" in data) this.#checks.shift()?.(data.sound);
      else if (!("pong" in data)) this.#on.news(data);
    };
    worker.postMessage({ ping: true });
    return worker;
  }
}
