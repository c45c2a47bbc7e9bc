// Starts the page. Each module imported for its effects looks after one part of it.

import './board.js';
import './pointer.js';
import './keyboard.js';
import './seats.js';
import './moves.js';
import './turn.js';
import './card.js';
import './tip.js';
import './opponent.js';
import './analysis.js';
import './graph.js';
import './setup.js';
import './rules.js';
import './games.js';
import './files.js';
import './settings.js';

import { getCatalogue, Unreachable } from './api.js';
import { byId } from './dom.js';
import { attempt } from './faults.js';
import { loadFigures } from './figures.js';
import { open, start } from './session.js';
import { update } from './state.js';
import { listGames, readGame } from './store.js';

const linkedGame = () => readGame(location.hash.slice(1));

const startFirstGame = async () => start({ variant: 'vesquj', levels: [0, (await getCatalogue()).defaultLevel] });

attempt(async () => {
  await loadFigures();
  const stored = linkedGame() ?? listGames()[0];
  if (!stored) {
    await startFirstGame();
    byId('open-setup').click();
    return;
  }
  await open(stored).catch(async (error) => {
    if (error instanceof Unreachable) throw error;
    await startFirstGame();
    update({ news: `The last game is still stored, but cannot be opened. ${error.message}` });
  });
});

addEventListener('hashchange', () => linkedGame() && attempt(() => open(linkedGame())));
