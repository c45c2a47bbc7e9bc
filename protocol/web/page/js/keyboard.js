// The board's cursor, and the page's shortcuts.
// @ts-nocheck

import { geometry } from './board.js';
import { byId } from './dom.js';
import { choose } from './entry.js';
import { nameOf } from './figures.js';
import { directions, labelOf } from './geometry.js';
import { switchLine } from './steps.js';
import { choices, pieceOn, state, update } from './state.js';

const board = byId('board');
const buttons = {
  ArrowLeft: 'to-previous', ArrowRight: 'to-next', Home: 'to-start', End: 'to-end', f: 'flip', h: 'hint', u: 'undo', a: 'analyse', c: 'open-note',
};
const fields = { '/': 'typed', b: 'board' };
let lastCursor = null;

/** A room has no engine and no notes, and its keys for those do nothing. */
const press = (button) => button.closest('[hidden]') || button.click();

function moveCursor(cursor) {
  const piece = pieceOn(cursor);
  const open = choices().some(({ from, to }) => from === state.selected && to === cursor);
  lastCursor = cursor;
  update({ cursor, pointed: piece ?? state.pointed });
  byId('cursor-report').textContent =
    [labelOf(state.variant, cursor), piece ? nameOf(state.variant, piece) : 'empty', cursor === state.selected && 'picked up', open && 'legal move'].filter(Boolean).join(', ');
}

board.addEventListener('focus', () => {
  const { position, variant } = state;
  const royal = position.pieces.find(({ army, letter }) => army === position.mover && letter === variant.royal);
  moveCursor(geometry.corner(lastCursor) ? lastCursor : royal?.square ?? variant.squares[0].name);
});

board.addEventListener('blur', () => update({ cursor: null }));

board.addEventListener('keydown', (event) => {
  const cursor = state.cursor ?? state.variant.squares[0].name;
  if (event.key in directions) moveCursor(geometry.neighbour(cursor, ...directions[event.key])?.name ?? cursor);
  else if (event.key === 'Enter' || event.key === ' ') {
    if (cursor === state.selected) update({ selected: null });
    else choose(cursor);
    moveCursor(cursor);
  } else return;
  event.preventDefault();
});

addEventListener('keydown', (event) => {
  if (!state.game || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (key === 'Escape') {
    if (!state.selected && !state.half) document.activeElement?.blur();
    update(state.selected ? { selected: null } : { half: null });
  } else if (event.target.matches('input:not([type=checkbox]), select')) return;
  else if (key in buttons) press(byId(buttons[key]));
  else if (key === 'ArrowUp' || key === 'ArrowDown') switchLine(key === 'ArrowUp' ? -1 : 1);
  else if (key in fields) byId(fields[key]).focus();
  else return;
  event.preventDefault();
});
