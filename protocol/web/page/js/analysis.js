// Keeps a search running on the position shown, and lists its best lines.
// @ts-nocheck

import { Latest, stream } from './api.js';
import { percent } from './chances.js';
import { byId, html, say, show } from './dom.js';
import { submit } from './entry.js';
import { inBackground, persist } from './faults.js';
import { changeSetting, choices, mayMove, state, update, watch } from './state.js';

const searches = new Latest();
const lineCount = byId('line-count');

/** The second click of a pair would play for the next army. */
const playLine = (rank) => (event) => event.detail < 2 && submit(state.lines[rank].move);

async function analyse(signal) {
  const { game, position, settings } = state;
  for await (const lines of stream('analyse', { game: game.pgn, at: position.at, lines: settings.lines }, signal)) {
    update({ lines, ...(state.lines.length === 0 && { fault: '' }) }); // any "busy" is over
  }
}

watch(['analysing', 'position', 'settings', 'offline'], () => {
  const signal = searches.renew();
  lineCount.value = state.settings.lines;
  byId('findings').hidden = lineCount.hidden = !state.analysing;
  byId('analyse').checked = state.analysing;
  byId('toggle-analysis').setAttribute('aria-pressed', state.analysing);
  update({ lines: [] });
  if (state.analysing && !state.offline && choices().length > 0) inBackground(() => persist(() => analyse(signal), signal));
});

// The buttons last while their text changes, or a click would fall between two of them.
watch(['lines', 'mode', 'game', 'analysing'], () => {
  const { lines, variant, settings } = state;
  const box = byId('lines');
  const idle = choices().length > 0 ? '' : 'There is no move to analyse.';
  // The last position's lines stay, faint and out of use, until this one has its own.
  const waiting = lines.length === 0 && !idle && state.analysing && box.children.length === settings.lines;
  for (const button of [...box.children, byId('best')]) {
    button.classList.toggle('stale', waiting);
    button.disabled = true;
  }
  byId('best').hidden = !state.analysing;
  if (waiting) return;
  say(byId('depth'), lines.length ? `Score and chance for ${variant.sides[lines[0].score.player]}, depth ${lines[0].depth}` : idle);
  if (box.children.length !== settings.lines) {
    show(box, Array.from({ length: settings.lines }, (_, i) =>
      html('button', { class: 'line', onclick: playLine(i) }, html('b'), html('i'), html('span'))));
  }
  for (const [i, button] of [...box.children].entries()) showLine(button, lines[i]);
  showLine(byId('best'), lines[0]);
});

function showLine(button, line) {
  button.disabled = !line || !mayMove();
  button.title = line?.labels.join(' ') ?? '';
  say(button.firstChild, line?.score.text ?? '');
  say(button.children[1], line ? percent(line.score.wins[line.score.player]) : '');
  say(button.lastChild, button.title);
}

byId('best').addEventListener('click', playLine(0));
byId('toggle-analysis').addEventListener('click', () => update({ analysing: !state.analysing }));
byId('analyse').addEventListener('change', ({ target }) => update({ analysing: target.checked }));
lineCount.addEventListener('change', () => changeSetting('lines', Number(lineCount.value)));
