// What the page shows: the glass, and the words around it. Words are only ever set as text.

// A whole scale that would use less of the room gives way to a fractional one, which a dense display hides well.
const [LEAST_FILL, LEAST_FILL_IF_DENSE] = [0.7, 0.9];
const CUE_MS = 1800;
const DIMMEST = 0.3;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page lacks #${id}`);
}

export const glass = element("glass", HTMLCanvasElement);
const room = element("room", HTMLElement);
const cover = element("cover", HTMLElement);
const notice = element("notice", HTMLElement);

/** Each of the glass's pixels covers a whole number of the display's, where that is not too wasteful. */
function fit() {
  const most = devicePixelRatio * Math.min(room.clientWidth / glass.width, room.clientHeight / glass.height);
  const leastFill = devicePixelRatio >= 2 ? LEAST_FILL_IF_DENSE : LEAST_FILL;
  const scale = (Math.floor(most) >= leastFill * most ? Math.floor(most) : most) / devicePixelRatio;
  glass.style.width = `${glass.width * scale}px`;
  glass.style.height = `${glass.height * scale}px`;
}
new ResizeObserver(fit).observe(room);
addEventListener("resize", fit);

/** @param {News} news */
export function show({ pixels, light, screen, holds, busy }) {
  if (pixels) glass.getContext("2d")?.putImageData(new ImageData(pixels, glass.width), 0, 0);
  if (light !== undefined) {
    glass.style.opacity = String(light && DIMMEST + (1 - DIMMEST) * light);
    if (light) coverGlass("");
  }
  if (screen !== undefined) {
    glass.dataset.screen = screen;
    glass.ariaLabel = `The handheld's screen: ${screen.replace(/[._]/g, " ")}`;
  }
  if (holds !== undefined) document.body.classList.toggle("acting", holds);
  if (busy !== undefined) glass.ariaBusy = String(busy);
}

/** @typedef {{ label: string, act(): void }} Remedy */

/** @param {string} words None, to uncover it. @param {Remedy} [remedy] */
export function coverGlass(words, remedy) {
  const button = element("remedy", HTMLButtonElement);
  cover.hidden = !words;
  element("cover-words", HTMLElement).textContent = words;
  button.hidden = !remedy;
  if (!remedy) return;
  button.textContent = remedy.label;
  button.onclick = () => remedy.act();
  button.focus();
}

/** What has yet to be dismissed, by topic. The last of them shows. @type {Map<string, string>} */
const notices = new Map();

/** @param {string} topic @param {string} words None, to take that topic's away. */
export function say(topic, words) {
  notices.delete(topic);
  if (words) notices.set(topic, words);
  element("notice-words", HTMLElement).textContent = [...notices.values()].at(-1) ?? "";
  notice.classList.toggle("empty", !notices.size);
}
element("notice-close", HTMLButtonElement).onclick = () => say([...notices.keys()].at(-1) ?? "", "");

let cueTimer = 0;
glass.addEventListener("pointerdown", () => {
  document.body.classList.add("cued");
  clearTimeout(cueTimer);
  cueTimer = setTimeout(() => document.body.classList.remove("cued"), CUE_MS);
});

/** @param {() => unknown} prepare Called as each opens. */
export function offerDialogs(prepare) {
  for (const opener of document.querySelectorAll("[data-opens]")) {
    if (!(opener instanceof HTMLElement)) continue;
    const dialog = element(opener.dataset.opens ?? "", HTMLDialogElement);
    opener.onclick = () => {
      prepare();
      opener.blur(); // or it would have the focus again afterwards, and take Enter from the game
      for (const status of dialog.querySelectorAll("[role=status]")) status.textContent = "";
      dialog.showModal();
      dialog.scrollTop = 0;
    };
    dialog.onclick = ({ target }) => {
      if (target === dialog) dialog.close(); // on the backdrop
    };
  }
}
