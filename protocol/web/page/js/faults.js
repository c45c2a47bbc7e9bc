// Tells the player what went wrong, and waits for a server that has gone.
// @ts-nocheck

import { getText, sleep, Transient, Unreachable, wasAborted } from './api.js';
import { state, update } from './state.js';

/** Runs a task, and shows its error in the open dialog or beside the board. Reports whether it succeeded. */
export async function attempt(task) {
  const inDialog = () => [...document.querySelectorAll('dialog[open] .fault')].at(-1);
  inDialog()?.replaceChildren();
  try {
    await task();
    return true;
  } catch (error) {
    report(error, inDialog());
    return false;
  }
}

/** Runs a request until the server stops failing it for reasons of its own, or the signal aborts. */
export async function persist(request, signal) {
  let told = null;
  try {
    for (let pause = 500; ; pause = Math.min(2 * pause, 8000)) {
      signal.throwIfAborted();
      try {
        return await request();
      } catch (error) {
        if (!(error instanceof Transient)) throw error;
        told = `${error.message} Trying again…`;
        update({ fault: told });
        await sleep(pause);
      }
    }
  } finally {
    if (state.fault === told) update({ fault: '' });
  }
}

/** Runs a task that nobody asked for, and so shows its error beside the board and in no dialog. */
export const inBackground = (task) => task().catch((error) => report(error, null));

function report(error, place) {
  if (wasAborted(error)) return;
  if (error instanceof Unreachable) awaitServer(error.message);
  if (place) place.textContent = error.message;
  else update({ fault: error.message });
}

async function awaitServer(message) {
  if (state.offline) return;
  update({ offline: true, fault: message });
  do await sleep(1000);
  while (!(await getText('api/variant?name=chess').catch(() => false)));
  if (!state.game) location.reload(); // the address is still to be opened
  update({ offline: false, fault: '' });
}
