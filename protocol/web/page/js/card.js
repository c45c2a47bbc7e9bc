// Tells what a piece is, and how it moves.
// @ts-nocheck

import { byId, html, show, svg } from './dom.js';
import { drawPiece, kindOf, nameOf, pieceIcon } from './figures.js';
import { pieceOn, state, update, watch } from './state.js';

const radius = 3;
const side = 2 * radius + 1;

const manners = {
  leap: { legend: 'steps or leaps', d: 'M0-26a26 26 0 1 0 .1 0Z' },
  slide: { legend: 'if the way is clear', d: 'M0-26L26 0L0 26L-26 0Z' },
  cannon: { legend: 'slides; jumps one to capture', d: 'M0-24L24 0L0 24L-24 0Z' },
  hop: { legend: 'over exactly one piece', d: 'M-24 14Q0-44 24 14' },
  move: { legend: 'moves only', d: 'M0-21a21 21 0 1 0 .1 0Z' },
  capture: { legend: 'captures only', d: 'M-20-20L20 20M20-20L-20 20' },
};

const drawManner = (manner, x, y) => svg('path', { class: `manner ${manner}`, d: manners[manner].d, transform: `translate(${x} ${y})` });

/** Draws a piece's moves on an open board, with forward so many quarter turns anticlockwise from up. */
function drawReach(variant, piece, turns) {
  const cells = Array.from({ length: side * side }, (_, i) =>
    svg('rect', { class: `cell ${i % 2 ? 'dark' : 'light'}`, x: ((i % side) - radius) * 100 - 50, y: (Math.floor(i / side) - radius) * 100 - 50, width: 100, height: 100 }));
  return svg('svg', { class: 'reach', viewBox: `${-side * 50} ${-side * 50} ${side * 100} ${side * 100}`, 'aria-hidden': 'true' }, cells,
    svg('g', { transform: `rotate(${-90 * turns})` }, kindOf(variant, piece.letter).reach.map(({ right, forward, manner }) => drawManner(manner, right * 100, -forward * 100))),
    svg('g', { transform: 'translate(-55 -55) scale(1.1)' }, drawPiece(variant, piece)));
}

export function drawCard(variant, piece, { title, place, turns = 0 }) {
  const kind = kindOf(variant, piece.letter);
  const legend = [...new Set(kind.reach.map(({ manner }) => manner))].map((manner) =>
    html('li', {}, svg('svg', { viewBox: '-34 -34 68 68' }, drawManner(manner, 0, 0)), manners[manner].legend));
  return html('div', { class: 'card' },
    html('div', { class: 'card-name' }, pieceIcon(variant, piece),
      html('div', {}, html('h3', {}, title, ' ', !title.endsWith(` ${kind.written}`) && html('kbd', { title: 'Its letter in moves' }, kind.written)), place && html('p', { class: 'quiet' }, place))),
    kind.reach.length > 0 && html('div', { class: 'card-reach' }, drawReach(variant, piece, turns), html('ul', { class: 'quiet' }, legend)),
    html('p', { class: 'card-text' }, kind.moves, piece.remark && [' ', html('b', {}, piece.remark)]));
}

// The card lasts as long as its piece stands where it did.
watch(['position'], () => {
  const { pointed, position } = state;
  if (!pointed) return;
  const there = pointed.square ? [pieceOn(pointed.square)] : position.hands;
  update({ pointed: there.find((piece) => piece?.army === pointed.army && piece?.letter === pointed.letter) ?? null });
});

// On a phone the card may be out of sight, so one line of it stands by the board.
watch(['pointed', 'analysing'], () => {
  const { variant, pointed } = state;
  byId('glance').hidden = state.analysing;
  byId('glance').disabled = !pointed;
  show(byId('glance'), pointed
    ? [html('b', {}, nameOf(variant, pointed)), html('span', {}, kindOf(variant, pointed.letter).moves)]
    : html('span', { class: 'quiet' }, 'Tap any piece to see how it moves.'));
});

byId('glance').addEventListener('click', () => byId('card').scrollIntoView({ block: 'nearest' }));

watch(['variant', 'pointed', 'side', 'settings'], () => {
  const { variant, pointed, settings } = state;
  if (!pointed) {
    show(byId('card'), html('p', { class: 'quiet' }, 'Point at any piece, or tap it, to see its name and how it moves.'));
    return;
  }
  const square = variant.squares.find(({ name }) => name === pointed.square);
  const place = square ? [square.label, settings.inventorNames && square.inventorName && `Gilman’s ${square.inventorName}`, square.where] : ['in hand'];
  const turns = variant.armies[pointed.army ?? 0].turns - variant.armies[state.side].turns;
  show(byId('card'), drawCard(variant, pointed, { title: nameOf(variant, pointed), place: place.filter(Boolean).join(' · '), turns }));
});
