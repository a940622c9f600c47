// The handheld's flash, kept in the browser. An image of it is in hexadecimal.

import { fromHex, toHex } from "./hex.js";

const DATABASE = "nibblebox";
const STORE = "saves";

/** @typedef {{ image: string, earlier?: string }} Kept `earlier` is what an opened file replaced. */

/**
 * Reads a record, and writes what `change` makes of it, if anything. No other tab can come in between.
 * @param {string} key
 * @param {(kept: Kept | undefined) => Kept | undefined} change
 * @returns {Promise<void>}
 */
function transact(key, change) {
  return new Promise((resolve, reject) => {
    // Opened each time, since a phone may close the connection while the page is in the background.
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error);
      const store = transaction.objectStore(STORE);
      const reading = store.get(key);
      reading.onsuccess = () => {
        const changed = change(reading.result);
        if (changed) store.put(changed, key);
      };
      opening.result.close();
    };
  });
}

export class Saves {
  /** Each folder of a site has saves of its own. */
  #key = new URL(".", location.href).pathname;
  #tabs = new BroadcastChannel(`${DATABASE} ${this.#key}`);
  #stored; // the image that the browser held when this tab last looked
  #on;
  earlier = "";
  storing = true;

  /**
   * @param {number} size
   * @param {{ overtaken(): void, storing(works: boolean): void }} on
   */
  constructor(size, on) {
    this.blank = this.image = this.#stored = "ff".repeat(size);
    this.#on = on;
    this.#tabs.onmessage = ({ data }) => data === this.#stored || this.#giveWayTo(data);
  }

  async load() {
    await this.#attempt((kept) => {
      this.image = this.#stored = kept?.image ?? this.blank;
      this.earlier = kept?.earlier ?? "";
      return kept ?? { image: this.blank }; // A browser that reads but won't write is found out before play.
    });
  }

  /** False if another tab has saved since this one looked: then nothing is written. @param {string} image */
  async keep(image, earlier = this.earlier) {
    let newer = "";
    const stored = await this.#attempt((kept) => {
      if (kept && kept.image !== this.#stored) newer = kept.image;
      return newer ? undefined : { image, earlier };
    });
    if (newer) {
      this.#giveWayTo(newer);
      return false;
    }
    this.image = image;
    this.earlier = earlier;
    if (stored) {
      this.#stored = image;
      this.#tabs.postMessage(image);
    }
    return true;
  }

  /**
   * Throws an Error, in a player's words, for a file that `saves restore` would refuse.
   * @param {File} file
   * @param {(image: string) => Promise<boolean>} isSound
   */
  async read(file, isSound) {
    const size = this.blank.length / 2;
    if (file.size !== size) {
      const [wanted, found] = [size, file.size].map((bytes) => bytes.toLocaleString("en"));
      throw new Error(`${file.name} is not a save file, which has exactly ${wanted} bytes: it has ${found}.`);
    }
    const image = toHex(new Uint8Array(await file.arrayBuffer()));
    if (!(await isSound(image))) {
      throw new Error(
        `${file.name} is not a save file: it is the right size, but Nibblebox did not write it.`,
      );
    }
    return image;
  }

  asFile() {
    return new Blob([fromHex(this.image)]);
  }

  /** Until load(), this tab can still download the saves, but not change them. @param {string} newer */
  #giveWayTo(newer) {
    this.image = newer;
    this.#on.overtaken();
  }

  /** @param {Parameters<typeof transact>[1]} change */
  async #attempt(change) {
    const works = await transact(this.#key, change).then(
      () => true,
      () => false,
    );
    if (works !== this.storing) this.#on.storing(works);
    this.storing = works;
    return works;
  }
}
