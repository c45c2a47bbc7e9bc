// The fields that say who plays each side.
// @ts-nocheck

import { getCatalogue } from './api.js';
import { html, show } from './dom.js';
import { armyIcon } from './figures.js';

export async function showLevels(container, variant, levels) {
  const names = (await getCatalogue()).levels;
  show(container, variant.sides.map((side, player) =>
    html('label', {}, html('span', {}, armyIcon(variant, variant.armies.findIndex((army) => army.player === player)), side),
      html('select', {}, names.map((name, level) =>
        html('option', { value: level, selected: level === levels[player] }, level ? `${name} engine` : name))))));
}

export const readLevels = (container) => [...container.querySelectorAll('select')].map(({ value }) => Number(value));
