// Keeps a search running on the position shown, and lists its best lines.

import { Latest, stream } from './api.js';
import { byId, html, say, show } from './dom.js';
import { submit } from './entry.js';
import { attempt } from './faults.js';
import { changeSetting, state, update, watch } from './state.js';

const searches = new Latest();
const lineCount = byId('line-count');

async function analyse(signal) {
  const { game, position, settings } = state;
  for await (const lines of stream('analyse', { game: game.pgn, ply: position.ply, lines: settings.lines }, signal)) update({ lines });
}

watch(['analysing', 'position', 'settings', 'offline'], () => {
  const signal = searches.renew();
  lineCount.value = state.settings.lines;
  byId('findings').hidden = lineCount.hidden = !state.analysing;
  update({ lines: [] });
  if (state.analysing && !state.offline && state.position.choices.length > 0) attempt(() => analyse(signal));
});

// The buttons last while their text changes, or a click would fall between two of them.
watch(['lines'], () => {
  const { lines, variant, settings } = state;
  const box = byId('lines');
  say(byId('depth'), lines.length ? `Scores for ${variant.sides[lines[0].score.player]}, at depth ${lines[0].depth}` : '');
  if (box.children.length !== settings.lines) {
    show(box, Array.from({ length: settings.lines }, (_, i) =>
      html('button', { class: 'line', onclick: () => submit(state.lines[i].move) }, html('b'), html('span'))));
  }
  for (const [i, button] of [...box.children].entries()) {
    button.disabled = !lines[i];
    say(button.firstChild, lines[i]?.score.text ?? '');
    say(button.lastChild, (button.title = lines[i]?.san.join(' ') ?? ''));
  }
});

byId('analyse').addEventListener('change', ({ target }) => update({ analysing: target.checked }));
lineCount.addEventListener('change', () => changeSetting('lines', Number(lineCount.value)));
