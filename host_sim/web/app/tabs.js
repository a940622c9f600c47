// One tab plays at a time. A newcomer knocks, and waits until the one that is playing has stored its game.

const NAME = `nibblebox playing ${new URL(".", location.href).pathname}`;
const PATIENCE_MS = 3000; // A phone may have frozen the other tab, which stored its game as it was hidden.

const door = new BroadcastChannel(NAME);

/** Resolves when it is this tab's turn. @param {() => Promise<unknown>} handOver Called when it is another's. */
export async function takeTurn(handOver) {
  // One that opens in the background must not stop the game in front.
  while (document.hidden)
    await new Promise((seen) => document.addEventListener("visibilitychange", seen, { once: true }));
  door.onmessage = null;
  door.postMessage("knock");
  const release = await lock({ signal: AbortSignal.timeout(PATIENCE_MS) })
    .catch(() => lock({ steal: true }))
    .catch(() => () => {}); // There are no locks on a plain http: site. Still, saves.js overwrites nothing.
  endTurn = () => {
    door.onmessage = null;
    release();
  };
  door.onmessage = () => handOver().then(endTurn);
}

export let endTurn = () => {};

/** Gives the function that releases it. @param {LockOptions} options @returns {Promise<() => void>} */
function lock(options) {
  return new Promise((granted, refused) => {
    const keep = () => new Promise((release) => granted(() => release(undefined)));
    navigator.locks.request(NAME, options, keep).catch(refused);
  });
}
