// The form for a new game.
// @ts-nocheck

import { getCatalogue, getVariant } from './api.js';
import { byId, html, show } from './dom.js';
import { editPosition } from './editor.js';
import { addPasted, define, listFamilies, removePasted, showFamilies } from './families.js';
import { attempt } from './faults.js';
import { hasServer } from './host.js';
import { friend, readLevels, showLevels } from './levels.js';
import { openRoom } from './room.js';
import { start } from './session.js';
import { sheet } from './sheets.js';
import { state } from './state.js';
import { readChoices, writeChoices } from './store.js';

const levels = byId('setup-levels');
const ruleSets = byId('rule-sets');
const fenField = byId('setup-fen');
const finish = sheet('setup', () => (ready = fill()));
let family;
let ready; // resolves when the form shows the players of the game chosen
let seated; // the variant whose players the form shows
let armyLevels = readChoices().levels ?? []; // by army, since a rule set changes which armies a player has
const positions = new Map(); // by family, those that were set up before another game was chosen

const checkedRuleSets = () => [...ruleSets.querySelectorAll(':checked')].map(({ value }) => value);

const variantName = () => [byId('array').value || family.name, ...checkedRuleSets()].join('+');

async function offerFamilies(name) {
  const families = await listFamilies();
  const chosen = families.find((entry) => entry.name === name) ?? families.find((entry) => entry.name === 'vesquj');
  await showFamilies(families, chosen, (entry) => attempt(() => (ready = chooseFamily(entry))));
  await chooseFamily(chosen);
}

/** Builds the form the first time. After that it keeps what was last chosen, and a position until a game starts from it. */
async function fill() {
  const { family: onBoard } = state.variant;
  if (!family || !byId('families').querySelector(`[value="${CSS.escape(onBoard)}"]`)) await offerFamilies(onBoard);
  byId('families').querySelector(':checked').scrollIntoView({ block: 'nearest' });
}

async function chooseFamily(chosen) {
  if (family) {
    positions.set(family.name, fenField.value);
    fenField.value = positions.get(chosen.name) ?? '';
  }
  family = chosen;
  const form = readChoices().forms?.[family.name];
  byId('remove-definition').hidden = !family.source;
  byId('family-summary').textContent = `${family.title}: ${family.summary}.`;
  show(byId('array'), family.arrays.map(({ name, title, summary }) => html('option', { value: name, selected: name === form?.array }, `${title}: ${summary}`)));
  show(ruleSets, html('legend', {}, 'Rule sets'), family.ruleSets.map(({ name, title, summary }) =>
    html('label', {}, html('input', { type: 'checkbox', value: name, checked: form?.ruleSets.includes(name) }), html('span', {}, html('b', {}, title), html('small', {}, summary)))));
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
  await showLevels(levels, variant, variant.sides.map((_, player) => Math.min(...armyLevels.filter((_, army) => variant.armies[army].player === player))), { inviting: hasServer });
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
    if (family.definition) await define(family.definition);
    const [chosen, clock] = [readLevels(levels), byId('clock').value];
    const form = { variant: variantName(), levels: chosen.map((level) => Math.max(level, 0)), clock, fen: fenField.value };
    if (chosen.includes(friend)) {
      await openRoom(form, chosen.indexOf(0));
      byId('open-share').click();
    } else await start(form);
    fenField.value = '';
    writeChoices({ forms: { ...readChoices().forms, [family.name]: { array: byId('array').value, ruleSets: checkedRuleSets() } }, levels: armyLevels, clock });
  });
});

byId('add-definition').addEventListener('click', () => attempt(async () => {
  const { name, faults } = await addPasted();
  await (ready = offerFamilies(name));
  if (faults.length > 0) throw new Error(faults.join(' '));
  byId('families').scrollIntoView();
}));

byId('remove-definition').addEventListener('click', () => attempt(async () => {
  await removePasted(family);
  await (ready = offerFamilies(family.name));
}));

byId('clock').value = readChoices().clock ?? '';
