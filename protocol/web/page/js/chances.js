// Shows the chance of each result: every player's win, and the draw.

import { html } from './dom.js';
import { armyIcon, colours } from './figures.js';
import { state } from './state.js';

/** @import { Score } from './types.js' */

/** @typedef {{player: number | null, from: number, to: number}} Band A part of the range from 0 to 1. The draw has no player. */

/** @param {number} player */
const firstArmy = (player) => state.variant.armies.findIndex((army) => army.player === player);

/** @param {Band['player']} player */
export const paint = (player) => colours(state.variant, player === null ? null : firstArmy(player));

/** @param {number} chance */
export const percent = (chance) => `${Math.round(100 * chance)}%`;

/**
 * The draw lies between two players, and after more.
 * @param {Score} score
 * @returns {Band[]}
 */
export function bandsOf({ wins, draw }) {
  /** @type {Band['player'][]} */
  const order = wins.length === 2 ? [0, null, 1] : [...wins.keys(), null];
  let total = 0;
  return order.map((player) => {
    const from = total;
    total += player === null ? draw : wins[player];
    return { player, from, to: total };
  });
}

/** @param {Score} score */
export const drawLegend = (score) => bandsOf(score).map(({ player, from, to }) => (player === null
  ? html('span', {}, html('i', { class: `swatch ${paint(null)}` }), 'Draw ', html('b', {}, percent(to - from)))
  : html('span', {}, armyIcon(state.variant, firstArmy(player)), html('span', { class: 'side' }, state.variant.sides[player], ' '), html('b', {}, percent(to - from)))));
