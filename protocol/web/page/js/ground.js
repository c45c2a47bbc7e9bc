// Draws what lies under the pieces: cells, regions and coordinates.
// @ts-nocheck

import { svg } from './dom.js';
import { colours } from './figures.js';
import { cell } from './geometry.js';

/** Returns the size of the coordinates, which grows with the board so that they stay legible. */
export const labelSize = (geometry) => Math.max(geometry.columns, geometry.rows) * 2.1 + 2;

/** Returns the rectangle that holds the board and its coordinates. */
export function frameOf(geometry) {
  const margin = labelSize(geometry) * 1.6;
  const top = geometry.numbersFarFiles ? margin : 0;
  return { x: -margin, y: -top, width: geometry.columns * cell + margin, height: geometry.rows * cell + margin + top };
}

export const drawGround = (variant, geometry) => [drawCells(variant, geometry), drawRegions(variant, geometry), drawCoordinates(variant, geometry)];

export function drawCells(variant, geometry) {
  return variant.squares.map(({ name, light }) =>
    svg('rect', { class: `cell ${variant.look.board || (light ? 'light' : 'dark')}`, 'data-square': name, ...geometry.box(name) }));
}

function drawRiver({ x, y, width, height }) {
  const length = Math.max(width, height);
  const place = width > height ? `translate(${x} ${y + cell})` : `translate(${x + cell} ${y}) rotate(90)`;
  return svg('g', { class: 'river', transform: place },
    svg('rect', { y: -13, width: length, height: 26 }),
    svg('path', { d: `M0 0q12.5 -9 25 0${'t25 0'.repeat(length / 25 - 1)}` }));
}

/** Joins the points, but for the inner files across a river, and crosses each palace. */
function drawLines(variant, geometry) {
  const regions = (wanted) => variant.regions.filter(({ kind }) => kind === wanted).map(({ low, high }) => geometry.box(low, high, cell / 2));
  const rivers = regions('river');
  const lines = variant.squares.map(({ name }) => {
    const { x, y } = geometry.centre(name);
    const fords = rivers.some((river) => y === river.y && x > river.x && x < river.x + river.width);
    return `${geometry.neighbour(name, 1, 0) ? `M${x} ${y}h${cell}` : ''}${geometry.neighbour(name, 0, 1) && !fords ? `M${x} ${y}v${cell}` : ''}`;
  });
  const diagonals = regions('palace').map(({ x, y, width, height }) => `M${x} ${y}l${width} ${height}M${x + width} ${y}l${-width} ${height}`);
  return [rivers.map((river) => svg('rect', { class: 'water', ...river })), svg('path', { class: 'lines', d: lines.join('') }), svg('path', { class: 'lines diagonals', d: diagonals.join('') })];
}

/** Marks the edge of a promotion zone as a Shogi board does, with two dots. */
function drawDots({ x, y, width, height }) {
  const inset = Math.max(1, Math.floor(width / cell / 3)) * cell;
  return [x + inset, x + width - inset].map((cx) => svg('circle', { class: 'dot', cx, cy: y > 0 ? y : height, r: 7 }));
}

export function drawRegions(variant, geometry) {
  const { board } = variant.look;
  const ruled = { points: ['river', 'palace'], grid: ['zone'] }[board] ?? [];
  return [
    board === 'points' && drawLines(variant, geometry),
    board === 'grid' && variant.regions.filter(({ kind }) => kind === 'zone').map(({ low, high }) => drawDots(geometry.box(low, high))),
    drawFrames(variant, geometry, variant.regions.filter(({ kind }) => !ruled.includes(kind))),
  ];
}

function drawFrames(variant, geometry, regions) {
  return regions.map(({ kind, army, low, high }) => kind === 'river'
    ? drawRiver(geometry.box(low, high))
    : svg('rect', { class: `region ${kind} ${colours(variant, army)}`, 'data-army': army, ...geometry.box(low, high, 4) }));
}

/** Labels each row at its left end and each column at its foot, which on the cross are not in line. */
function drawCoordinates(variant, geometry) {
  const size = labelSize(geometry);
  const { side, numbersFarFiles } = geometry;
  const label = (x, y, ...text) => svg('text', { class: 'coordinate', 'font-size': size, x, y }, text);
  return variant.squares.map(({ name, file, rank }) => {
    const { x, y } = geometry.corner(name);
    const names = [variant.armies[side].files[file], variant.rankNames[rank]];
    const [column, row] = geometry.turns % 2 ? names.toReversed() : names;
    // Where each army numbers the files for itself, a point is still named by its letter.
    return [
      !geometry.neighbour(name, -1, 0) && label(x - size * 0.9, y + cell / 2, row),
      !geometry.neighbour(name, 0, 1) && label(x + cell / 2, y + cell + size * 0.65, column, numbersFarFiles && svg('tspan', { class: 'faint' }, ` ${name[0]}`)),
      numbersFarFiles && y === 0 && label(x + cell / 2, -size * 0.65, variant.armies[1 - side].files[file]),
    ];
  });
}

/** Writes why an army is gone, in two rows, in the empty corner to the right of its home. */
export function drawFall(variant, geometry, army, rows) {
  const { low, high } = variant.regions.find((region) => region.kind === 'home' && region.army === army);
  const home = geometry.box(low, high);
  const middle = (geometry.columns * cell) / 2;
  const [right, down] = [home.x + home.width / 2 - middle, home.y + home.height / 2 - middle];
  const corner = (middle + Math.min(home.width, home.height) / 2) / 2;
  const [x, y] = [middle + corner * Math.sign(right + down), middle + corner * Math.sign(down - right)];
  return rows.map((words, row) => svg('text', { class: 'fall', x, y: y + 56 * row - 28 }, words));
}

export function drawInventorNames(variant, geometry) {
  return variant.squares.filter((square) => square.inventorName).map(({ name, inventorName }) => {
    const { x, y } = geometry.corner(name);
    return svg('text', { class: 'inventor-name', x: x + 5, y: y + cell - 6 }, inventorName);
  });
}
