// What the page and its worker say to each other.

type Glass = { width: number; height: number; madctl: number; left: number; top: number };

/** handheld.json, which site.py writes. `files` has each one's path and size, in drive.bin's order. */
type Handheld = { glass: Glass; wiring: object; files: [string, number][] };

/** `at` is by the page's clock. */
type Press = ({ button: string; down: boolean; at: number } | { text: string }) & { atKeyboard: boolean };

/** These reach the firmware in order. */
type Input = Press | { game: string; value: string } | { storing: boolean } | { leave: true };

/** `run` numbers each start, so that late news from the last one can be told apart. */
type Start = { run: number; saves: string; atKeyboard: boolean; resume: boolean; held: string[] };

/** `heldAt` is a time at which the buttons were still as the worker has been told. */
type Order = Start | Input | { paused: boolean } | { heldAt: number } | { ping: true } | { check: string };

/** What Share leads to. With no value, it is the game itself. */
type Link = { game: string; title: string; value: string; words: string };

/** Saves are in hexadecimal, and come only when they have changed, as do pixels, light and tone. */
type News = {
  run?: number;
  pixels?: Uint8ClampedArray<ArrayBuffer>;
  light?: number;
  tone?: number;
  saves?: string;
  saved?: boolean;
  played?: boolean;
  screen?: string;
  holds?: boolean;
  link?: Link | null;
  working?: boolean;
  busy?: boolean;
  inputsHeard?: number;
  complaint?: string;
  restart?: boolean;
  failure?: string;
};

/** `sound` answers a check. Any answer at all will do for a ping. */
type Answer = News | { sound: boolean } | { pong: true };

/** micropython/browser.py */
type Firmware = {
  power_on(wiring: string, saves: string, holdingB: boolean, resume: boolean): void;
  tick(ms: number): number;
  turn_to(keyboard: boolean): void;
  move_button(button: string, down: boolean): void;
  type_text(text: string): void;
  follow(game: string, value: string): void;
  set_storing(works: boolean): void;
  leave(): void;
  is_sound(saves: string): boolean;
  take_wire(): number;
  take_news(): string;
};

declare module "*/micropython.js" {
  export function loadMicroPython(options: { heapsize: number }): Promise<{
    FS: {
      mkdirTree(path: string): void;
      writeFile(path: string, data: Uint8Array): void;
      open(path: string, mode: string): object;
      read(file: object, into: Uint8Array, offset: number, size: number, position: number): number;
    };
    runPython(code: string): void;
    pyimport(name: string): Firmware;
  }>;
}
