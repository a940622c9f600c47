// The handheld's chip: a worker that runs the firmware, so that no amount of thinking can hold up the page.

import { Inputs } from "./inputs.js";
import { loadMicroPython } from "./micropython.js";
import { Panel } from "./panel.js";

const HEAP_BYTES = 4 << 20;
const SLICE_MS = 12; // of work, between looks at the messages
const [DOZE_AFTER_MS, DOZE_MS] = [1000, 1000];

/** @param {string} name */
async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} is missing from the site`);
  return response;
}

/** Only once: MicroPython keeps tables in globals, where a second copy would free the first one's objects. */
async function load() {
  const [handheld, drive, python] = await Promise.all([
    download("handheld.json").then((response) => /** @type {Promise<Handheld>} */ (response.json())),
    download("drive.bin").then((response) => response.arrayBuffer()),
    loadMicroPython({ heapsize: HEAP_BYTES }),
  ]);
  const folders = new Set(handheld.files.map(([path]) => `/${path.replace(/[^/]*$/, "")}`));
  for (const folder of folders) python.FS.mkdirTree(folder);
  let offset = 0;
  for (const [path, size] of handheld.files) {
    python.FS.writeFile(`/${path}`, new Uint8Array(drive, offset, size));
    offset += size;
  }
  python.runPython("import sys; sys.path.append('/')");
  // Each look-up in a Python module makes a new proxy, so these are looked up once.
  const firmware = python.pyimport("host_sim.web.micropython.browser");
  const { power_on, tick, turn_to, move_button, type_text, follow, leave } = firmware;
  const { set_storing, is_sound, take_wire, take_news } = firmware;
  const wire = python.FS.open("/wire", "r");
  return {
    ...{ handheld, power_on, tick, turn_to, move_button, type_text, follow, leave },
    ...{ set_storing, is_sound, take_news },
    takeWire() {
      const bytes = new Uint8Array(take_wire());
      python.FS.read(wire, bytes, 0, bytes.length, 0);
      return bytes;
    },
  };
}
/** @typedef {Awaited<ReturnType<typeof load>>} Chip */
const loading = load();

/** One run of the firmware, from power-on. */
class Run {
  inputs = new Inputs();
  /** @type {News} */
  #told = {};
  /** @type {{ chip: Chip, panel: Panel } | undefined} */
  #parts;
  #paused = false;
  #over = false;
  #stirredAt = 0;
  #timer = 0;

  /** @param {Start} start */
  constructor({ run, saves, atKeyboard, resume, held }) {
    this.number = run;
    const powerOn = (/** @type {Chip} */ chip) => {
      if (this.#over) return;
      const holdingB = this.inputs.willHold("B") ?? held.includes("B");
      chip.power_on(JSON.stringify(chip.handheld.wiring), saves, holdingB, resume);
      chip.turn_to(atKeyboard);
      this.#parts = { chip, panel: new Panel(chip.handheld.glass) };
      this.wake();
    };
    loading.then(powerOn).catch(this.#fail);
  }

  #fail = (/** @type {unknown} */ error) => {
    this.#over = true;
    postMessage({ run: this.number, failure: String(error) });
  };

  end() {
    this.#over = true;
  }

  /** Once it has dealt with what is waiting, the handheld's time stands still. @param {boolean} paused */
  pause(paused) {
    this.#paused = paused;
    this.wake();
  }

  wake = () => {
    clearTimeout(this.#timer);
    if (this.#over || !this.#parts) return;
    try {
      const wait = this.#work(this.#parts.chip, this.#parts.panel);
      if (this.inputs.stalled || (this.#paused && wait > 0 && !this.inputs.pending)) this.inputs.stopClock();
      else this.#timer = setTimeout(this.wake, wait);
    } catch (error) {
      this.#fail(error);
    }
  };

  /** Returns the milliseconds to wait. @param {Chip} chip @param {Panel} panel */
  #work(chip, panel) {
    const { inputs } = this;
    const began = performance.now();
    let wait = 0;
    do {
      wait = chip.tick(inputs.moveClock());
      const input = wait >= 0 && inputs.take(Boolean(this.#told.holds));
      if (input) deliver(input, chip);
      if (input || (wait > 0 && inputs.hurried)) wait = 0;
    } while (wait === 0 && performance.now() - began < SLICE_MS);

    /** @type {News} */
    const news = JSON.parse(chip.take_news());
    const wire = chip.takeWire();
    if (wire.length) {
      panel.receive(wire);
      news.pixels = panel.pixels;
    }
    if (wait < 0) news.restart = this.#over = true;
    news.busy = !news.holds && (wait === 0 || news.working || inputs.held.size > 0);
    news.busy ||= inputs.pending;
    news.inputsHeard = inputs.taken;
    if (news.busy || news.working || inputs.held.size || "tone" in news) this.#stirredAt = inputs.clock;
    this.#tell(news);
    // At rest the firmware only looks for a press, and a press wakes us anyway.
    return inputs.clock - this.#stirredAt > DOZE_AFTER_MS && !this.#told.tone ? DOZE_MS : wait;
  }

  /** @param {News} news */
  #tell(news) {
    const { pixels, complaint, saves, ...state } = news;
    const told = { ...this.#told, ...state };
    if (pixels || complaint || saves || JSON.stringify(told) !== JSON.stringify(this.#told)) {
      postMessage({ ...news, run: this.number });
    }
    this.#told = told;
  }
}

/** @param {Input} input @param {Chip} chip */
function deliver(input, chip) {
  if ("atKeyboard" in input) chip.turn_to(input.atKeyboard);
  if ("button" in input) chip.move_button(input.button, input.down);
  else if ("text" in input) chip.type_text(input.text);
  else if ("game" in input) chip.follow(input.game, input.value);
  else if ("storing" in input) chip.set_storing(input.storing);
  else chip.leave();
}

/** @type {Run | undefined} */
let run;

addEventListener("message", (/** @type {MessageEvent<Order>} */ { data: order }) => {
  if ("ping" in order) {
    postMessage({ pong: true });
  } else if ("check" in order) {
    loading.then((chip) => postMessage({ sound: chip.is_sound(order.check) }));
  } else if ("run" in order) {
    run?.end();
    run = new Run(order);
  } else if ("paused" in order) {
    run?.pause(order.paused);
  } else if ("heldAt" in order) {
    if (run?.inputs.confirm(order.heldAt)) run.wake();
  } else {
    run?.inputs.add(order);
    run?.wake();
  }
});
