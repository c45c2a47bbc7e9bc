// Lets one tab at a time drive a game: the one in which it was last opened or changed.
// Web Locks would serve only on localhost, and a phone reaches the server by its address.

import { state, update } from './state.js';
import { newId, readDriver, watchOtherTabs, writeDriver } from './store.js';

const thisTab = newId();

/**
 * Takes a game over from any other tab.
 * @param {string} id
 */
export function claim(id) {
  // If storage is full, the other tab's claim must at least not stand.
  if (readDriver(id) !== thisTab && !writeDriver(id, thisTab)) writeDriver(id, null);
}

/** @param {string} id */
export function release(id) {
  if (readDriver(id) === thisTab) writeDriver(id, null);
}

/** Asks storage, which knows of another tab's claim before its event arrives. */
export const stillDriving = () => state.driving && (readDriver(state.id) ?? thisTab) === thisTab;

/** A game that its tab has left is taken up only where someone can see the clock. */
function review() {
  if (!state.game || state.room) return;
  if (!readDriver(state.id) && document.visibilityState === 'visible') {
    claim(state.id);
    update({ driving: true });
  } else update({ driving: stillDriving() });
}

watchOtherTabs('driver', (id) => id === state.id && review());
document.addEventListener('visibilitychange', review);
addEventListener('pageshow', review);

addEventListener('pagehide', () => {
  release(state.id);
  update({ driving: false });
});
