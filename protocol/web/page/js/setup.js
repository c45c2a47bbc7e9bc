// The form for a new game.
// @ts-nocheck

import { getCatalogue, getVariant } from './api.js';
import { byId, html, show, svg } from './dom.js';
import { editPosition } from './editor.js';
import { attempt } from './faults.js';
import { cell, Geometry } from './geometry.js';
import { drawCells, drawRegions } from './ground.js';
import { readLevels, showLevels } from './levels.js';
import { start } from './session.js';
import { sheet } from './sheets.js';
import { state } from './state.js';

const levels = byId('setup-levels');
const ruleSets = byId('rule-sets');
const fenField = byId('setup-fen');
const finish = sheet('setup', () => (ready = fill()));
let family;
let ready; // resolves when the form shows the players of the game chosen
let seated; // the variant whose players the form shows
let armyLevels = []; // by army, since a rule set changes which armies a player has
const positions = new Map(); // by family, those that were set up before another game was chosen

const checkedRuleSets = () => [...ruleSets.querySelectorAll(':checked')].map(({ value }) => value);

const variantName = () => [byId('array').value || family.name, ...checkedRuleSets()].join('+');

function thumbnail(variant) {
  const geometry = new Geometry(variant, 0);
  return svg('svg', { viewBox: `0 0 ${geometry.columns * cell} ${geometry.rows * cell}`, 'aria-hidden': 'true' },
    drawCells(variant, geometry), drawRegions(variant, geometry));
}

/** Builds the form the first time. After that it keeps what was last chosen, and a position until a game starts from it. */
async function fill() {
  if (family) return;
  const { families } = await getCatalogue();
  const variants = await Promise.all(families.map(({ name }) => getVariant(name)));
  const [yardstick, ...games] = families.map((entry, i) => html('label', {},
    html('input', { type: 'radio', name: 'family', value: entry.name, checked: entry.name === state.variant.family, onchange: () => attempt(() => (ready = chooseFamily(entry))) }),
    thumbnail(variants[i]), entry.title));
  const defined = games.splice(families.findIndex((entry) => entry.defined) - 1);
  const open = defined.some((label) => label.querySelector('input').checked);
  show(byId('families'), games, yardstick, html('details', { open }, html('summary', {}, 'More games'), html('div', {}, defined)));
  await chooseFamily(families.find(({ name }) => name === state.variant.family));
}

async function chooseFamily(chosen) {
  if (family) {
    positions.set(family.name, fenField.value);
    fenField.value = positions.get(chosen.name) ?? '';
  }
  family = chosen;
  byId('family-summary').textContent = `${family.title}: ${family.summary}.`;
  show(byId('array'), family.arrays.map(({ name, title, summary }) => html('option', { value: name }, `${title}: ${summary}`)));
  show(ruleSets, html('legend', {}, 'Rule sets'), family.ruleSets.map(({ name, title, summary }) =>
    html('label', {}, html('input', { type: 'checkbox', value: name }), html('span', {}, html('b', {}, title), html('small', {}, summary)))));
  byId('array-field').hidden = family.arrays.length === 0;
  ruleSets.hidden = family.ruleSets.length === 0;
  show(byId('puzzles'), family.puzzles.map((puzzle) =>
    html('button', { type: 'button', onclick: () => finish(() => start(puzzle, { blank: true })) }, `Puzzle: ${puzzle.name}`)));
  await seatPlayers();
}

/** Shows a field for each player, of whom some rule sets have fewer. */
async function seatPlayers() {
  const checked = checkedRuleSets();
  for (const { name, clashes = [] } of family.ruleSets) {
    ruleSets.querySelector(`[value="${name}"]`).disabled = clashes.some((other) => checked.includes(other));
  }
  const name = variantName();
  const [variant, { defaultLevel }] = await Promise.all([getVariant(name), getCatalogue()]);
  if (name !== variantName()) return;
  seated = variant;
  armyLevels = variant.armies.map((_, army) => armyLevels[army] ?? (army ? defaultLevel : 0));
  // A person keeps an army that is joined to one of the engine's.
  await showLevels(levels, variant, variant.sides.map((_, player) => Math.min(...armyLevels.filter((_, army) => variant.armies[army].player === player))));
}

ruleSets.addEventListener('change', () => attempt(() => (ready = seatPlayers())));

levels.addEventListener('change', ({ target }) => {
  const player = [...levels.querySelectorAll('select')].indexOf(target);
  armyLevels = armyLevels.map((level, army) => (seated.armies[army].player === player ? Number(target.value) : level));
});

byId('setup-edit').addEventListener('click', () => attempt(async () => {
  const variant = await getVariant(variantName());
  await editPosition(variant, fenField.value.trim() || variant.startFEN, 'Use this position', (fen) => (fenField.value = fen));
}));

byId('setup-form').addEventListener('submit', (event) => {
  event.preventDefault();
  finish(async () => {
    await ready.catch(seatPlayers); // the server may have been away
    await start({ variant: variantName(), levels: readLevels(levels), clock: byId('clock').value, fen: fenField.value });
    fenField.value = '';
  });
});
