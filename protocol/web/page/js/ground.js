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
  return { x: -margin, y: 0, width: geometry.columns * cell + margin, height: geometry.rows * cell + margin };
}

export const drawGround = (variant, geometry) => [drawCells(variant, geometry), drawRegions(variant, geometry), drawCoordinates(variant, geometry)];

export function drawCells(variant, geometry) {
  return variant.squares.map(({ name, light }) =>
    svg('rect', { class: `cell ${light ? 'light' : 'dark'}`, 'data-square': name, ...geometry.box(name) }));
}

function drawRiver({ x, y, width, height }) {
  const length = Math.max(width, height);
  const place = width > height ? `translate(${x} ${y + cell})` : `translate(${x + cell} ${y}) rotate(90)`;
  return svg('g', { class: 'river', transform: place },
    svg('rect', { y: -13, width: length, height: 26 }),
    svg('path', { d: `M0 0q12.5 -9 25 0${'t25 0'.repeat(length / 25 - 1)}` }));
}

export function drawRegions(variant, geometry) {
  return variant.regions.map(({ kind, army, low, high }) => kind === 'river'
    ? drawRiver(geometry.box(low, high))
    : svg('rect', { class: `region ${kind} ${colours(variant, army)}`, 'data-army': army, ...geometry.box(low, high, 4) }));
}

/** Labels each row at its left end and each column at its foot, which on the cross are not in line. */
function drawCoordinates(variant, geometry) {
  const size = labelSize(geometry);
  return variant.squares.map(({ name }) => {
    const { x, y } = geometry.corner(name);
    const [column, row] = geometry.turns % 2 ? [name.slice(1), name[0]] : [name[0], name.slice(1)];
    return [
      !geometry.neighbour(name, -1, 0) && svg('text', { class: 'coordinate', 'font-size': size, x: x - size * 0.9, y: y + cell / 2 }, row),
      !geometry.neighbour(name, 0, 1) && svg('text', { class: 'coordinate', 'font-size': size, x: x + cell / 2, y: y + cell + size * 0.65 }, column),
    ];
  });
}

/** Writes across an army's home why it is gone, in two rows. */
export function drawFall(variant, geometry, army, rows) {
  const { low, high } = variant.regions.find((region) => region.kind === 'home' && region.army === army);
  const { x, y, width, height } = geometry.box(low, high);
  return rows.map((words, row) =>
    svg('text', { class: 'fall', x: x + width / 2, y: y + height / 2 + 64 * row - 32 }, words));
}

export function drawInventorNames(variant, geometry) {
  return variant.squares.filter((square) => square.inventorName).map(({ name, inventorName }) => {
    const { x, y } = geometry.corner(name);
    return svg('text', { class: 'inventor-name', x: x + 5, y: y + cell - 6 }, inventorName);
  });
}
