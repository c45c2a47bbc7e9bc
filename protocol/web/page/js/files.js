// FEN and PGN, in and out.

import { post } from './api.js';
import { byId, html, show } from './dom.js';
import { attempt } from './faults.js';
import { open, start } from './session.js';
import { sheet } from './sheets.js';
import { state } from './state.js';

const chooser = byId('file-game');
let entries = []; // the games of the last file, which stay on offer

const finish = sheet('files', () => {
  byId('fen').value = state.position.fen;
  byId('pgn').value = state.game.pgn;
});

async function openEntry({ pgn, fault }) {
  if (fault) throw new Error(fault);
  await open({ pgn });
}

/** Opens a file's only game, or lists its games. The server reads the bytes, whatever their encoding. */
function read(file) {
  attempt(async () => {
    const found = await post('import', file);
    if (found.length === 1) return finish(() => openEntry(found[0]));
    entries = found;
    show(chooser, entries.map(({ title }, i) => html('option', { selected: i === 0 }, title)));
    byId('file-games').hidden = false;
    chooser.focus();
  });
}

const openChosen = () => finish(() => openEntry(entries[chooser.selectedIndex]));

const loadFEN = () => finish(() => start({ variant: state.variant.name, fen: byId('fen').value, levels: state.game.players.map(({ level }) => level) }));

byId('load-fen').addEventListener('click', loadFEN);
byId('fen').addEventListener('keydown', ({ key }) => key === 'Enter' && loadFEN());
byId('fen').addEventListener('focus', ({ target }) => target.select());
byId('load-pgn').addEventListener('click', () => read(new Blob([byId('pgn').value])));
byId('open-file-game').addEventListener('click', openChosen);
chooser.addEventListener('dblclick', openChosen);

byId('file').addEventListener('change', ({ target }) => {
  if (target.files.length > 0) read(target.files[0]);
  target.value = ''; // so that the same file can be chosen again
});

byId('download').addEventListener('click', () => {
  const href = URL.createObjectURL(new Blob([state.game.pgn], { type: 'application/x-chess-pgn' }));
  html('a', { href, download: `${state.variant.name}-${state.id}.pgn` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});
