// Turns the squares that a person chooses into a move. The server says which moves there are, and why others are not.

import { cellOf } from './board.js';
import { html } from './dom.js';
import { attempt } from './faults.js';
import { kindOf, pieceIcon } from './figures.js';
import { ask, confirm } from './question.js';
import { play } from './session.js';
import { atEnd, mayMove, pieceOn, state, update } from './state.js';

/** Plays a move as written, after any first half of a proposal. Reports whether it was accepted. */
export function submit(text) {
  return attempt(async () => {
    if (atEnd() && state.game.awaitsEngine) throw new Error('It is the engine’s turn.');
    const move = state.half && !text.includes(',') ? `${state.half.move},${text}` : text;
    const { position } = state;
    const warning = await play(move);
    if (warning && (await confirm(warning, 'Play it anyway')) && state.position === position) await play(move, true);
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
  })), cellOf(options[0].to));
}

const between = (from, to) => state.position.choices.filter((choice) => choice.from === from && choice.to === to);

/** Moves from a square or a hand. An illegal move is sent too, for the sake of the reason. */
export async function move(from, to) {
  const { position } = state;
  const options = between(from, to);
  const text = options.length > 1 ? await choosePromotion(options) : options[0]?.move ?? from + to;
  if (text && state.position === position) await submit(text);
  if (state.selected === from) update({ selected: null, lifted: null });
}

/** Acts on a click or a key at a square. Reports whether that picked a piece up. */
export function choose(square) {
  const { selected, position } = state;
  if (!mayMove()) return false;
  const [whole] = between(undefined, square);
  const own = pieceOn(square)?.army === position.mover;
  if (whole) submit(whole.move);
  else if (selected && (!own || between(selected, square).length > 0)) move(selected, square);
  else if (own) {
    update({ selected: square, fault: '' });
    return true;
  }
  return false;
}
