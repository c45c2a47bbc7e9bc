// Runs the clocks, which stop while the game is paused, the page is closed or the server is away.

import { say } from './dom.js';
import { attempt } from './faults.js';
import { change, save } from './session.js';
import { state, watch } from './state.js';
import * as stopwatch from './stopwatch.js';

const short = 10_000; // below this, a clock shows tenths
let ticker;

function timeLeft(player) {
  const { players, ticking, actor } = state.game;
  return Math.max(0, players[player].clock - (ticking && player === actor ? stopwatch.spent() : 0));
}

function format(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return milliseconds < short ? `${text}.${Math.floor(milliseconds / 100) % 10}` : text;
}

export function drawClocks() {
  for (const face of document.querySelectorAll('.clock')) {
    const left = timeLeft(Number(face.dataset.player));
    say(face, format(left));
    face.classList.toggle('short', left < short);
  }
}

function tick() {
  drawClocks();
  // The server times the engine.
  if (timeLeft(state.game.actor) > 0 || state.game.awaitsEngine) return;
  clearInterval(ticker);
  attempt(() => change('flag'));
}

watch(['game', 'paused', 'offline'], () => {
  const running = state.game.ticking && !state.paused && !state.offline;
  stopwatch.run(running);
  clearInterval(ticker);
  if (running) ticker = setInterval(tick, 100);
});

addEventListener('pagehide', () => state.game?.ticking && save());
