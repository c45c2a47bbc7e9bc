// What can be done with a game besides moving: take back, hint, pause, resign, and passing between play and study.

import { Latest, post } from './api.js';
import { byId, find, say } from './dom.js';
import { attempt, persist } from './faults.js';
import { readLevels, showLevels } from './levels.js';
import { ask, cancel } from './question.js';
import { act } from './room.js';
import { change, fork, setMode } from './session.js';
import { sheet } from './sheets.js';
import { atEnd, mayMove, state, update, watch } from './state.js';
import { spent } from './stopwatch.js';
import { current } from './tree.js';

/** @import { Room } from './types.js' */

const [undo, hint, pause, study, draw, resign, playOn] = ['undo', 'hint', 'pause', 'study', 'offer-draw', 'resign', 'open-play-on'].map((id) => find(id, HTMLButtonElement));
const hints = new Latest();

const levels = () => state.game.players.map(({ level }) => level);
const hasEngine = () => levels().some((level) => level > 0);

/** In a study, only a game that the engine has finished can be taken back, so as to try again. */
const offersTakeBack = () => state.mode !== 'study' || (state.game.over && hasEngine());

/** Returns the players for whom this page may resign. */
const ownResigners = () => state.game.resigners.filter((player) => !state.room || player === state.room.player);

/** @param {Room} room */
function offerInRoom({ player, offer }) {
  const { game, variant, half } = state;
  const playing = ownResigners().length > 0;
  hint.hidden = pause.hidden = study.hidden = playOn.hidden = true;
  undo.hidden = draw.hidden = resign.hidden = resign.disabled = !playing;
  undo.disabled = !half && (Boolean(offer) || !game.nodes.some(({ parent, army }) => parent && variant.armies[army].player === player));
  draw.disabled = Boolean(offer) || game.resigners.length < 2;
}

watch(['game', 'position', 'mode', 'half', 'room'], () => {
  const { game, mode, half, room } = state;
  if (room) {
    offerInRoom(room);
    return;
  }
  [hint.hidden, draw.hidden] = [false, true];
  pause.hidden = study.hidden = resign.hidden = mode === 'study';
  playOn.hidden = mode !== 'study';
  undo.hidden = !half && !offersTakeBack();
  undo.disabled = !half && !(offersTakeBack() && game.canTakeBack && atEnd());
  hint.disabled = !mayMove();
  pause.disabled = mode === 'play' && !game.timed && !hasEngine();
  resign.disabled = game.resigners.length === 0;
  playOn.disabled = !state.position.playable;
  say(pause, mode === 'paused' ? 'Resume' : 'Pause');
});

undo.addEventListener('click', () => {
  // Left to themselves, engines would play the move again at once.
  const mode = levels().includes(0) ? state.mode : 'paused';
  if (state.half) update({ half: null });
  else if (state.room) attempt(() => act('offer', { wish: 'take-back' }));
  else if (state.game.takeBackErases) attempt(() => fork('undo', { spent: spent() }, mode === 'study' ? 'play' : mode));
  else attempt(() => change('undo', { sparing: true, brief: true, spent: spent() }, { mode }));
});

watch(['position'], () => hints.renew());

hint.addEventListener('click', async () => {
  const signal = hints.renew();
  const { game, position } = state;
  hint.classList.add('thinking');
  await attempt(async () => update({ hint: await persist(() => post('hint', { game: game.pgn, at: position.at }, signal), signal) }));
  hint.classList.remove('thinking');
});

pause.addEventListener('click', () => setMode(state.mode === 'paused' ? 'play' : 'paused'));

study.addEventListener('click', () => setMode('study'));

draw.addEventListener('click', () => attempt(() => act('offer', { wish: 'draw' })));

resign.addEventListener('click', async () => {
  const [resigners, { sides, armies }] = [ownResigners(), state.variant];
  const answers = resigners.map((player) => ({ value: String(player), content: `Resign for ${sides[player]}`, kind: 'danger' }));
  const question = resigners.length > 1 ? 'Who resigns?' : `Resign this game for ${sides[resigners[0]]}?`;
  const playing = new Set(armies.filter((_, army) => !state.position.fallen[army]).map(({ player }) => player));
  const player = await ask(playing.size > 2 && atEnd() ? `${question} The others play on.` : question, [cancel, ...answers]);
  if (player) attempt(() => (state.room ? act('resign') : change('resign', { player: Number(player), spent: spent() })));
});

/** Reports whether play can go on in the same game, which it can from the end of any line unless that or the game has a result. */
const continuesInPlace = () => !state.game.over && !state.position.places && current().children.length === 0;

const finishPlayOn = sheet('play-on', () => {
  let outcome = 'This starts a new game with the moves that lead here. The game on the board stays as it is.';
  if (continuesInPlace()) outcome = atEnd() ? 'The game goes on from its last position.' : 'This line becomes the game, and the main line a variation.';
  say(byId('play-on-outcome'), outcome);
  return showLevels(byId('play-on-levels'), state.variant, levels());
});

byId('play-on-start').addEventListener('click', () => finishPlayOn(async () => {
  const details = { at: state.position.at, levels: readLevels(byId('play-on-levels')) };
  if (continuesInPlace()) await change('continue', details, { mode: 'play' });
  else await fork('branch', details, 'play');
}));
