// node chip.cjs RP2040JS_FOLDER
// One RP2040 at 125 MHz, which runs only when chip.py says. Each line in is a call, and each line out its answer.
const readline = require("node:readline");
const { ConsoleLogger, GPIOPinState, LogLevel, Simulator, USBCDC } = require(process.argv[2]);

const CYCLE = 8; // the clock counts nanoseconds
const [ROM_END, ROM_TABLE, FLASH_ADDRESS, FLASH_BYTES] = [0x4000, 0x14, 0x10000000, 0x200000];
const [BOOTSEL, VSYS_CHANNEL, FUNCTION_PWM] = [1, 3, 4];
const [USB_MAIN_CTRL, USB_ENABLED] = [0x40, 1];
const [DMA_START_SEVERAL, DMA_BUSY, DMA_READS_ON] = [0x430, 1 << 24, 1 << 4];
const SPI_DATA_REGISTERS = [0x4003c008, 0x40040008];

const { rp2040: chip, clock } = new Simulator();
const { core } = chip;
const timeUp = clock.createAlarm(() => (running = false));
let running = false;
let panelPins, serial, romRoutines;
let untyped = [];
let writesToCut = 0;
let stopsAtPrint = false;
// What has happened since the last answer.
let [printed, wire, writes] = [[], [], []];

const isLow = (pin) => chip.gpio[pin].value === GPIOPinState.Low;
const base64 = (bytes) => Buffer.from(bytes).toString("base64");

// The panel's wire

/** Data that follows data joins it. A command stands alone, since its time matters. */
function sendToPanel(bytes, at) {
  if (panelPins.CS !== undefined && !isLow(panelPins.CS)) return;
  const kind = isLow(panelPins.DC) ? "command" : "data";
  if (kind === "command" || wire.at(-1)?.kind !== kind) wire.push({ kind, parts: [] });
  wire.at(-1).at = at;
  wire.at(-1).parts.push(bytes);
}

function connectPanel() {
  const bus = (panelPins.SCK >> 3) & 1; // The two SPI blocks take turns at the pins, eight at a time.
  const spi = chip.spi[bus];
  const nanoseconds = (bytes) => (8e9 * bytes) / spi.clockFrequency;

  // Completed at once, a byte would take no time and would overrun the receiving FIFO.
  const byteSent = clock.createAlarm(() => spi.completeTransmit(0));
  spi.onTransmit = (byte) => {
    sendToPanel(Uint8Array.of(byte), clock.nanos);
    byteSent.schedule(nanoseconds(1));
  };

  // CircuitPython starts a long write by triggering two DMA channels, one each way, and spins until both end.
  // Following that byte by byte would double the running time, so the bytes go as a block and the core sleeps.
  const writeDma = chip.dma.writeUint32.bind(chip.dma);
  chip.dma.writeUint32 = (offset, value) => {
    const channels = offset === DMA_START_SEVERAL ? chip.dma.channels.filter((c) => (value >> c.index) & 1) : [];
    const out = channels.find((c) => c.writeAddr === SPI_DATA_REGISTERS[bus] && c.ctrl & DMA_READS_ON);
    if (!out) return writeDma(offset, value);
    const block = new Uint8Array(out.transCountReload).map((_, at) => chip.readUint8(out.readAddr + at));
    const blockSent = clock.createAlarm(() => {
      sendToPanel(block, clock.nanos);
      for (const channel of channels) channel.abort();
      core.waiting = false;
    });
    for (const channel of channels) channel.ctrl |= DMA_BUSY;
    blockSent.schedule(nanoseconds(block.length));
    core.waiting = true;
  };

  chip.gpio[panelPins.RESET]?.addListener((level, before) => {
    if ([level, before].includes(GPIOPinState.Low)) wire.push({ kind: "reset", at: clock.nanos, parts: [] });
  });
}

/** The share of the time for which a pin is driven high. */
function duty(pin) {
  if (chip.gpio[pin].functionSelect !== FUNCTION_PWM) return Number(chip.gpio[pin].value === GPIOPinState.High);
  const { cc, top } = chip.pwm.channels[(pin >> 1) & 7];
  return Math.min(1, ((cc >>> (16 * (pin & 1))) & 0xffff) / (top + 1));
}

// The flash chip

/** Notes an erase or a program. False if the power goes half-way through it. */
function completes(kind, address, length) {
  const isCut = --writesToCut === 0;
  writes.push({ kind, address, length, isCut });
  if (isCut) running = false;
  return !isCut;
}

/** rp2040js has no flash chip, so the boot ROM's routines for one are replaced. Its table has two letters for each. */
function flashRoutines() {
  const byLetters = {
    RE: ([start, length]) => {
      // A sector's bits rise together, so an erase that is cut short spoils all of it.
      const whole = completes("erase", start, length);
      for (let at = 0; at < length; at++) chip.flash[start + at] |= whole ? 0xff : at * 37 + 11;
    },
    RP: ([start, source, length]) => {
      const done = completes("program", start, length) ? length : length / 2;
      for (let at = 0; at < done; at++) chip.flash[start + at] &= chip.readUint8(source + at);
    },
  };
  for (const letters of ["IF", "EX", "FC", "CX"]) byLetters[letters] = () => {};
  const byAddress = new Array(ROM_END);
  for (let entry = chip.readUint16(ROM_TABLE); chip.readUint16(entry); entry += 4) {
    const letters = String.fromCharCode(chip.readUint8(entry), chip.readUint8(entry + 1));
    byAddress[chip.readUint16(entry + 2) & ~1] = byLetters[letters];
  }
  return byAddress;
}

// The core

function execute() {
  while (running) {
    if (core.waiting) {
      // On silicon WFI ends when an interrupt is pending, masked or not. rp2040js would sleep on.
      if (core.pendingInterrupts & core.enabledInterrupts) core.waiting = false;
      else clock.tick(clock.nanosToNextAlarm);
    } else if (core.PC < ROM_END && romRoutines[core.PC]) {
      romRoutines[core.PC](core.registers);
      core.PC = core.LR & ~1;
    } else {
      clock.tick(CYCLE * core.executeInstruction());
    }
  }
}

const calls = {
  powerOn({ rom, flash, pins, vsys, plugged }) {
    chip.logger = new ConsoleLogger(LogLevel.Error);
    chip.loadBootrom(Uint32Array.from(rom));
    chip.flash.set(Buffer.from(flash, "base64"));
    core.PC = FLASH_ADDRESS;
    romRoutines = flashRoutines();
    panelPins = pins;
    connectPanel();
    Object.defineProperty(chip.qspi[BOOTSEL], "inputValue", { value: true }); // not pressed
    chip.adc.channelValues[VSYS_CHANNEL] = vsys;
    // Following every edge of a PWM signal would be slow, and duty() needs none.
    for (const { alarmA, alarmB, alarmBottom } of chip.pwm.channels) {
      alarmA.enable = alarmB.enable = alarmBottom.enable = false;
    }
    if (plugged) {
      serial = new USBCDC(chip.usbCtrl);
      serial.onSerialData = (bytes) => {
        printed.push(...bytes);
        if (stopsAtPrint) running = false;
      };
    }
  },

  run({ skip, duration, untilPrint, levels, typed, cutIn }) {
    for (const [pin, level] of levels) chip.gpio[pin].setInputValue(level);
    untyped = untyped.concat(typed);
    while (untyped.length && serial?.initialized && !serial.txFIFO.full) serial.sendSerialByte(untyped.shift());
    [running, stopsAtPrint, writesToCut] = [true, untilPrint, cutIn];
    if (skip) clock.tick(skip);
    timeUp.schedule(duration);
    execute();
    const answer = {
      now: clock.nanos,
      usbIsOn: Boolean(chip.usbCtrl.readUint32(USB_MAIN_CTRL) & USB_ENABLED),
      backlight: panelPins.BACKLIGHT === undefined ? 1 : duty(panelPins.BACKLIGHT),
      printed: base64(printed),
      wire: wire.map(({ kind, at, parts }) => [kind, at, base64(Buffer.concat(parts))]),
      writes,
    };
    [printed, wire, writes] = [[], [], []];
    return answer;
  },

  flash: () => base64(chip.flash.subarray(0, FLASH_BYTES)),
};

console.log = console.info = console.warn; // The logger must keep off the answers.
const lines = readline.createInterface({ input: process.stdin });
lines.on("line", (line) => {
  const [name, options] = JSON.parse(line);
  process.stdout.write(`${JSON.stringify(calls[name](options) ?? null)}\n`);
});
lines.on("close", () => process.exit());
