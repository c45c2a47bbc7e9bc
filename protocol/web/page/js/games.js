// Lists the games that the browser keeps.

import { byId, download, html, show } from './dom.js';
import { save } from './keeping.js';
import { confirm } from './question.js';
import { enterRoom } from './room.js';
import { open } from './session.js';
import { sheet } from './sheets.js';
import { state } from './state.js';
import { deleteGame, deleteRoom, listGames, listRooms, readGame } from './store.js';

/** @typedef {import('./store.js').StoredGame & {id: string}} Entry */

const finish = sheet('games', fill);

/** @param {Entry} game */
async function discard({ id, title }) {
  if (!(await confirm(`Delete “${title}” for good?`, 'Delete'))) return;
  deleteGame(id);
  if (state.unsaved) save();
  fill();
}

/**
 * Returns the words of a game's main line, or for want of any its position.
 * @param {string} pgn
 */
function wordsOf(pgn) {
  const words = [];
  let depth = 0;
  for (const [word] of pgn.matchAll(/^[[%].*|\{[^}]*\}|;.*|[()]|[^\s(){;]+/gm)) {
    if (word === '(' || word === ')') depth += word === '(' ? 1 : -1;
    else if (depth === 0 && !/^[[%{;$*]|^[\d/]+-[\d/-]+$|^\d+\.\.\.$/.test(word)) words.push(word);
  }
  return words.length > 0 ? words : [pgn.match(/^\[FEN "(.*)"\]/m)?.[1] ?? 'No moves'];
}

/**
 * Quotes a few moves of each game, from where it parts from the game most like it, so that branches can be told apart.
 * @param {Entry[]} games
 */
function excerpts(games) {
  const length = 9;
  const sorted = games.map(({ id, pgn }) => ({ id, words: wordsOf(pgn) })).sort((a, b) => (a.words.join(' ') < b.words.join(' ') ? -1 : 1));
  return new Map(sorted.map(({ id, words }, i) => {
    const shared = Math.max(...[sorted[i - 1], sorted[i + 1]].map((other) => {
      const parting = words.findIndex((word, k) => word !== other?.words[k]);
      return parting < 0 ? words.length - 1 : parting;
    }));
    const from = Math.max(0, words.findLastIndex((word, k) => k <= shared && /^\d+\.$/.test(word)));
    return [id, words.slice(from, from + length).join(' ') + (from + length < words.length ? ' …' : '')];
  }));
}

/** @param {number} saved */
const dateOf = (saved) => new Date(saved).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

/** @param {import('./store.js').StoredRoom & {id: string}} room */
function drawRoom({ id, title, status, saved, token }) {
  const current = id === state.room?.id;
  const forget = async () => {
    if (!(await confirm(`Forget “${title}”? The room stays on the server, but only its links lead back to it.`, 'Forget'))) return;
    deleteRoom(id);
    fill();
  };
  return html('li', {},
    html('button', { class: 'saved-game', onclick: () => finish(() => enterRoom(id, token)) },
      html('b', {}, title), html('small', {}, ['A room', status, dateOf(saved), current && 'on the board'].filter(Boolean).join(' · '))),
    html('button', { disabled: current, 'aria-label': `Forget ${title}`, onclick: forget }, 'Forget'));
}

function fill() {
  const games = listGames();
  const quoted = excerpts(games);
  show(byId('saved'), listRooms().map(drawRoom), games.map((game) => {
    const { id, title, status, plies, mode } = game;
    const current = id === state.id;
    const facts = [status, mode === 'paused' && 'paused', plies != null && `ply ${plies}`, dateOf(game.saved), current && 'on the board'];
    return html('li', {},
      html('button', { class: 'saved-game', onclick: () => finish(() => current || open(readGame(id) ?? game)) },
        html('b', {}, title), html('span', {}, quoted.get(id)), html('small', {}, facts.filter(Boolean).join(' · '))),
      html('button', { disabled: current, 'aria-label': `Delete ${title}`, onclick: () => discard(game) }, 'Delete'));
  }));
}

byId('download-all').addEventListener('click', () => {
  const others = listGames().filter(({ id }) => id !== state.id).map(({ pgn }) => pgn);
  download('oddboard-games.pgn', 'application/x-chess-pgn', [state.game.pgn, ...others].map((pgn) => `${pgn.trimEnd()}\n\n`).join(''));
});
