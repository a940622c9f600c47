// What can be done against a browser's clearing the saves, once there is something to lose.

import { say } from "./view.js";

const ASKED = "nibblebox asked to be kept";
const OFFER =
  "Safari clears your saves after seven days without a visit. To keep them, use Safari's own Share button to " +
  "add this page to the Home Screen or the Dock. It starts afresh there, so take your games along with Saves.";

let done = false;

export function protect() {
  if (done) return;
  done = true;
  try {
    const first = !localStorage.getItem(ASKED);
    localStorage.setItem(ASKED, "yes");
    // Firefox puts the question to the player, so once is enough. Others may come round as the visits add up.
    if (first || !navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
    if (first && isSafariTab()) say("keeping", OFFER);
  } catch {
    // With storage blocked there is nothing to keep, and the page has said so.
  }
}

/** Every browser on an iPhone is Safari inside. */
function isSafariTab() {
  const { userAgent } = navigator;
  const isWebKit = userAgent.includes("AppleWebKit") && !/Chrome|Android|Linux/.test(userAgent);
  return isWebKit && window === top && !matchMedia("(display-mode: standalone)").matches;
}
