// The position editor. It edits a draft, and the server says whether that is a possible position.

import { Latest, post, wasAborted } from './api.js';
import { byId, find, say } from './dom.js';
import { drawDraft, watchBoard } from './editor-board.js';
import { drawFields, drawHands, drawPalette } from './editor-tools.js';
import { attempt } from './faults.js';
import { readFEN, writeFEN } from './fen.js';
import { finisher } from './sheets.js';

/** @import { Draft, Placed } from './fen.js' */
/** @import { Answer, Position, Variant } from './types.js' */

/**
 * @typedef {object} Editor
 * @property {Variant} variant
 * @property {string} origin The FEN that the draft began as.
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
const finish = finisher(dialog);

/** @type {Map<string, Editor>} By variant. Each outlasts the dialog until its position is used, so that closing that loses no work. */
const editors = new Map();
/** @type {Editor} */
let editor;
/** @type {(fen: string) => unknown} */
let take;
/** The position that the editor was last opened on. */
let offered = '';
let checked = '';

/** @type {(variant: Variant, fen: string, signal?: AbortSignal) => Promise<Answer>} */
const parse = (variant, fen, signal) => post('new', { variant: variant.name, fen, levels: variant.sides.map(() => 0) }, signal);

/**
 * Has the server read the FEN in the editor. Castling rights that fit only Chess960 make a game of that,
 * which is not what ticks mean that were left when a King was moved.
 * @param {AbortSignal} [signal]
 */
async function parseDraft(signal) {
  const { variant, draft } = editor;
  const ticked = fenField.value === writeFEN(variant, draft) && /^[KQkq]+$/.test(draft.rights);
  const answer = await parse(variant, fenField.value, signal);
  return ticked && answer.game.variant !== variant.name ? parse(variant, writeFEN(variant, { ...draft, rights: '' }), signal) : answer;
}

/**
 * Tells how the rules take a position otherwise than it is drawn.
 * @param {Answer} answer
 */
function describe({ game, position }) {
  const { variant, draft } = editor;
  const read = readFEN(variant, position.fen);
  const mated = variant.armies.filter((_, army) => [draft, read].filter(({ board }) => [...board.values()].some((piece) => piece.army === army)).length === 1);
  return [
    `${position.status}.`,
    mated.map(({ name }) => `${name} is mated at once, and leaves the board.`),
    read.rights.length < draft.rights.length && 'Castling is kept only where the King and the Rook are at home.',
    game.variant !== variant.name && 'Castling is as in Chess960.',
    read.spot !== draft.spot && `No pawn can capture en passant on ${draft.spot}.`,
  ].flat().filter(Boolean).join(' ');
}

/**
 * Has the server judge the FEN in the editor, and says what it found.
 * @param {(position: Position) => void} [adopt]
 */
async function check(adopt) {
  const verdict = byId('editor-verdict');
  checked = fenField.value;
  done.disabled = false; // a tap on it must not be lost while the server is asked
  try {
    const answer = await parseDraft(checks.renew());
    adopt?.(answer.position);
    say(verdict, describe(answer));
    verdict.className = '';
  } catch (error) {
    if (!(error instanceof Error) || wasAborted(error)) return;
    say(verdict, error.message);
    verdict.className = 'impossible';
    done.disabled = true;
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
  if (fenField.value !== checked) check();
}

/**
 * @param {Variant} variant
 * @param {string} fen
 */
async function beginDraft(variant, fen) {
  const draft = readFEN(variant, (await parse(variant, fen)).position.fen);
  editor = { variant, origin: writeFEN(variant, draft), draft, tool: 'move', army: 0, formerPawn: false, lifted: null, cursor: null };
  editors.set(variant.name, editor);
  byId('editor-resumed').hidden = true;
}

/**
 * Opens the editor on a position, or on the draft that was left in it.
 * @param {Variant} variant
 * @param {string} fen
 * @param {string} label What the button that ends the editing says.
 * @param {(fen: string) => unknown} use What that button does.
 */
export async function editPosition(variant, fen, label, use) {
  const left = editors.get(variant.name);
  if (left && writeFEN(variant, left.draft) !== left.origin) {
    editor = left;
    byId('editor-resumed').hidden = false;
  } else await beginDraft(variant, fen);
  offered = fen;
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

byId('editor-discard').addEventListener('click', () => attempt(async () => {
  await beginDraft(editor.variant, offered);
  edit({});
}));

/**
 * Returns what one of the FEN's fields says of the draft.
 * @param {EventTarget | null} field
 * @returns {Partial<Draft>}
 */
function readField(field) {
  if (field instanceof HTMLSelectElement) return { turn: field.selectedIndex };
  if (!(field instanceof HTMLInputElement)) return {};
  if (field.type !== 'checkbox') return { [field.name]: field.value.replace(/\s/g, '') };
  return { rights: [...editor.draft.rights.replace(field.value, '') + (field.checked ? field.value : '')].sort().join('') };
}

// Text is taken as it is typed. Its "change" comes only with the next tap, which a redrawing would then lose.
for (const type of ['input', 'change']) {
  byId('editor-fields').addEventListener(type, ({ target }) => {
    const changes = readField(target);
    if (JSON.stringify({ ...editor.draft, ...changes }) !== JSON.stringify(editor.draft)) edit({}, changes);
  });
}

fenField.addEventListener('input', () => check(({ fen }) => {
  editor.draft = readFEN(editor.variant, fen);
  draw();
}));

done.addEventListener('click', () => finish(async () => {
  await take((await parseDraft()).position.fen);
  editors.delete(editor.variant.name);
}));
