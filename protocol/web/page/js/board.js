// Draws the board, layer by layer.
// @ts-nocheck

import { drawArrow } from './arrows.js';
import { byId, show, svg } from './dom.js';
import { drawPiece } from './figures.js';
import { Geometry } from './geometry.js';
import { drawFall, drawGround, drawInventorNames, frameOf, labelSize } from './ground.js';
import { choices, mayMove, pieceOn, state, watch } from './state.js';
import { current } from './tree.js';

const board = byId('board');
const [ground, marks, pieces, names, targets, arrows] = ['ground', 'marks', 'pieces', 'names', 'targets', 'arrows']
  .map((name) => board.appendChild(svg('g', { class: name })));

export let geometry;

/** Returns the name of the square under a pointer. */
export const squareUnder = (event) => geometry.squareUnder(board, event);

export const cellOf = (square) => ground.querySelector(`[data-square="${square}"]`);

watch(['variant', 'side'], () => {
  const { variant, side } = state;
  geometry = new Geometry(variant, side);
  const { x, y, width, height } = frameOf(geometry);
  board.setAttribute('viewBox', `${x} ${y} ${width} ${height}`);
  document.body.dataset.family = variant.family;
  document.body.toggleAttribute('data-drops', variant.hasDrops);
  document.body.style.setProperty('--board-shape', width / height);
  show(ground, drawGround(variant, geometry));
  board.style.setProperty('--label', `${labelSize(geometry)}px`);
  measure();
});

/** Tells the style sheet how many of the board's units make a pixel, so that small print can stay legible. */
function measure() {
  const scale = board.getScreenCTM()?.a;
  if (scale) board.style.setProperty('--pixel', `${1 / scale}px`);
}

new ResizeObserver(measure).observe(byId('stage'));

watch(['variant', 'side', 'settings'], () => show(names, state.settings.inventorNames && drawInventorNames(state.variant, geometry)));

const mark = (kind, square, inset) => geometry.corner(square) && svg('rect', { class: kind, ...geometry.box(square, square, inset) });

function circle(kind, square, r) {
  const { x, y } = geometry.centre(square);
  return svg('circle', { class: kind, 'data-at': square, cx: x, cy: y, r });
}

/** Says why an army is gone. Nothing is known of one that was out from the start. */
function tellFall(army) {
  const { variant: { armies }, position: { matedBy, departed } } = state;
  if (departed[army]) return [armies[army].name, departed[army]];
  return matedBy[army] === null ? [] : [`${armies[army].name} mated`, `by ${armies[matedBy[army]].name}`];
}

watch(['position', 'side', 'selected', 'cursor'], () => {
  const { position: { recent, checks, bound, fallen, ring }, selected, cursor } = state;
  show(marks,
    fallen.map((gone, army) => gone && drawFall(state.variant, geometry, army, tellFall(army))),
    recent.map(({ from, to }) => [mark('recent', from, 0), mark('recent arrival', to, 2)]),
    bound.map((square) => mark('bound', square, 6)),
    mark('selected', selected, 0),
    checks.map((square) => circle('check', square, 45)),
    ring && [circle('ring-edge', ring, 42), circle('ring', ring, 42)],
    mark('cursor', cursor, 4));
  for (const home of ground.querySelectorAll('.home')) home.classList.toggle('fallen', fallen[home.dataset.army]);
});

let drawn = {};

/** The pieces on the board, by what and where each is. A move redraws only those that it changes. */
let figures = new Map();

watch(['variant', 'side', 'settings'], () => figures.clear());

function placePiece(piece) {
  const { variant, settings, side } = state;
  const { x, y } = geometry.corner(piece.square);
  return pieces.appendChild(svg('g', { 'data-piece': piece.square, transform: `translate(${x} ${y})` }, drawPiece(variant, piece, { lettered: settings.letters, side })));
}

watch(['position', 'side', 'settings'], () => {
  const { position, id } = state;
  figures = new Map(position.pieces.map((piece) => {
    const key = JSON.stringify(piece);
    return [key, figures.get(key) ?? placePiece(piece)];
  }));
  const standing = new Set(figures.values());
  for (const figure of [...pieces.children]) if (!standing.has(figure)) figure.remove();
  if (drawn.id === id && drawn.at === current().parent) glide(current().made);
  drawn = { id, at: position.at };
});

function glide(made) {
  if (!made || drawn.dragged === made.from || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  for (const [from, to] of made.swap ? [[made.from, made.to], [made.to, made.from]] : [[made.from, made.to]]) {
    const [start, end] = [geometry.corner(from), geometry.corner(to)];
    const piece = pieces.querySelector(`[data-piece="${to}"]`);
    if (!start || !piece) continue;
    pieces.append(piece);
    piece.firstChild.animate({ translate: [`${start.x - end.x}px ${start.y - end.y}px`, '0 0'] }, { duration: 200, easing: 'ease-out' });
  }
}

watch(['lifted', 'position'], () => {
  if (state.lifted) drawn.dragged = state.lifted;
  for (const piece of pieces.children) piece.classList.toggle('lifted', piece.dataset.piece === state.lifted);
});

function drawTarget({ to, swap, risky }) {
  const { x, y } = geometry.centre(to);
  const kind = swap ? 'swap' : pieceOn(to) ? 'capture' : 'step';
  const place = swap ? `translate(${x + 30} ${y - 30}) scale(.75)` : `translate(${x} ${y})`;
  const glyph = (name, d) => svg('path', { class: name, d, transform: place });
  return [
    circle(`target ${kind}${risky ? ' risky' : ''}`, to, kind === 'step' ? (risky ? 19 : 14) : 45),
    risky && kind !== 'step' && circle('target step risky', to, 19),
    risky && glyph('sign', 'M-8-8L8 8M8-8L-8 8'),
    swap && [glyph('sign-ground', 'M0-22a22 22 0 1 0 .1 0Z'), glyph('sign', 'M-12-6H12L6-12M12 6H-12L-6 12')],
  ];
}

watch(['position', 'side', 'selected', 'game', 'mode', 'room'], () => {
  const open = mayMove() ? choices().filter((choice) => choice.from && choice.from === state.selected) : [];
  show(targets, [...new Map(open.map((choice) => [choice.to, choice])).values()].map(drawTarget));
});

watch(['game', 'position', 'side', 'half', 'hint', 'lines'], () => {
  const { variant, position, half, hint, lines } = state;
  const arrow = (choice, look) => drawArrow(variant, geometry, position.mover, choice, look);
  const proposed = position.decision === 'vote' ? choices() : half ? [half] : [];
  const twins = proposed.length > 1 && proposed[0].to === proposed[1].to && (proposed[0].from === proposed[1].from || proposed.every(({ from }) => !geometry.corner(from)));
  show(arrows,
    current().after?.shapes?.map((shape) => arrow(shape, { kind: `drawn ${shape.colour}`, width: 15 })),
    lines.map((line, i) => line.first.map((choice) => arrow(choice, i ? { kind: 'other', width: 13 - i } : { kind: 'best' }))).reverse(),
    proposed.map((choice, i) => arrow(choice, { kind: 'proposed', label: String(i + 1), twin: twins })),
    hint?.first.map((choice) => arrow(choice, { kind: 'hint', width: 20 })));
});
