// Starts the page. Each module imported for its effects looks after one part of it.

import './taps.js';
import './board.js';
import './pointer.js';
import './keyboard.js';
import './seats.js';
import './moves.js';
import './steps.js';
import './notes.js';
import './variations.js';
import './turn.js';
import './offers.js';
import './actions.js';
import './card.js';
import './opponent.js';
import './analysis.js';
import './assessment.js';
import './graph.js';
import './layout.js';
import './setup.js';
import './rules.js';
import './games.js';
import './files.js';
import './settings.js';
import './diagram.js';

import { getCatalogue, Unreachable } from './api.js';
import { byId } from './dom.js';
import { editPosition } from './editor.js';
import { attempt } from './faults.js';
import { loadFigures } from './figures.js';
import { open, start, study } from './session.js';
import { state, update } from './state.js';
import { lastGame, readGame } from './store.js';

const startFirstGame = async () => start({ variant: 'vesquj', levels: [0, (await getCatalogue()).defaultLevel] });

async function openLinkedGame() {
  const id = location.hash.slice(1);
  const stored = id ? readGame(id) : lastGame();
  if (stored) await open(stored);
  else if (id) throw new Error(`This browser keeps no game #${id}. Games stay in the browser, and at the address, where they were played.`);
  else {
    await startFirstGame();
    byId('open-setup').click();
  }
}

attempt(async () => {
  await loadFigures();
  await openLinkedGame().catch(async (error) => {
    if (error instanceof Unreachable) throw error;
    await startFirstGame();
    update({ fault: `${error.message} This is a new board, and nothing under Games has changed.` });
  });
});

addEventListener('hashchange', async () => {
  if (!(await attempt(openLinkedGame))) history.replaceState(null, '', `#${state.id}`);
});

byId('edit-position').addEventListener('click', () => attempt(() => editPosition(state.variant, state.position.fen, 'Study this position', study)));
