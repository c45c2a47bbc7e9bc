// Clicking and dragging, with a mouse or a finger.
// @ts-nocheck

import { cellOf, squareUnder } from './board.js';
import { byId } from './dom.js';
import { choose, move } from './entry.js';
import { pieceIcon } from './figures.js';
import { mayMove, pieceOn, state, update } from './state.js';

const board = byId('board');
const slack = 5; // pixels that a click may wander

/** Follows a pointer that has picked a piece up. Letting go where it began is a click. */
function drag(start, from, piece, wasSelected) {
  const following = new AbortController();
  const { signal } = following;
  const { position } = state;
  const ghost = pieceIcon(state.variant, piece);
  const size = cellOf(state.variant.squares[0].name).getBoundingClientRect().width * 1.15;
  ghost.classList.add('ghost');

  addEventListener('pointermove', ({ clientX, clientY }) => {
    if (!ghost.isConnected && Math.hypot(clientX - start.clientX, clientY - start.clientY) < slack) return;
    Object.assign(ghost.style, { width: `${size}px`, left: `${clientX - size / 2}px`, top: `${clientY - size / 2}px` });
    if (ghost.isConnected) return;
    document.body.append(ghost);
    update({ lifted: from });
  }, { signal });

  const finish = async (event) => {
    following.abort();
    const to = event.type === 'pointerup' && ghost.isConnected && state.position === position && squareUnder(event);
    if (to && to !== from) await move(from, to);
    else if (wasSelected || (ghost.isConnected && !to)) update({ selected: null });
    ghost.remove();
    update({ lifted: null });
  };
  addEventListener('pointerup', finish, { signal });
  addEventListener('pointercancel', finish, { signal });
}

function pointAt(square) {
  const piece = pieceOn(square);
  if (piece) update({ pointed: piece });
  board.classList.toggle('grabbable', piece?.army === state.position.mover && mayMove());
}

board.addEventListener('pointermove', (event) => state.game && !state.lifted && pointAt(squareUnder(event)));

// A click leaves the arrow keys to the move list.
board.addEventListener('mousedown', (event) => event.preventDefault());
// A finger's lift must not click on a question that its touch has opened beneath it.
board.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());

board.addEventListener('pointerdown', (event) => {
  document.activeElement?.blur();
  if (!state.game || !event.isPrimary) return;
  const square = squareUnder(event);
  if (!square || event.button !== 0) return update({ selected: null });
  pointAt(square);
  const wasSelected = state.selected === square;
  if (choose(square)) drag(event, square, pieceOn(square), wasSelected);
});

/** Starts a drop. */
export function pickFromHand(event, piece) {
  const from = `${piece.letter}@`;
  const wasSelected = state.selected === from;
  update({ selected: from, fault: '' });
  if (event.type === 'pointerdown') drag(event, from, piece, wasSelected);
  else board.focus();
}
