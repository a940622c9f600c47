// Joins the parts of the page to the handheld.

import * as controls from "./controls.js";
import "./gamepads.js";
import { Handheld } from "./handheld.js";
import * as keeping from "./keeping.js";
import "./keyboard.js";
import * as saveFiles from "./save-files.js";
import { Saves } from "./saves.js";
import * as sharing from "./sharing.js";
import * as speaker from "./speaker.js";
import * as tabs from "./tabs.js";
import "./thumbs.js";
import * as view from "./view.js";

const OVERTAKEN = "You are playing in another tab. This one waits, so that neither spoils the other's saves.";
const HUNG = "The game was stopped: it had not answered for ten seconds, so it may be in an endless loop.";
const RELOAD = { label: "Try again", act: () => location.reload() };

// One thing at a time, so that the glass never shows a move that has yet to be kept.
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @template T @param {() => Promise<T>} job */
function inTurn(job) {
  const done = queue.then(job);
  queue = done.catch(reportError);
  return done;
}

/** Called once the firmware has heard every input so far, and what it saved is stored. @type {(() => void)[]} */
const whenHeard = [];

const handheld = new Handheld({
  news(news) {
    if (news.tone !== undefined && news.run === handheld.running && !document.hidden) speaker.play(news.tone);
    inTurn(() => hear(news));
  },
  hung: () => stop(HUNG, { label: "Leave the game", act: () => load(false) }),
  lost: () => stop("Nibblebox could not be loaded.", RELOAD),
});

const saves = new Saves(Number(document.body.dataset.savesSize), {
  overtaken: giveWay,
  storing(works) {
    saveFiles.showStoring(works);
    feed({ storing: works });
  },
});

/** @param {Input} input */
function feed(input) {
  if (!handheld.running) return;
  view.show({ busy: true });
  handheld.feed(input);
}

/** @param {boolean} resume If not, the game that was on the screen stays closed. */
function start(resume = true) {
  const [{ atKeyboard }, held] = [controls.player, controls.held()];
  view.show({ busy: true });
  speaker.play(0);
  handheld.start({ saves: saves.image, atKeyboard, resume, held });
  handheld.pause(document.hidden);
  if (!saves.storing) feed({ storing: false });
  for (const button of held) feed({ button, down: true, at: performance.now(), atKeyboard });
  followLink();
}

/** @param {string} words @param {view.Remedy} remedy */
function stop(words, remedy) {
  handheld.stop();
  speaker.play(0);
  view.show({ busy: false });
  view.coverGlass(words, remedy);
  for (const done of whenHeard.splice(0)) done();
}

function giveWay() {
  stop(OVERTAKEN, { label: "Play here", act: load });
}

let loading = false;
async function load(resume = true) {
  if (loading) return;
  loading = true;
  view.show({ busy: true });
  tabs.endTurn();
  await tabs.takeTurn(() => leave().then(giveWay));
  await inTurn(() => saves.load().then(() => start(resume)));
  loading = false;
}

/** Every way of leaving comes here. The firmware pauses a game that is under way, and saves all that it has. */
async function leave() {
  controls.letGo();
  if (!handheld.running) return;
  feed({ leave: true });
  await new Promise((resolve) => whenHeard.push(() => resolve(undefined)));
  if (!saves.storing) await inTurn(() => saves.keep(saves.image)); // The browser may have room again.
}

function followLink() {
  const link = handheld.running && sharing.take();
  if (!link) return;
  leave();
  feed(link);
}

/** @param {News} news */
async function hear(news) {
  if (news.saves && news.run === handheld.running) {
    const wasStoring = saves.storing;
    await saves.keep(news.saves);
    // What it has drawn since may say "saved". A restart comes back to the same place, and shows none of that.
    if (wasStoring && !saves.storing && news.run === handheld.running) start();
  }
  if (news.run !== handheld.running) return;
  const heardAll = news.inputsHeard === handheld.inputsSent;
  view.show({ ...news, busy: news.busy || !heardAll });
  if (news.holds !== undefined) controls.player.holdsMatter = news.holds;
  if (news.saved !== undefined) saveFiles.showSaved(news.saved);
  if (news.played && !news.working && saves.storing) keeping.protect();
  if (news.link !== undefined) sharing.offer(news.link);
  if (news.screen) sharing.noteScreen(news.screen);
  if (news.complaint) sharing.complain(news.complaint);
  if (heardAll) for (const done of whenHeard.splice(0)) done();
  if (news.pixels) keepForOffline();
  if (news.failure) stop(`Nibblebox has stopped. ${news.failure}`, RELOAD);
  if (news.restart) start();
}

let keptForOffline = false;
/** Not before the firmware is up, which comes first. */
async function keepForOffline() {
  if (keptForOffline) return;
  keptForOffline = true;
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {
    // A plain http: site, or a sandboxed frame, can't be played offline.
  }
}

controls.listen((press) => {
  feed(press);
  if (navigator.userActivation?.hasBeenActive !== false) speaker.allow();
});
saveFiles.offer(
  saves,
  (image) => handheld.check(image),
  (image) =>
    inTurn(async () => {
      const worthKeeping = saves.image !== image && saves.image !== saves.blank;
      const kept = await saves.keep(image, worthKeeping ? saves.image : saves.earlier);
      if (kept) start();
      return kept;
    }),
);
view.offerDialogs(leave);
addEventListener("hashchange", () => (handheld.running ? followLink() : load()));
// A page that is closing gets no more news, so `beforeunload`, the earliest warning, is the best chance.
for (const type of ["blur", "beforeunload", "pagehide"]) addEventListener(type, () => void leave());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) leave();
  speaker.play(0);
  handheld.pause(document.hidden);
});

sharing.offer(null);
load();
