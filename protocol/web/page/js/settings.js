// Who plays the game on the board, and how the board looks.
// @ts-nocheck

import { byId } from './dom.js';
import { attempt } from './faults.js';
import { readLevels, showLevels } from './levels.js';
import { change } from './session.js';
import { sheet } from './sheets.js';
import { changeSetting, state, watch } from './state.js';

const levels = byId('game-levels');

const seated = () => state.game.players.map(({ level }) => level);
const fill = () => showLevels(levels, state.variant, seated());

sheet('settings', fill);

watch(['room'], () => (byId('seating').hidden = Boolean(state.room)));

// Another tab may change a seat while the form is open, and the next change here must not put it back.
watch(['game'], () => byId('settings').open && String(readLevels(levels)) !== String(seated()) && attempt(fill));

levels.addEventListener('change', () => attempt(() => change('seat', { levels: readLevels(levels) }, { follow: false })));

for (const box of document.querySelectorAll('[data-setting]')) {
  box.checked = state.settings[box.dataset.setting];
  box.addEventListener('change', () => changeSetting(box.dataset.setting, box.checked));
}
