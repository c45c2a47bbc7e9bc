// The fields that say who plays each side.
// @ts-nocheck

import { getCatalogue } from './api.js';
import { html, show } from './dom.js';
import { armyIcon } from './figures.js';

/** The level of a person in another browser. */
export const friend = -1;

export async function showLevels(container, variant, levels, { inviting = false } = {}) {
  const names = (await getCatalogue()).levels.map((name, level) => [level, level ? `${name} engine` : name]);
  if (inviting) names.splice(1, 0, [friend, 'Friend, by link']);
  show(container, variant.sides.map((side, player) =>
    html('label', {}, html('span', {}, armyIcon(variant, variant.armies.findIndex((army) => army.player === player)), side),
      html('select', {}, names.map(([level, name]) => html('option', { value: level, selected: level === levels[player] }, name))))));
}

export const readLevels = (container) => [...container.querySelectorAll('select')].map(({ value }) => Number(value));
