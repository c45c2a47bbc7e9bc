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
import './parley.js';
import './share.js';

import { openFirst } from './address.js';
import { byId } from './dom.js';
import { editPosition } from './editor.js';
import { attempt } from './faults.js';
import { loadFigures } from './figures.js';
import { study } from './session.js';
import { state } from './state.js';

attempt(async () => {
  await loadFigures();
  await openFirst();
});

byId('edit-position').addEventListener('click', () => attempt(() => editPosition(state.variant, state.position.fen, 'Study this position', study)));
