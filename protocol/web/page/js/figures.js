// Draws a piece, with the marks that tell its army and kind.
// @ts-nocheck

import { getText } from './api.js';
import { svg } from './dom.js';
import { state } from './state.js';

export async function loadFigures() {
  const sprites = new DOMParser().parseFromString(await getText('pieces.svg'), 'image/svg+xml').documentElement;
  sprites.classList.add('unseen');
  sprites.setAttribute('aria-hidden', 'true');
  document.body.append(sprites);
}

export const kindOf = (variant, letter) => variant.kinds.find((kind) => kind.letter === letter);

/** Returns the class that gives an army's colours. */
export const colours = (variant, army) => `army-${army == null ? 'neutral' : variant.armies[army].name.toLowerCase()}`;

export function nameOf(variant, { army, letter }) {
  const { name } = kindOf(variant, letter);
  return army == null ? name : `${variant.armies[army].name} ${name}`;
}

const familiar = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn', 'neutral-piece'];

/** Returns a disc with a letter, for a piece that has no drawing. */
const drawToken = (letter) => [svg('circle', { cx: 50, cy: 52, r: 36 }), svg('text', { class: 'token', x: 50, y: 69 }, letter.slice(-1))];

/** Returns a wedge or a disc, with its character. A wedge points away from its army, so it is turned unless that is at the bottom. */
function drawCounter(variant, { army, letter }, side) {
  const { signs, written } = kindOf(variant, letter);
  const sign = state.settings.latin ? '' : signs?.[army];
  const text = svg('text', { class: sign ? 'character' : 'latin', x: 50, y: 50 }, sign || written);
  if (variant.look.pieces === 'discs') {
    return svg('g', { class: `piece counter disc ${colours(variant, army)}` }, svg('circle', { cx: 50, cy: 50, r: 44 }), svg('circle', { class: 'rim', cx: 50, cy: 50, r: 37 }), text);
  }
  const turned = army !== side;
  text.setAttribute('y', turned && !sign ? 42 : 57); // a letter stays upright
  const turn = { transform: turned && 'rotate(180 50 50)' };
  return svg('g', { class: `piece counter wedge ${colours(variant, army)}${letter.startsWith('+') ? ' turned-over' : ''}` },
    svg('path', { d: 'M50 5L78 17L88 93H12L22 17Z', ...turn }), sign ? svg('g', turn, text) : text);
}

/** Returns a group that fills a square of 100. */
export function drawPiece(variant, { army, letter, promoted = false }, { lettered = false, side = army } = {}) {
  if (variant.look.pieces) return drawCounter(variant, { army, letter }, side);
  const { figure } = kindOf(variant, letter);
  const drawn = document.getElementById(`figure-${figure}`) != null;
  return svg('g', { class: `piece ${colours(variant, army)}` },
    drawn ? svg('use', { href: `#figure-${figure}` }) : drawToken(letter),
    (promoted || letter.startsWith('+')) && svg('use', { class: 'promoted', href: '#promotion-star', x: 80, y: 21 }),
    army != null && variant.armies.length > 2 && svg('use', { class: 'emblem', href: `#emblem-${army}`, transform: 'translate(81 81) scale(1.2)' }),
    lettered && drawn && !familiar.includes(figure) && svg('text', { class: 'letter', x: 3, y: 3 }, letter));
}

export const pieceIcon = (variant, piece) => svg('svg', { class: 'icon', viewBox: '0 0 100 100', 'aria-hidden': 'true' }, drawPiece(variant, piece));

/** Returns an army's shape in its colour. */
export const armyIcon = (variant, army) =>
  svg('svg', { class: `army-icon piece ${colours(variant, army)}`, viewBox: '-13 -13 26 26', 'aria-hidden': 'true' },
    svg('use', { href: `#emblem-${variant.armies.length > 2 ? army : 0}` }));
