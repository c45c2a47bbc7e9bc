// Turns the squares that a person chooses into a move. The server says which moves there are, and why others are not.
// @ts-nocheck

import { cellOf } from './board.js';
import { html } from './dom.js';
import { attempt } from './faults.js';
import { kindOf, pieceIcon } from './figures.js';
import { ask, confirm } from './question.js';
import { playInRoom } from './room.js';
import { play as playHere } from './session.js';
import { choices, inPlay, mayMove, pieceOn, state, update } from './state.js';

/** Plays a move as written, after any first half of a proposal. Reports whether it was accepted. */
export function submit(text) {
  return attempt(async () => {
    if (inPlay() && state.game.awaitsEngine) throw new Error('It is the engine’s turn.');
    const play = state.room ? playInRoom : playHere;
    const move = state.half && !text.includes(',') ? `${state.half.move},${text}` : text;
    const warning = await play(move);
    if (warning && (await confirm(warning, 'Play it anyway', { lapses: true }))) await play(move, true);
  });
}

function choosePromotion(options) {
  const { variant, position } = state;
  const order = ({ becomes }) => variant.kinds.findIndex(({ letter }) => letter === becomes);
  return ask('What does it become?', options.toSorted((a, b) => order(a) - order(b)).map(({ move, becomes, from }) => ({
    value: move,
    kind: 'promotion',
    content: [
      pieceIcon(variant, { army: position.mover, letter: becomes }),
      html('span', {}, becomes === pieceOn(from).letter ? 'Stay as it is' : kindOf(variant, becomes).name),
    ],
  })), { anchor: cellOf(options[0].to), lapses: true });
}

const between = (from, to) => choices().filter((choice) => choice.from === from && choice.to === to);

/** Moves from a square or a hand. An illegal move is sent too, for the sake of the reason. */
export async function move(from, to) {
  const options = between(from, to);
  const text = options.length > 1 ? await choosePromotion(options) : options[0]?.move ?? from + to;
  if (text) await submit(text);
  if (state.selected === from) update({ selected: null, lifted: null });
}

/** Reports whether a click on the royal piece and then on a friend may be meant as a move: castling, or a President's swap. */
function mayBeJoint(from, to) {
  const { traits, royal } = state.variant;
  if (from === to || pieceOn(from)?.letter !== royal) return false;
  return traits.includes('swap') || (traits.includes('castling') && pieceOn(to).letter === 'R');
}

/** Tries such a move. If it is refused the reason shows, and the friend is picked up, as may have been the aim. */
function tryJoint(from, to) {
  update({ selected: to });
  submit(from + to);
}

/** Acts on a click or a key at a square. Reports whether that picked a piece up. */
export function choose(square) {
  const { selected, position } = state;
  if (!mayMove()) return false;
  const [whole] = between(undefined, square);
  const own = pieceOn(square)?.army === position.mover;
  if (whole) submit(whole.move);
  else if (selected && (!own || between(selected, square).length > 0)) move(selected, square);
  else if (own && mayBeJoint(selected, square)) tryJoint(selected, square);
  else if (own) {
    update({ selected: square, fault: '' });
    return true;
  }
  return false;
}
