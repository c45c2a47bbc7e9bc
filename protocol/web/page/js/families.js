// The games that the form for a new one offers, with the user's own first.

import { getCatalogue, getVariant, post } from './api.js';
import { byId, find, html, show, svg } from './dom.js';
import { cell, Geometry } from './geometry.js';
import { drawCells, drawRegions } from './ground.js';
import { confirm } from './question.js';
import { state } from './state.js';
import { readDefinitions, writeDefinitions } from './store.js';

/** @import { Family, Variant } from './types.js' */

const box = find('definition', HTMLTextAreaElement);

/** @param {Variant} variant */
function thumbnail(variant) {
  const geometry = new Geometry(variant, 0);
  return svg('svg', { viewBox: `0 0 ${geometry.columns * cell} ${geometry.rows * cell}`, 'aria-hidden': 'true' },
    drawCells(variant, geometry), drawRegions(variant, geometry));
}

/**
 * Has the games of a text loaded, which a server that starts again forgets.
 * @param {string} text
 * @returns {Promise<{families: Family[], faults: string[]}>}
 */
export const define = (text) => post('define', new Blob([text]));

/** Returns those pasted here, that of the game on the board, and then the server's. */
export async function listFamilies() {
  const pasted = await Promise.all(readDefinitions().map(async (source) => (await define(source)).families.map((family) => ({ ...family, source }))));
  const { definition } = state.variant;
  /** @type {Family[]} */
  const all = [...pasted.flat(), ...(definition ? (await define(definition)).families.slice(-1) : []), ...(await getCatalogue()).families];
  return all.filter(({ name }, i) => all.findIndex((other) => other.name === name) === i);
}

/**
 * @param {Family[]} families
 * @param {Family} chosen
 * @param {(family: Family) => unknown} choose
 */
export async function showFamilies(families, chosen, choose) {
  const variants = await Promise.all(families.map(({ name }) => getVariant(name)));
  /** @param {(family: Family) => unknown} wanted */
  const labels = (wanted) => families.flatMap((family, i) => (wanted(family)
    ? html('label', {}, html('input', { type: 'radio', name: 'family', value: family.name, checked: family === chosen, onchange: () => choose(family) }), thumbnail(variants[i]), family.title)
    : []));
  /** @param {Family} family */
  const isMore = ({ defined, definition }) => defined && !definition;
  show(byId('families'), labels(({ definition }) => definition), labels(({ defined, name }) => !defined && name !== 'chess'), labels(({ name }) => name === 'chess'),
    html('details', { open: isMore(chosen) }, html('summary', {}, 'More games'), html('div', {}, labels(isMore))));
}

/** Keeps what is in the box, and returns the name of its last game. The box keeps a text that has faults. */
export async function addPasted() {
  const text = box.value;
  const { families, faults } = await define(text);
  const last = families.at(-1);
  if (!last) throw new Error(faults.join(' '));
  if (!writeDefinitions([text, ...readDefinitions().filter((other) => other !== text)])) throw new Error('The browser’s storage is full. Delete some games under Games.');
  if (faults.length === 0) {
    box.value = '';
    find('own-game', HTMLDetailsElement).open = false;
  }
  return { name: last.name, faults };
}

/** @param {Family} family */
export async function removePasted({ title, source }) {
  const sure = await confirm(`Remove the pasted text that defines ${title}? Games that were played keep their own copy of it.`, 'Remove');
  if (sure) writeDefinitions(readDefinitions().filter((other) => other !== source));
}
