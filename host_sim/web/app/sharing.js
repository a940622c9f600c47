// Links, which are the page's address and then #GAME/VALUE. Only the firmware knows what they mean.

import { element, say } from "./view.js";

// Chat programs take these for markup, or at a link's end for the sentence's own.
const UNSAFE = /[!'()*.~]|[-_]$/g;
const STRAY_ENDING = /[!'),.:;?\]]{1,4}$/;

const field = element("link", HTMLInputElement);
const what = element("share-what", HTMLElement);
const status = element("share-status", HTMLElement);
let message = "";

/** @param {string} part */
function encoded(part) {
  return encodeURIComponent(part).replace(UNSAFE, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
}

/** @param {Link | null} link */
export function offer(link) {
  const address = new URL(location.pathname, location.origin);
  if (link) address.hash = [link.game, link.value].filter(Boolean).map(encoded).join("/");
  field.value = address.href;
  message = link?.words ?? "";
  what.textContent = describe(link);
  element("share-opener", HTMLElement).classList.toggle("ready", Boolean(link?.value));
}

/** @param {Link | null} link */
function describe(link) {
  if (!link?.value) return `This link opens ${link?.title ?? document.title}.`;
  if (link.words) return `Send this to a friend: “${link.words}.”`;
  return `${link.title}, ${link.value.replaceAll("-", " ")}. Whoever opens this link gets the same one, from the start.`;
}

/** The link in the address bar, which is then cleared, so that a reload does not follow it again. */
export function take() {
  const [game, ...value] = location.hash.slice(1).replace(STRAY_ENDING, "").split("/");
  if (!location.hash) return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  say("link", "");
  try {
    return { game: decodeURIComponent(game), value: decodeURIComponent(value.join("/")) };
  } catch {
    complain("It has been cut short or garbled.");
    return undefined;
  }
}

/** @param {string} reason */
export function complain(reason) {
  say("link", `That link can't be opened. ${reason}`);
}

let lastScreen = "";
/** The glass has the complaint too, and one OK should do for both. @param {string} screen */
export function noteScreen(screen) {
  if (lastScreen === "notice" && screen !== lastScreen) say("link", "");
  lastScreen = screen;
}

field.onfocus = () => field.select();

element("copy", HTMLButtonElement).onclick = async () => {
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = "Copied.";
  } catch {
    field.focus();
    status.textContent = "The browser won't let the page copy it. It is selected, for you to copy.";
  }
};

const sendButton = element("send", HTMLButtonElement);
sendButton.hidden = !navigator.share;
// It fails if the player backs out.
sendButton.onclick = () => navigator.share({ text: message, url: field.value }).catch(() => {});
