// On a small screen, repeats at the top what has just appeared below its edge.

import { byId, html, show } from './dom.js';
import { kindOf, nameOf } from './figures.js';
import { state, watch } from './state.js';

const tip = byId('tip');
let timer;

function repeat(original, content) {
  tip.hidden = !content || original.getBoundingClientRect().top < innerHeight - 70;
  show(tip, content || null);
  clearTimeout(timer);
  timer = setTimeout(() => (tip.hidden = true), 5000);
}

watch(['pointed'], () => {
  const { variant, pointed } = state;
  repeat(byId('card'), pointed && [html('b', {}, `${nameOf(variant, pointed)}. `), kindOf(variant, pointed.letter).moves]);
});

watch(['fault'], () => state.fault && repeat(byId('fault'), html('b', {}, state.fault)));
