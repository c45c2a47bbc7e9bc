// What the dialogs of the menu have in common.

import { byId, find } from './dom.js';
import { attempt } from './faults.js';

/**
 * Returns a function that runs a task, and closes a dialog if that succeeds. It runs one at a time, so that a double tap acts once.
 * @param {HTMLDialogElement} dialog
 */
export function finisher(dialog) {
  let busy = false;
  return async (/** @type {() => unknown} */ task) => {
    if (busy) return;
    busy = true;
    if (await attempt(task)) dialog.close();
    busy = false;
  };
}

/**
 * Has the menu's button open a dialog and fill it, and returns the dialog's finisher.
 * @param {string} name
 * @param {() => unknown} fill
 */
export function sheet(name, fill) {
  const dialog = find(name, HTMLDialogElement);
  byId(`open-${name}`).addEventListener('click', () => {
    dialog.showModal();
    attempt(fill);
  });
  dialog.addEventListener('pointerdown', ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom)) dialog.close();
  });
  return finisher(dialog);
}
