// Who plays the game on the board, and how the board looks.
// @ts-nocheck

import { byId } from './dom.js';
import { attempt } from './faults.js';
import { readLevels, showLevels } from './levels.js';
import { change } from './session.js';
import { sheet } from './sheets.js';
import { changeSetting, state } from './state.js';

const levels = byId('game-levels');

sheet('settings', () => showLevels(levels, state.variant, state.game.players.map(({ level }) => level)));

levels.addEventListener('change', () => attempt(() => change('seat', { levels: readLevels(levels) }, { follow: false })));

for (const box of document.querySelectorAll('[data-setting]')) {
  box.checked = state.settings[box.dataset.setting];
  box.addEventListener('change', () => changeSetting(box.dataset.setting, box.checked));
}
