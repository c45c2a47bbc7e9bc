// Asks the player to choose.
// @ts-nocheck

import { byId, html, show } from './dom.js';
import { watch } from './state.js';

const dialog = byId('question');
let lapsing = false;

watch(['position'], () => lapsing && dialog.close());

dialog.addEventListener('pointerdown', ({ target }) => target === dialog && dialog.close());

/**
 * Resolves to the value of the answer chosen, or to "" for none. It opens beside `anchor` if there is one.
 * A question that `lapses` is about the position, and closes when that changes, as it does when a flag falls.
 */
export function ask(text, answers, { anchor = null, lapses = false } = {}) {
  lapsing = lapses;
  byId('question-text').textContent = text;
  show(byId('answers'), answers.map(({ value, content, kind }) => html('button', { value, class: kind }, content)));
  dialog.returnValue = '';
  dialog.style.margin = '';
  dialog.showModal();
  if (anchor) {
    const [target, own] = [anchor.getBoundingClientRect(), dialog.getBoundingClientRect()];
    const within = (wanted, size, room) => Math.max(4, Math.min(wanted, room - size - 4));
    const left = within(target.left + (target.width - own.width) / 2, own.width, innerWidth);
    dialog.style.margin = `${within(target.bottom + 4, own.height, innerHeight)}px 0 0 ${left}px`;
  }
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue), { once: true }));
}

export const cancel = { value: '', content: 'Cancel' };

export const confirm = async (text, yes, options = {}) => Boolean(await ask(text, [cancel, { value: 'yes', content: yes, kind: 'danger' }], options));
