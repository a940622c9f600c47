// The handheld's chip: a worker that runs the firmware, so that no amount of thinking can hold up the page.

import { fromHex } from "./hex.js";
import { loadMicroPython } from "./micropython.js";
import { Panel } from "./panel.js";

const HEAP_BYTES = 4 << 20;
const SLICE_MS = 12; // of work, between looks at the messages
// Any closer than these, and the firmware would take two presses for chatter,
// or Esc and a letter for an escape sequence.
const [GAP_MS, GAP_AFTER_ESC_MS] = [30, 45];
const MOST_WAITING = 4; // With more, the clock runs ahead, so that the handheld never falls behind.
const [DOZE_AFTER_MS, DOZE_MS] = [1000, 1000];

/** @param {string} name */
async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} is missing from the site`);
  return response;
}

// Fetched once: a later start may come when the site has a newer version, and no longer has these.
const parts = Promise.all([
  download("handheld.json").then((response) => /** @type {Promise<Handheld>} */ (response.json())),
  download("drive.bin").then((response) => response.arrayBuffer()),
  download("micropython.wasm").then((response) => response.arrayBuffer()),
]);

/** @param {string} saves */
async function powerOn(saves) {
  const [handheld, drive, wasm] = await parts;
  const url = URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }));
  const python = await loadMicroPython({ url, heapsize: HEAP_BYTES });
  URL.revokeObjectURL(url);
  const folders = new Set(handheld.drive.map(([path]) => `/${path.replace(/[^/]*$/, "")}`));
  for (const folder of folders) python.FS.mkdirTree(folder);
  let offset = 0;
  for (const [path, size] of handheld.drive) {
    python.FS.writeFile(`/${path}`, new Uint8Array(drive, offset, size));
    offset += size;
  }
  python.runPython("import sys; sys.path.append('/')");
  // Each look-up in a Python module makes a new proxy, so these are looked up once.
  const { power_on, set_clock, tick, move_button, type_text, follow, take_wire, take_news } =
    python.pyimport("host_sim.web.micropython.browser");
  power_on(JSON.stringify(handheld.wiring), saves);
  const firmware = { power_on, set_clock, tick, move_button, type_text, follow, take_wire, take_news };
  return { firmware, panel: new Panel(handheld.glass) };
}

/** One run of the firmware, from power-on. */
class Run {
  /** @param {number} number @param {string} saves */
  constructor(number, saves) {
    this.number = number;
    /** @type {Input[]} */
    this.waiting = [];
    this.held = new Set();
    /** @type {News} */
    this.told = {};
    this.paused = false;
    this.inputsHeard = 0;
    this.clock = this.nextInputAt = this.stirredAt = this.timer = 0;
    this.lookedAt = performance.now();
    powerOn(saves).then((chip) => {
      this.chip = chip;
      this.wake();
    }, this.fail);
  }

  fail = (/** @type {unknown} */ error) => {
    this.paused = true;
    postMessage({ run: this.number, failure: String(error) });
  };

  /** The handheld's time stands still during a pause. @param {boolean} paused */
  pause(paused) {
    if (this.paused) this.lookedAt = performance.now();
    this.paused = paused;
    this.wake();
  }

  wake = () => {
    clearTimeout(this.timer);
    if (this.paused || !this.chip) return;
    try {
      this.timer = setTimeout(this.wake, this.#work(this.chip.firmware, this.chip.panel));
    } catch (error) {
      this.fail(error);
    }
  };

  /** Returns the milliseconds to wait. @param {Firmware} firmware @param {Panel} panel */
  #work(firmware, panel) {
    const began = performance.now();
    let wait = 0;
    do {
      this.#advance(firmware);
      wait = firmware.tick();
    } while (wait === 0 && performance.now() - began < SLICE_MS);

    /** @type {News} */
    const news = JSON.parse(firmware.take_news());
    const wire = firmware.take_wire();
    if (wire) {
      panel.receive(fromHex(wire));
      news.pixels = panel.pixels;
    }
    if (wait < 0) news.restart = this.paused = true;
    const pressing = this.waiting.length + this.held.size > 0 || this.clock < this.nextInputAt;
    news.busy = wait === 0 || pressing || news.working;
    news.inputsHeard = this.inputsHeard;
    if (news.busy || "tone" in news) this.stirredAt = this.clock;
    this.#tell(news);
    // At rest the firmware only looks for a press, and a press wakes us anyway.
    return this.clock - this.stirredAt > DOZE_AFTER_MS && !this.told.tone ? DOZE_MS : wait;
  }

  /** Moves the clock on, and passes on an input if one is due. @param {Firmware} firmware */
  #advance(firmware) {
    const now = performance.now();
    this.clock += now - this.lookedAt;
    this.lookedAt = now;
    if (this.waiting.length > MOST_WAITING) this.clock = Math.max(this.clock, this.nextInputAt);
    firmware.set_clock(this.clock);
    const input = this.clock >= this.nextInputAt && this.waiting.shift();
    if (!input) return;
    this.inputsHeard++;
    this.nextInputAt = this.clock + ("text" in input && input.text === "\x1b" ? GAP_AFTER_ESC_MS : GAP_MS);
    if ("button" in input) {
      this.held[input.down ? "add" : "delete"](input.button);
      firmware.move_button(input.button, input.down);
    } else if ("text" in input) {
      firmware.type_text(input.text);
    } else {
      firmware.follow(input.game, input.value);
    }
  }

  /** @param {News} news */
  #tell(news) {
    const { pixels, complaint, ...state } = news;
    const told = { ...this.told, ...state };
    if (pixels || complaint || JSON.stringify(told) !== JSON.stringify(this.told)) {
      postMessage({ ...news, run: this.number });
    }
    this.told = told;
  }
}

/** @type {Run | undefined} */
let run;

addEventListener("message", (/** @type {MessageEvent<Order>} */ { data: order }) => {
  if ("run" in order) {
    run?.pause(true);
    run = new Run(order.run, order.saves);
  } else if ("paused" in order) {
    run?.pause(order.paused);
  } else {
    run?.waiting.push(order);
    run?.wake();
  }
});
