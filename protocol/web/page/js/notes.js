// Shows what is noted of the move on the board, and has the form in which to change it.

import { getCatalogue } from './api.js';
import { byId, find, html, say, show } from './dom.js';
import { attempt } from './faults.js';
import { change } from './session.js';
import { finisher } from './sheets.js';
import { atEnd, state, watch } from './state.js';
import { current, nameOfMove } from './tree.js';

/** @import { Glyph } from './types.js' */

/** Returns the analysis's word on the move, if that is a poor one. */
function verdictFacts() {
  const verdict = state.analysing && state.verdicts.get(state.position.at);
  return verdict ? [{ name: 'Analysis', value: `${verdict.meaning}; ${verdict.better} was best` }] : [];
}

watch(['game', 'position', 'verdicts', 'analysing'], () => {
  const { before, after, glyphs = [] } = current();
  const notes = [before, after, atEnd() ? state.game.afterword : undefined];
  const facts = [...glyphs.map(({ sign, meaning }) => ({ name: sign, value: meaning })), ...notes.flatMap((note) => note?.facts ?? []), ...verdictFacts()];
  show(byId('comment'),
    facts.length > 0 && html('ul', { class: 'facts' }, facts.map(({ name, value }) => html('li', {}, html('b', {}, name), ' ', value))),
    notes.map((note) => note?.text && html('p', {}, note.text)));
});

const dialog = find('note', HTMLDialogElement);
const finish = finisher(dialog);
const fields = {
  before: find('note-before', HTMLTextAreaElement),
  after: find('note-after', HTMLTextAreaElement),
  afterword: find('note-afterword', HTMLTextAreaElement),
};

/** The node that the form is about. The engine may move while it is open. */
let at = '';
/** @type {ReturnType<typeof readForm>} What it held when it opened, so that what another tab has written since is kept too. */
let was;

function readForm() {
  const nags = [...byId('marks').querySelectorAll('[aria-pressed=true]')].map((button) => Number(button.getAttribute('value')));
  return { before: fields.before.value, after: fields.after.value, afterword: fields.afterword.value, nags };
}

/**
 * Draws marks of which a move has one at most.
 * @param {Glyph[]} group
 * @param {Glyph[]} chosen
 */
function drawMarks(group, chosen) {
  const buttons = group.map(({ nag, sign, meaning }) => html('button', {
    type: 'button', value: nag, title: meaning, 'aria-label': `${sign} ${meaning}`, 'aria-pressed': String(chosen.some((glyph) => glyph.nag === nag)),
    onclick: ({ currentTarget: pressed }) => {
      const wasOff = pressed.getAttribute('aria-pressed') === 'false';
      for (const button of buttons) button.setAttribute('aria-pressed', String(button === pressed && wasOff));
    },
  }, sign));
  return html('div', { role: 'group' }, buttons);
}

async function openForm() {
  /** @type {Glyph[][]} */
  const offered = (await getCatalogue()).glyphs;
  const node = current();
  const chosen = node.glyphs ?? [];
  const unusual = chosen.filter(({ nag }) => !offered.flat().some((glyph) => glyph.nag === nag));
  at = node.id;
  say(byId('note-title'), node.parent ? `Notes on ${nameOfMove(node)}` : 'Notes on the starting position');
  show(byId('marks'), node.parent && [...offered, ...unusual.map((glyph) => [glyph])].map((group) => drawMarks(group, chosen)));
  fields.before.value = node.before?.text ?? '';
  fields.after.value = node.after?.text ?? '';
  fields.afterword.value = state.game.afterword?.text ?? '';
  byId('note-before-field').hidden = !fields.before.value;
  byId('note-afterword-field').hidden = !fields.afterword.value || !atEnd();
  was = readForm();
  dialog.showModal();
  fields.after.focus();
}

const isTouched = () => JSON.stringify(readForm()) !== JSON.stringify(was);

/**
 * Every way out but Cancel keeps what was typed, and the form stays until it is kept.
 * @param {Event} event
 */
async function keep(event) {
  event.preventDefault();
  await finish(async () => {
    if (isTouched()) await change('note', { at, note: { ...readForm(), was } }, { follow: false });
  });
}

byId('open-note').addEventListener('click', () => attempt(openForm));
byId('note-cancel').addEventListener('click', () => dialog.close());
dialog.addEventListener('submit', keep);
dialog.addEventListener('cancel', keep);
addEventListener('beforeunload', (event) => dialog.open && isTouched() && event.preventDefault());
