// Runs the clocks of a game in play, and shows them as they stood at any other move.
// @ts-nocheck

import { Latest } from './api.js';
import { say } from './dom.js';
import { inBackground, persist } from './faults.js';
import { save } from './keeping.js';
import { flag } from './session.js';
import { atEnd, isRunning, state, watch } from './state.js';
import * as stopwatch from './stopwatch.js';

const short = 10_000; // below this, a clock shows tenths
const ticksToSave = 10; // so that a crash or another tab gives no time back
const flags = new Latest();
let ticker;
let ticks = 0;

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
    const player = Number(face.dataset.player);
    const left = state.game.timed && atEnd() ? timeLeft(player) : state.position.clocks[player];
    say(face, format(left));
    face.classList.toggle('short', left < short);
  }
}

const isTicking = () => state.game.ticking && isRunning();

function tick() {
  drawClocks();
  if (!isTicking()) return;
  if (++ticks % ticksToSave === 0) save();
  // The server times the engine.
  if (timeLeft(state.game.actor) > 0 || state.game.awaitsEngine) return;
  clearInterval(ticker);
  const signal = flags.renew();
  inBackground(() => persist(flag, signal));
}

watch(['game', 'mode', 'driving', 'offline'], () => {
  flags.renew();
  stopwatch.run(isTicking() || (state.game.ticking && state.mode === 'room'));
  clearInterval(ticker);
  if (state.game.ticking && ['play', 'room'].includes(state.mode)) ticker = setInterval(tick, 100);
});

// It captures, so as to come before the tab gives the game up.
addEventListener('pagehide', () => state.game && isTicking() && save(), { capture: true });
