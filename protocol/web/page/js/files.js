// FEN and PGN, in and out.

import { post } from './api.js';
import { byId, download, find, html, say, show } from './dom.js';
import { attempt } from './faults.js';
import { openCopy, study } from './session.js';
import { sheet } from './sheets.js';
import { state, watch } from './state.js';
import { listGames, newId, readGame, writeGame } from './store.js';

const fen = find('fen', HTMLInputElement);
const box = find('pgn', HTMLTextAreaElement);
const picker = find('file', HTMLInputElement);
const chooser = find('file-game', HTMLSelectElement);
const keepAll = find('keep-all', HTMLButtonElement);

/** @typedef {{title: string, pgn?: string, fault?: string, status?: string}} Entry */

/**
 * @typedef {object} Source A PGN file.
 * @property {Blob} bytes
 * @property {string[]} ids In storage, of those of its games that have been opened or kept.
 */

/** @type {Source} The last file of several games, which stay on offer. */
let file;

/** What the page last put in the box, or opened from it. Anything else there is the user's edit. */
let settled = '';
/** The game as it stood when the user last had it, or an edit of it, in the box. */
let shown = '';
/** An edit that has made way for the game, which has changed since. */
let setAside = '';

const isEdited = () => box.value.trim() !== settled.trim();
const editIsCurrent = () => isEdited() && shown === state.game.pgn;

function drawButtons() {
  byId('reset-pgn').hidden = !isEdited();
  byId('restore-pgn').hidden = isEdited() || !setAside;
  say(byId('download'), editIsCurrent() ? 'Download my edits' : 'Download');
}

function showGame() {
  box.value = shown = state.game.pgn;
  settled = box.value;
  drawButtons();
}

const finish = sheet('files', () => {
  fen.value = state.position.fen;
  if (editIsCurrent()) return;
  if (isEdited()) setAside = box.value;
  showGame();
});

watch(['game'], drawButtons);

/**
 * Opens one of a file's games for study: the copy under Games, if there is one. The server reads it from
 * the file itself, so that a fault has the file's own numbers.
 * @param {Source} source
 * @param {number} index
 */
async function openGame({ bytes, ids }, index) {
  const answer = await post(`open?game=${index + 1}`, bytes);
  const kept = readGame(ids[index]) ?? listGames().find(({ id, pgn }) => pgn === answer.game.pgn && !ids.includes(id));
  await openCopy(answer, kept ?? null);
  ids[index] = state.id;
}

/**
 * Opens a file's only game, or lists its games. The server reads the bytes, whatever their encoding.
 * @param {Blob} chosen
 */
async function read(chosen) {
  const source = { bytes: new Blob([await chosen.arrayBuffer()]), ids: [] }; // the file itself may change on disk
  /** @type {Entry[]} */
  const entries = await post('import', source.bytes);
  if (entries.length === 1) {
    await openGame(source, 0);
    find('files', HTMLDialogElement).close();
    return;
  }
  file = source;
  show(chooser, entries.map(({ title }, i) => html('option', { selected: i === 0 }, title)));
  say(keepAll, `Keep all ${entries.length} under Games`);
  keepAll.disabled = false;
  byId('file-games').hidden = false;
  chooser.focus();
}

const openChosen = () => finish(() => openGame(file, chooser.selectedIndex));

/**
 * Stores each sound game of a file that is not stored yet, and returns why any other is not.
 * @param {Source} source
 * @param {Entry[]} entries
 */
function store({ ids }, entries) {
  const now = Date.now();
  const stored = Map.groupBy(listGames().filter(({ id }) => !ids.includes(id)), ({ pgn }) => pgn);
  return entries.flatMap(({ title, pgn, fault = '', status }, i) => {
    if (readGame(ids[i])) return [];
    if (!pgn) return fault;
    const copy = stored.get(pgn)?.pop();
    ids[i] = copy?.id ?? newId();
    return copy || writeGame(ids[i], { pgn, title, status, saved: now - i, mode: 'study' }) ? [] : 'The browser’s storage is full.';
  });
}

async function keepEntries() {
  const named = 5; // faults at most
  const source = file;
  keepAll.disabled = true;
  /** @type {Entry[]} */
  const entries = await post('import?check', source.bytes).finally(() => (keepAll.disabled = false));
  const faults = store(source, entries);
  if (source === file) say(keepAll, `Kept ${entries.length - faults.length} of ${entries.length}`);
  const causes = [...new Set(faults)];
  const count = faults.length === 1 ? 'One game is' : `${faults.length} games are`;
  if (causes.length > 0) throw new Error(`${count} not kept. ${causes.slice(0, named).join(' ')}${causes.length > named ? ' …' : ''}`);
}

const loadFEN = () => finish(() => study(fen.value));

byId('load-fen').addEventListener('click', loadFEN);
fen.addEventListener('keydown', ({ key }) => key === 'Enter' && loadFEN());
fen.addEventListener('focus', () => fen.select());

box.addEventListener('input', drawButtons);
byId('reset-pgn').addEventListener('click', showGame);

byId('restore-pgn').addEventListener('click', () => {
  [box.value, setAside, shown] = [setAside, '', state.game.pgn];
  drawButtons();
});

byId('download').addEventListener('click', () =>
  download(`${state.variant.name}-${state.id}.pgn`, 'application/x-chess-pgn', editIsCurrent() ? box.value : state.game.pgn));

byId('load-pgn').addEventListener('click', async () => {
  const text = box.value;
  if (await attempt(() => read(new Blob([text])))) settled = text;
  drawButtons();
});

picker.addEventListener('change', async () => {
  const [chosen] = picker.files ?? [];
  if (chosen) await attempt(() => read(chosen));
  picker.value = ''; // so that the same file can be chosen again
});

byId('open-file-game').addEventListener('click', openChosen);
chooser.addEventListener('dblclick', openChosen);
keepAll.addEventListener('click', () => attempt(keepEntries));
