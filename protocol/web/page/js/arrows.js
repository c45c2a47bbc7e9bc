// Draws a move over the board.
// @ts-nocheck

import { svg } from './dom.js';
import { drawPiece } from './figures.js';

function shaft(from, to, width) {
  const length = Math.hypot(to.x - from.x, to.y - from.y) - 12;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const neck = length - width * 2.2;
  return svg('path', {
    transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
    d: `M22 ${-width / 2}H${neck}V${-width * 1.4}L${length} 0L${neck} ${width * 1.4}V${width / 2}H22Z`,
  });
}

/** Draws an arrow, or for a drop the piece in a ring. A move with no square has no picture. */
export function drawArrow(variant, geometry, army, choice, { kind, width = 17, label, twin }) {
  const [from, to] = [geometry.centre(choice.from), geometry.centre(choice.to)];
  if (!to) return null;
  // A number sits on its own arrow, nearer the tail. Only two moves that look alike share a place, side by side.
  const spot = from ? { x: 0.55 * from.x + 0.45 * to.x, y: 0.55 * from.y + 0.45 * to.y } : { x: to.x, y: to.y + 36 };
  const badge = { ...spot, x: spot.x + (twin ? 44 * (label - 1.5) : 0) };
  return svg('g', { class: `arrow ${kind}` },
    from ? shaft(from, to, width) : svg('circle', { class: 'spot', cx: to.x, cy: to.y, r: 45 }),
    !from && choice.from && svg('g', { transform: `translate(${to.x - 34} ${to.y - 36}) scale(.68)` }, drawPiece(variant, { army, letter: choice.from.slice(0, -1) })),
    label && svg('g', { class: 'badge', transform: `translate(${badge.x} ${badge.y})` }, svg('circle', { r: 20 }), svg('text', {}, label)));
}
