// The Saves dialog: the flash as a file, out and in.

import { element, say } from "./view.js";

const NOT_STORING = "This browser won't store anything, so your games last only until the page closes.";
const BEHIND = "Your latest moves are not saved.";
const KEPT = "Every move is kept in this browser.";

const opener = element("saves-opener", HTMLElement);
const standing = element("saves-standing", HTMLElement);
const status = element("saves-status", HTMLElement);
const chooser = element("file", HTMLInputElement);
const replaceButton = element("replace", HTMLButtonElement);
const backButton = element("go-back", HTMLButtonElement);

let [storing, saved] = [true, true];

/** Whether the browser takes what the firmware saves. @param {boolean} works */
export function showStoring(works) {
  storing = works;
  say("storing", works ? "" : `${NOT_STORING} Saves can download them.`);
  opener.classList.toggle("failing", !works);
  opener.textContent = works ? "Saves" : "Saves: off";
  showSaved(saved);
}

/** Whether the firmware has saved all that it has. @param {boolean} all */
export function showSaved(all) {
  saved = all;
  const words = storing ? (saved ? KEPT : BEHIND) : NOT_STORING;
  if (standing.textContent !== words) standing.textContent = words;
}

/**
 * @param {import("./saves.js").Saves} saves
 * @param {(image: string) => Promise<boolean>} isSound
 * @param {(image: string) => Promise<boolean>} restartWith
 */
export function offer(saves, isSound, restartWith) {
  /** @param {string} words @param {() => void} [replace] */
  function tell(words, replace) {
    status.textContent = words;
    replaceButton.hidden = !replace;
    replaceButton.onclick = replace ?? null;
    backButton.hidden = !saves.earlier || Boolean(replace);
  }

  /** @param {string} image @param {string} words */
  async function adopt(image, words) {
    tell((await restartWith(image)) ? words : "Another tab has the saves, so nothing was changed.");
  }

  opener.addEventListener("click", () => tell(""));
  element("open", HTMLButtonElement).onclick = () => chooser.click();
  backButton.onclick = () => adopt(saves.earlier, "The earlier saves are back. The same button undoes this.");

  element("download", HTMLButtonElement).onclick = () => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(saves.asFile());
    link.download = "nibblebox-saves.bin";
    link.click();
  };

  chooser.onchange = async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    try {
      const image = await saves.read(file, isSound);
      const open = () => adopt(image, `Opened ${file.name}.`);
      if (saves.image === saves.blank || saves.image === image) await open();
      else tell(`Replace the games, settings and statistics here with those in ${file.name}?`, open);
    } catch (error) {
      tell(`${error instanceof Error ? error.message : error} Nothing was changed.`);
    }
    chooser.value = "";
  };
}
