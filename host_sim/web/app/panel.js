// The panel's controller, as far as the commands that the ST7789, ST7735 and ILI9341 share.
// The firmware takes mirroring, inversion and colour order from the board's file, as `glass` does,
// so those come out right by themselves.

const [COLUMNS, ROWS, PIXELS, MADCTL] = [0x2a, 0x2b, 0x2c, 0x36];
const SWAP_AXES = 0x20;
const WRITE_HEADER = 5;

export class Panel {
  /** @param {Glass} glass */
  constructor(glass) {
    this.glass = glass;
    this.pixels = new Uint8ClampedArray(4 * glass.width * glass.height).fill(255);
    this.command = 0;
    /** What has come since the command, or of the pixel in hand. @type {number[]} */
    this.received = [];
    this.columns = this.rows = { first: 0, last: 0 };
    this.column = this.row = 0;
    this.swapped = false;
  }

  /** @param {Uint8Array} wire For each write: whether it is data, its length, and its bytes. */
  receive(wire) {
    const numbers = new DataView(wire.buffer);
    for (let at = 0; at < wire.length; ) {
      const isData = wire[at];
      const end = at + WRITE_HEADER + numbers.getUint32(at + 1);
      const bytes = wire.subarray(at + WRITE_HEADER, end);
      if (!isData) for (const command of bytes) this.#begin(command);
      else if (this.command === PIXELS) this.#paint(bytes);
      else for (const byte of bytes) this.#set(byte);
      at = end;
    }
  }

  /** @param {number} command */
  #begin(command) {
    this.command = command;
    this.received = [];
    this.column = this.columns.first;
    this.row = this.rows.first;
  }

  /** @param {number} byte */
  #set(byte) {
    const { command, received } = this;
    const count = received.push(byte);
    if ((command === COLUMNS || command === ROWS) && count === 4) {
      const span = { first: (received[0] << 8) | received[1], last: (received[2] << 8) | byte };
      this[command === COLUMNS ? "columns" : "rows"] = span;
    } else if (command === MADCTL) {
      this.swapped = Boolean((byte ^ this.glass.madctl) & SWAP_AXES);
    }
  }

  /** A write may end in the middle of a pixel. @param {Uint8Array} bytes */
  #paint(bytes) {
    let high = this.received.pop();
    for (let at = 0; at < bytes.length; at++) {
      if (high === undefined) {
        high = bytes[at];
      } else {
        this.#store((high << 8) | bytes[at]);
        high = undefined;
      }
    }
    if (high !== undefined) this.received.push(high);
  }

  /** @param {number} rgb565 */
  #store(rgb565) {
    const { glass, pixels } = this;
    const x = (this.swapped ? this.row : this.column) - glass.left;
    const y = (this.swapped ? this.column : this.row) - glass.top;
    if (x >= 0 && x < glass.width && y >= 0 && y < glass.height) {
      const at = 4 * (y * glass.width + x);
      pixels[at] = (rgb565 >> 8) & 0xf8;
      pixels[at + 1] = (rgb565 >> 3) & 0xfc;
      pixels[at + 2] = (rgb565 << 3) & 0xf8;
    }
    if (this.column++ === this.columns.last) {
      this.column = this.columns.first;
      if (this.row++ === this.rows.last) this.row = this.rows.first;
    }
  }
}
