// The buttons that step through the game.

import { byId, find } from './dom.js';
import { goTo, heading } from './session.js';
import { state, update, watch } from './state.js';
import { current, lineFrom, siblings } from './tree.js';

/** @import { Node } from './types.js' */

/** @type {Record<string, (from: Node) => string | undefined>} Where each button leads, if anywhere. */
const destinations = {
  'to-start': (from) => from.parent && state.game.nodes[0].id,
  'to-previous': (from) => from.parent,
  'to-next': (from) => from.children[0],
  'to-end': (from) => lineFrom(from).slice(1).at(-1)?.id,
};

for (const [id, destination] of Object.entries(destinations)) {
  const button = find(id, HTMLButtonElement);
  button.addEventListener('click', () => {
    const to = destination(heading());
    if (to) goTo(to);
  });
  watch(['game', 'position'], () => (button.disabled = !destination(current())));
}

/**
 * Shows another of the moves that stand at the same place as the one on the board.
 * @param {1 | -1} offset
 */
export function switchLine(offset) {
  const others = siblings(heading());
  const other = others[others.indexOf(heading()) + offset];
  if (other) goTo(other.id);
}

byId('flip').addEventListener('click', () => update({ side: (state.side + 1) % state.variant.armies.length }));
