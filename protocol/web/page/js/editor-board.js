// The editor's board: drawing the draft, and using the chosen tool on a cell.

import { byId, find, say, show, svg } from './dom.js';
import { writePiece } from './fen.js';
import { drawPiece, nameOf } from './figures.js';
import { directions, Geometry } from './geometry.js';
import { drawGround, frameOf } from './ground.js';
import { state } from './state.js';

/** @import { Editor } from './editor.js' */
/** @import { Draft } from './fen.js' */
/** @import { Variant } from './types.js' */

/** @typedef {(changes: Partial<Editor>, draftChanges?: Partial<Draft>) => void} Edit */

const drawing = find('editor-board', SVGSVGElement);
const [ground, layer] = [svg('g'), svg('g', { class: 'pieces' })];
show(drawing, ground, layer);

/** @type {Geometry} */
let geometry;
let drawnVariant = '';

/** @param {Variant} variant */
export const hasRing = ({ traits }) => traits.includes('ring');

/** @param {Editor} editor */
export function drawDraft({ variant, draft, lifted, cursor }) {
  if (drawnVariant !== variant.name) {
    drawnVariant = variant.name;
    geometry = new Geometry(variant, 0);
    drawing.setAttribute('viewBox', Object.values(frameOf(geometry)).join(' '));
    show(ground, drawGround(variant, geometry));
  }
  const ring = hasRing(variant) && geometry.centre(draft.spot);
  show(layer,
    lifted && svg('rect', { class: 'selected', ...geometry.box(lifted) }),
    ring && ['ring-edge', 'ring'].map((kind) => svg('circle', { class: kind, cx: ring.x, cy: ring.y, r: 42 })),
    [...draft.board].map(([square, piece]) => {
      const { x, y } = geometry.corner(square);
      return svg('g', { 'data-piece': square, transform: `translate(${x} ${y})` }, drawPiece(variant, piece, { lettered: state.settings.letters, side: geometry.side }),
        piece.formerPawn && svg('text', { class: 'former-pawn', x: 72, y: 30 }, '~'));
    }),
    cursor && svg('rect', { class: 'cursor', ...geometry.box(cursor, cursor, 4) }));
}

/**
 * Returns what changes in a draft when some of its cells do. What told of the last move no longer holds.
 * @param {Editor} editor
 * @param {(board: Draft['board']) => unknown} change
 * @returns {Partial<Draft>}
 */
function withBoard({ variant, draft }, change) {
  const board = new Map(draft.board);
  change(board);
  return variant.armies.length > 2 ? { board, rights: '' } : { board, spot: '' };
}

/**
 * @param {Editor} editor
 * @param {Edit} edit
 * @param {string} square
 * @param {Editor['tool']} [tool]
 */
function use(editor, edit, square, tool = editor.tool) {
  const { variant, draft, lifted, formerPawn } = editor;
  const standing = draft.board.get(square);
  const carried = lifted && draft.board.get(lifted);
  if (tool === 'ring') edit({}, { spot: draft.spot === square ? '' : square });
  else if (tool === 'erase') edit({ lifted: null }, withBoard(editor, (board) => board.delete(square)));
  else if (tool !== 'move') {
    const piece = { ...tool, formerPawn };
    const same = standing && writePiece(variant, standing) === writePiece(variant, piece);
    edit({}, withBoard(editor, (board) => (same ? board.delete(square) : board.set(square, piece))));
  } else if (carried && lifted !== square) edit({ lifted: null }, withBoard(editor, (board) => board.set(square, carried).delete(lifted)));
  else edit({ lifted: standing && !carried ? square : null });
}

/**
 * Has clicks, drags and keys on the board edit the draft.
 * @param {() => Editor} current
 * @param {Edit} edit
 */
export function watchBoard(current, edit) {
  drawing.addEventListener('contextmenu', (event) => event.preventDefault());
  drawing.addEventListener('mousedown', (event) => event.preventDefault()); // focus would bring up the keyboard's cursor

  drawing.addEventListener('pointerdown', (event) => {
    const square = geometry.squareUnder(drawing, event);
    if (square && event.isPrimary) use(current(), edit, square, event.button === 0 ? undefined : 'erase');
  });

  drawing.addEventListener('pointerup', (event) => {
    const [square, { lifted }] = [geometry.squareUnder(drawing, event), current()];
    if (square && lifted && square !== lifted) use(current(), edit, square);
  });

  drawing.addEventListener('focus', () => edit({ cursor: current().variant.squares[0].name }));
  drawing.addEventListener('blur', () => edit({ cursor: null }));

  drawing.addEventListener('keydown', (event) => {
    const editor = current();
    const from = editor.cursor ?? editor.variant.squares[0].name;
    const cursor = event.key in directions ? geometry.neighbour(from, ...directions[event.key])?.name ?? from : from;
    if (event.key in directions) edit({ cursor });
    else if (event.key === 'Enter' || event.key === ' ') use(editor, edit, cursor);
    else if (event.key === 'Delete' || event.key === 'Backspace') use(editor, edit, cursor, 'erase');
    else return;
    event.preventDefault();
    const piece = editor.draft.board.get(cursor);
    say(byId('editor-report'), `${cursor}, ${piece ? nameOf(editor.variant, piece) : 'empty'}`);
  });
}
