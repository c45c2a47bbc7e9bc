// The position editor. It edits a draft, and the server says whether that is a possible position.

import { Latest, post, wasAborted } from './api.js';
import { byId, find, say } from './dom.js';
import { drawDraft, watchBoard } from './editor-board.js';
import { drawFields, drawHands, drawPalette } from './editor-tools.js';
import { attempt } from './faults.js';
import { readFEN, writeFEN } from './fen.js';

/** @import { Draft, Placed } from './fen.js' */
/** @import { Position, Variant } from './types.js' */

/**
 * @typedef {object} Editor
 * @property {Variant} variant
 * @property {string} origin The FEN that it began with.
 * @property {Draft} draft
 * @property {'move' | 'erase' | 'ring' | Placed} tool
 * @property {number} army Whose pieces the palette shows.
 * @property {boolean} formerPawn Whether pieces are put down as promoted pawns.
 * @property {string | null} lifted The square whose piece is being moved.
 * @property {string | null} cursor The keyboard's square.
 */

const dialog = find('editor', HTMLDialogElement);
const fenField = find('editor-fen', HTMLInputElement);
const done = find('editor-done', HTMLButtonElement);
const checks = new Latest();

/** @type {Editor} It outlasts the dialog, so that closing that loses no work. */
let editor;
/** @type {(fen: string) => unknown} */
let take;
let checked = '';

/** @type {(variant: Variant, fen: string, signal?: AbortSignal) => Promise<Position>} */
const parse = async (variant, fen, signal) => (await post('new', { variant: variant.name, fen, levels: variant.sides.map(() => 0) }, signal)).position;

/**
 * Tells how the rules take a position otherwise than it is drawn.
 * @param {Position} position
 */
function describe(position) {
  const { variant, draft } = editor;
  const read = readFEN(variant, position.fen);
  const mated = variant.armies.filter((_, army) => [draft, read].filter(({ board }) => [...board.values()].some((piece) => piece.army === army)).length === 1);
  return [
    `${position.status}.`,
    mated.map(({ name }) => `${name} is mated at once, and leaves the board.`),
    read.rights.length < draft.rights.length && 'Castling is kept only where the King and the Rook are at home.',
    read.spot !== draft.spot && `No pawn can capture en passant on ${draft.spot}.`,
  ].flat().filter(Boolean).join(' ');
}

/**
 * Has the server judge a FEN, and says what it found.
 * @param {string} fen
 * @param {(position: Position) => void} [adopt]
 */
async function check(fen, adopt) {
  const verdict = byId('editor-verdict');
  checked = fen;
  done.disabled = true;
  try {
    const position = await parse(editor.variant, fen, checks.renew());
    adopt?.(position);
    say(verdict, describe(position));
    verdict.className = '';
    done.value = position.fen;
    done.disabled = false;
  } catch (error) {
    if (!(error instanceof Error) || wasAborted(error)) return;
    say(verdict, error.message);
    verdict.className = 'impossible';
  }
}

function draw() {
  drawDraft(editor);
  drawPalette(editor, edit);
  drawHands(editor, edit);
  drawFields(editor);
}

/**
 * Changes the editor and its draft, and shows the result.
 * @param {Partial<Editor>} changes
 * @param {Partial<Draft>} [draftChanges]
 */
function edit(changes, draftChanges = {}) {
  Object.assign(editor, changes);
  editor.draft = { ...editor.draft, ...draftChanges };
  draw();
  fenField.value = writeFEN(editor.variant, editor.draft);
  if (fenField.value !== checked) check(fenField.value);
}

/**
 * Opens the editor on a position.
 * @param {Variant} variant
 * @param {string} fen
 * @param {string} label What the button that ends the editing says.
 * @param {(fen: string) => unknown} use What that button does.
 */
export async function editPosition(variant, fen, label, use) {
  if (editor?.variant.name !== variant.name || editor.origin !== fen) {
    const draft = readFEN(variant, (await parse(variant, fen)).fen);
    editor = { variant, origin: fen, draft, tool: 'move', army: 0, formerPawn: false, lifted: null, cursor: null };
  }
  take = use;
  checked = '';
  say(byId('editor-title'), `Set up ${variant.title}`);
  say(done, label);
  dialog.dataset.family = variant.family;
  dialog.showModal();
  edit({});
}

watchBoard(() => editor, edit);

byId('editor-clear').addEventListener('click', () => edit({ lifted: null }, { board: new Map(), hands: [], rights: '', spot: '' }));
byId('editor-reset').addEventListener('click', () => edit({ lifted: null }, readFEN(editor.variant, editor.variant.startFEN)));
byId('editor-former').addEventListener('change', () => edit({ formerPawn: !editor.formerPawn }));

byId('editor-fields').addEventListener('change', ({ target }) => {
  if (target instanceof HTMLSelectElement) edit({}, { turn: target.selectedIndex });
  else if (!(target instanceof HTMLInputElement)) return;
  else if (target.type !== 'checkbox') edit({}, { [target.name]: target.value.replace(/\s/g, '') });
  else edit({}, { rights: [...editor.draft.rights.replace(target.value, '') + (target.checked ? target.value : '')].sort().join('') });
});

fenField.addEventListener('input', () => check(fenField.value, ({ fen }) => {
  editor.draft = readFEN(editor.variant, fen);
  draw();
}));

done.addEventListener('click', async () => {
  if (!(await attempt(() => take(done.value)))) return;
  editor.origin = '';
  dialog.close();
});
