// FEN and PGN, in and out.

import { post } from './api.js';
import { byId, download, find, html, say, show } from './dom.js';
import { attempt } from './faults.js';
import { sitAt, study } from './session.js';
import { sheet } from './sheets.js';
import { state } from './state.js';
import { newId, writeGame } from './store.js';

const fen = find('fen', HTMLInputElement);
const box = find('pgn', HTMLTextAreaElement);
const picker = find('file', HTMLInputElement);
const chooser = find('file-game', HTMLSelectElement);
const keepAll = find('keep-all', HTMLButtonElement);

/** The last file of several games, which stay on offer. */
let file = new Blob();
/** @type {{title: string, pgn?: string}[]} */
let entries = [];
/** What the page last put in the box, or opened from it. Anything else there is the user's edit, and stays while its game does. */
let settled = '';
let settledId = '';

function showGame() {
  box.value = state.game.pgn;
  [settled, settledId] = [box.value, state.id];
  byId('reset-pgn').hidden = true;
}

const finish = sheet('files', () => {
  fen.value = state.position.fen;
  if (box.value === settled || state.id !== settledId) showGame();
});

/**
 * The server reads the game from the file itself, so that a fault has the file's own numbers.
 * @type {(bytes: Blob, number: number) => Promise<void>}
 */
const openGame = (bytes, number) => sitAt((signal) => post(`open?game=${number}`, bytes, signal), { mode: 'study' });

/**
 * Opens a file's only game, or lists its games. The server reads the bytes, whatever their encoding.
 * @param {Blob} source
 */
async function read(source) {
  const bytes = new Blob([await source.arrayBuffer()]); // the file itself may change on disk
  const found = await post('import', bytes);
  if (found.length === 1) {
    await openGame(bytes, 1);
    find('files', HTMLDialogElement).close();
    return;
  }
  [file, entries] = [bytes, found];
  show(chooser, entries.map(({ title }, i) => html('option', { selected: i === 0 }, title)));
  say(keepAll, `Keep all ${entries.length} under Games`);
  keepAll.disabled = false;
  byId('file-games').hidden = false;
  chooser.focus();
}

const openChosen = () => finish(() => openGame(file, chooser.selectedIndex + 1));

function keepEntries() {
  const saved = Date.now();
  const lost = entries.filter(({ title, pgn }, i) => !pgn || !writeGame(newId(), { pgn, title, saved: saved - i, mode: 'study' }));
  say(keepAll, `Kept ${entries.length - lost.length} of ${entries.length}`);
  keepAll.disabled = true;
  if (lost.length > 0) throw new Error(`Not kept: ${lost.length}, starting with “${lost[0].title}”. ${lost[0].pgn ? 'The browser’s storage is full.' : 'Open it to see why.'}`);
}

const loadFEN = () => finish(() => study(fen.value));

byId('load-fen').addEventListener('click', loadFEN);
fen.addEventListener('keydown', ({ key }) => key === 'Enter' && loadFEN());
fen.addEventListener('focus', () => fen.select());

box.addEventListener('input', () => (byId('reset-pgn').hidden = box.value === settled));
byId('reset-pgn').addEventListener('click', showGame);
byId('download').addEventListener('click', () => download(`${state.variant.name}-${state.id}.pgn`, 'application/x-chess-pgn', box.value));

byId('load-pgn').addEventListener('click', async () => {
  const text = box.value;
  if (await attempt(() => read(new Blob([text])))) settled = text;
});

picker.addEventListener('change', async () => {
  const [chosen] = picker.files ?? [];
  if (chosen) await attempt(() => read(chosen));
  picker.value = ''; // so that the same file can be chosen again
});

byId('open-file-game').addEventListener('click', openChosen);
chooser.addEventListener('dblclick', openChosen);
keepAll.addEventListener('click', () => attempt(keepEntries));
