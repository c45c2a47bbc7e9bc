// Shows every piece of the game, and then its rules.

import { getText } from './api.js';
import { drawCard } from './card.js';
import { byId, show } from './dom.js';
import { sheet } from './sheets.js';
import { state } from './state.js';

sheet('rules', async () => {
  const { variant, side } = state;
  show(byId('gallery'), variant.kinds.map(({ letter, name, figure }) =>
    drawCard(variant, { army: figure === 'neutral-piece' ? null : side, letter }, { title: name })));
  show(byId('rules-text'));
  const page = new DOMParser().parseFromString(await getText(`rules/${variant.family}`), 'text/html');
  show(byId('rules-text'), [...page.body.childNodes]);
});

byId('to-gallery').addEventListener('click', () => byId('gallery').scrollIntoView());
byId('to-rules').addEventListener('click', () => byId('rules-text').scrollIntoView());
