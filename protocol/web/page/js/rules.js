// Shows what the game is and how to win it, then every piece, and then the rest of its rules.
// @ts-nocheck

import { getText } from './api.js';
import { drawCard } from './card.js';
import { byId, html, show } from './dom.js';
import { sheet } from './sheets.js';
import { state } from './state.js';

sheet('rules', async () => {
  const { variant, side } = state;
  show(byId('gallery'), variant.kinds.map(({ letter, name, figure }) =>
    drawCard(variant, { army: figure === 'neutral-piece' ? null : side, letter }, { title: name })));
  const { title, summary, rules } = variant;
  show(byId('rules-intro'), rules && [html('h1', {}, title), html('p', {}, `${title}: ${summary}.`), html('ul', {}, rules.map((rule) => html('li', {}, rule)))]);
  show(byId('rules-text'));
  if (rules) return;
  const page = new DOMParser().parseFromString(await getText(`rules/${variant.family}`), 'text/html');
  const parts = [...page.body.children];
  const headings = parts.filter(({ tagName }) => tagName === 'H2');
  const answers = headings.find(({ textContent }) => textContent === 'Answers');
  const hidden = answers ? parts.splice(parts.indexOf(answers)).slice(1) : [];
  show(byId('rules-intro'), parts.splice(0, headings.length > 0 ? parts.indexOf(headings[0]) : parts.length));
  show(byId('rules-text'), parts, answers && html('details', {}, html('summary', {}, 'Show the puzzles’ answers'), hidden));
});

byId('to-gallery').addEventListener('click', () => byId('gallery').scrollIntoView());
byId('to-rules').addEventListener('click', () => byId(byId('rules-text').hasChildNodes() ? 'rules-text' : 'rules-intro').scrollIntoView());
