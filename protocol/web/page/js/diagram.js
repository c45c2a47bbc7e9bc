// Saves the board as an SVG file that needs nothing else: no style sheet, script or other file.

import { geometry } from './board.js';
import { byId, download, svg } from './dom.js';
import { drawPiece } from './figures.js';
import { frameOf, labelSize } from './ground.js';
import { state } from './state.js';

/** What belongs to this moment at the board, and not to the position. */
const fleeting = '.targets, .selected, .cursor, .arrow:not(.drawn, .proposed)';

const shapeProperties = ['fill', 'fill-opacity', 'stroke', 'stroke-width', 'stroke-opacity', 'stroke-dasharray', 'stroke-linecap', 'stroke-linejoin', 'color', 'shape-rendering'];
const textProperties = ['font-size', 'font-style', 'font-weight', 'text-anchor', 'paint-order'];
/** @type {Record<string, string>} Many viewers ignore dominant-baseline, and all know dy. */
const baselineShifts = { central: '.35em', hanging: '.8em' };

/**
 * Writes as attributes what the style sheets give an element and its descendants, where it is not inherited.
 * @param {Element} element
 * @param {CSSStyleDeclaration} [inherited]
 */
function inlineStyles(element, inherited) {
  const style = getComputedStyle(element);
  /** @param {string} name */
  const write = (name) => element.setAttribute(name, style.getPropertyValue(name));
  shapeProperties.filter((name) => style.getPropertyValue(name) !== inherited?.getPropertyValue(name)).forEach(write);
  if (element.tagName === 'text') {
    textProperties.forEach(write);
    element.setAttribute('dy', baselineShifts[style.dominantBaseline] ?? '0');
  }
  if (style.opacity !== '1') write('opacity');
  for (const child of element.children) inlineStyles(child, style);
}

/**
 * Returns a copy of each figure that a drawing uses, and of each part that those use.
 * @param {Element} drawing
 */
function figuresOf(drawing) {
  const used = new Set([drawing]);
  for (const element of used) {
    for (const use of [element, ...element.querySelectorAll('use')].filter(({ tagName }) => tagName === 'use')) {
      used.add(byId(String(use.getAttribute('href')).slice(1)));
    }
  }
  return [...used].slice(1).map((figure) => figure.cloneNode(true));
}

/**
 * Draws the hands and whose turn it is, below the board.
 * @param {number} top
 * @param {number} width
 */
function drawLegend(top, width) {
  const { variant, position } = state;
  const size = labelSize(geometry) * 1.3;
  const [label, slot, line] = [size * 7.5, 135, 100];
  const perRow = Math.floor((width - label) / slot);
  /** @type {(x: number, y: number, words: string) => SVGElement} */
  const text = (x, y, words) => svg('text', { class: 'legend', 'font-size': size, x, y }, words);
  let y = top;
  const hands = variant.armies.map(({ name }, army) => {
    const hand = position.hands.filter((piece) => piece.army === army);
    const first = y;
    y += Math.ceil(hand.length / perRow) * line;
    return hand.length > 0 && [text(0, first + line / 2, `${name} holds`), hand.map((piece, i) =>
      svg('g', { transform: `translate(${label + (i % perRow) * slot} ${first + Math.floor(i / perRow) * line})` },
        drawPiece(variant, piece, { lettered: state.settings.letters }), Number(piece.count) > 1 && text(92, 75, String(piece.count))))];
  });
  return { legend: [hands, text(0, y + size, position.status)], bottom: y + 2 * size };
}

function drawDiagram() {
  const { variant, position } = state;
  const margin = 10;
  const board = frameOf(geometry);
  const { legend, bottom } = drawLegend(board.y + board.height, board.width + board.x);
  const frame = { x: board.x - margin, y: board.y - margin, width: board.width + 2 * margin, height: bottom - board.y + 2 * margin };
  const scale = Math.min(0.8, 900 / frame.height);
  const drawing = svg('svg', {
    class: 'diagram', viewBox: Object.values(frame).join(' '), width: Math.round(frame.width * scale), height: Math.round(frame.height * scale), 'font-family': 'sans-serif',
  }, svg('title', {}, `${variant.title}: ${position.fen}`), svg('rect', { ...frame, fill: '#fff' }),
  [...byId('board').children].map((layer) => layer.cloneNode(true)), legend);
  for (const element of drawing.querySelectorAll(fleeting)) element.remove();
  document.body.append(drawing); // styles are computed only in the document
  inlineStyles(drawing);
  drawing.remove();
  drawing.prepend(svg('defs', {}, figuresOf(drawing)));
  return `${new XMLSerializer().serializeToString(drawing)}\n`;
}

byId('save-diagram').addEventListener('click', () => download(`${state.variant.name}-ply-${state.position.ply}.svg`, 'image/svg+xml', drawDiagram()));
