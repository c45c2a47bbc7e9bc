// Tells the player what went wrong, and waits for a server that has gone.

import { getText, sleep, Unreachable, wasAborted } from './api.js';
import { byId } from './dom.js';
import { state, update } from './state.js';

/** Runs a task, and shows its error in the open dialog or beside the board. Reports whether it succeeded. */
export async function attempt(task) {
  const inDialog = () => document.querySelector('dialog[open] .fault');
  inDialog()?.replaceChildren();
  try {
    await task();
    return true;
  } catch (error) {
    if (wasAborted(error)) return false;
    if (error instanceof Unreachable) awaitServer(error.message);
    const place = inDialog() ?? (state.game ? null : byId('fault'));
    if (place) place.textContent = error.message;
    else update({ fault: error.message });
    return false;
  }
}

async function awaitServer(message) {
  if (state.offline) return;
  update({ offline: true, fault: message });
  do await sleep(1000);
  while (!(await getText('icon.svg').catch(() => false)));
  update({ offline: false, fault: '' });
}
