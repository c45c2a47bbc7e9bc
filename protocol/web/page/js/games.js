// Lists the games that the browser keeps.

import { byId, html, show } from './dom.js';
import { confirm } from './question.js';
import { open } from './session.js';
import { sheet } from './sheets.js';
import { state } from './state.js';
import { deleteGame, listGames } from './store.js';

const finish = sheet('games', fill);

async function discard({ id, title }) {
  if (await confirm(`Delete “${title}” for good?`, 'Delete')) deleteGame(id);
  fill();
}

function fill() {
  show(byId('saved'), listGames().map((game) => {
    const when = new Date(game.saved).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
    const current = game.id === state.id;
    return html('li', {},
      html('button', { class: 'saved-game', onclick: () => finish(() => current || open(game)) },
        html('b', {}, game.title), html('small', {}, `${game.status} · ply ${game.plies} · ${current ? 'on the board' : when}`)),
      html('button', { disabled: current, 'aria-label': `Delete ${game.title}`, onclick: () => discard(game) }, 'Delete'));
  }));
}
