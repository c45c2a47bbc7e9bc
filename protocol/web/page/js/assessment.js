// Has the server score every position of the line on the board, and mark its poor moves.

import { Latest, post } from './api.js';
import { inBackground, persist } from './faults.js';
import { state, update, watch } from './state.js';
import { current, lineThrough } from './tree.js';

const assessments = new Latest();
let assessing = '';

/**
 * Asks a route about the nodes that a map of the state lacks, a few at a time, and adds the answers to it.
 * @param {'scores' | 'verdicts'} field
 * @param {string} route
 * @param {number} batch
 * @param {string[]} line
 * @param {AbortSignal} signal
 */
async function complete(field, route, batch, line, signal) {
  const missing = line.filter((id) => !state[field].has(id));
  while (missing.length > 0) {
    const nodes = missing.splice(0, batch);
    const found = await persist(() => post(route, { game: state.game.pgn, nodes }, signal), signal);
    update({ [field]: new Map([...state[field], ...nodes.map((id, i) => /** @type {const} */ ([id, found[i]]))]) });
  }
}

watch(['analysing', 'game', 'position', 'offline'], () => {
  const line = state.analysing && !state.offline ? lineThrough(current()).map(({ id }) => id) : [];
  const subject = `${state.id} ${line.at(-1)}`;
  if (subject === assessing) return; // a step along the same line
  assessing = subject;
  const signal = assessments.renew();
  inBackground(async () => {
    await complete('scores', 'assess', 8, line, signal);
    await complete('verdicts', 'review', 4, line, signal);
  });
});
