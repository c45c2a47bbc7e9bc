// What the dialogs of the menu have in common.
// @ts-nocheck

import { byId } from './dom.js';
import { attempt } from './faults.js';

/** Has the menu's button open a dialog and fill it. Returns a function that runs a task, and closes the dialog if that succeeds. */
export function sheet(name, fill) {
  const dialog = byId(name);
  byId(`open-${name}`).addEventListener('click', () => {
    dialog.showModal();
    attempt(fill);
  });
  dialog.addEventListener('pointerdown', ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom)) dialog.close();
  });
  return async (task) => (await attempt(task)) && dialog.close();
}
