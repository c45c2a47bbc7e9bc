// Asks the player to choose.

import { byId, html, show } from './dom.js';

const dialog = byId('question');

dialog.addEventListener('pointerdown', ({ target }) => target === dialog && dialog.close());

/** Resolves to the value of the answer chosen, or to "" for none. It opens beside `anchor` if there is one. */
export function ask(text, answers, anchor) {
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

export const confirm = async (text, yes) => Boolean(await ask(text, [{ value: '', content: 'Cancel' }, { value: 'yes', content: yes, kind: 'danger' }]));
