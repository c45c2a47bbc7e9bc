// The game on the page: opening it, changing it through the server, and saving every change.

import { getVariant, Latest, post } from './api.js';
import { attempt } from './faults.js';
import { state, update, atEnd } from './state.js';
import * as stopwatch from './stopwatch.js';
import * as store from './store.js';

const changes = new Latest();
const looks = new Latest();
let positions = []; // those of this game seen so far, by ply
let wantedPly = 0;

const unselected = { selected: null, lifted: null, half: null, hint: null, fault: '' };

export function save() {
  const { id, game, variant } = state;
  const title = `${variant.title}: ${game.players.map((player) => player.name).join(' – ')}`;
  const stored = store.writeGame(id, {
    pgn: game.pgn, spent: stopwatch.spent(), saved: Date.now(), title, status: game.status, plies: game.steps.length,
  });
  update({ unsaved: !stored });
}

/** Shows another game than the one on the page. */
async function sitAt({ game, position }, signal, { id = store.newId(), spent = 0, ...extra } = {}) {
  const variant = await getVariant(game.variant);
  signal.throwIfAborted();
  if (state.game?.steps.length === 0 && !state.game.over && state.id !== id) store.deleteGame(state.id);
  looks.renew();
  positions = [];
  positions[(wantedPly = position.ply)] = position;
  stopwatch.restart(spent);
  history.replaceState(null, '', `#${id}`);
  update({ ...unselected, id, variant, game, position, side: game.viewpoint, paused: false, cursor: null, pointed: null, scores: [], news: '', ...extra });
  save();
}

/** Takes in a change to the game on the page. One who is looking back at it is left there, unless `follow`. */
export function accept({ game, position }, { follow = true, sameTurn = false, ...extra } = {}) {
  const kept = Math.min(game.steps.length, state.game.steps.length);
  const shown = follow || atEnd() ? { ...unselected, position, news: '' } : {};
  if (shown.position) {
    looks.renew();
    wantedPly = position.ply;
  }
  // The last position tells of a result, which the same one in mid-game must not.
  positions = positions.slice(0, kept);
  positions[position.ply] = position;
  if (!sameTurn) stopwatch.restart();
  update({ ...shown, game, scores: state.scores.slice(0, kept + 1), ...extra });
  save();
}

export async function start(form) {
  const signal = changes.renew();
  await sitAt(await post('new', form, signal), signal);
}

/** Opens a game that is stored, or with no id one from a file. */
export async function open({ pgn, id, spent }) {
  const signal = changes.renew();
  const answer = await post('show', { game: pgn }, signal);
  await sitAt(answer, signal, { id, spent, ...(id && id === state.id ? { side: state.side, paused: state.paused } : {}) });
}

/** Asks the server for a change: "undo", "resign", "flag" or "seat". */
export async function change(route, details = {}, options = {}) {
  accept(await post(route, { game: state.game.pgn, spent: stopwatch.spent(), ...details }, changes.renew()), options);
}

/**
 * Plays a person's move on the position shown, and returns the server's warning if it would not.
 * A new move in the middle of a game starts a copy, so the original is kept.
 */
export async function play(move, confirmed = false) {
  const { game, position, side, scores } = state;
  const branching = !atEnd();
  const signal = changes.renew();
  const answer = await post('move', { game: game.pgn, ply: position.ply, move, confirmed, spent: branching ? 0 : stopwatch.spent() }, signal);
  if (answer.warning) return answer.warning;
  if (answer.half) update({ ...unselected, half: answer.half });
  else if (!branching) accept(answer, { paused: false });
  else if (answer.game.steps.at(-1)?.move === game.steps[position.ply].move) await goTo(position.ply + 1);
  else {
    const news = 'This is a new line. The game that it came from is kept under Games.';
    await sitAt(answer, signal, { side, scores: scores.slice(0, position.ply + 1), news });
  }
  return '';
}

/** Shows the position after so many plies. */
export function goTo(ply) {
  return attempt(async () => {
    const wanted = (wantedPly = Math.max(0, Math.min(ply, state.game.steps.length)));
    const signal = looks.renew();
    const position = positions[wanted] ?? (await post('show', { game: state.game.pgn, ply: wanted }, signal)).position;
    positions[wanted] = position;
    update({ ...unselected, position });
  });
}

export const step = (plies) => goTo(wantedPly + plies);

store.watchGames((id) => {
  const stored = id === state.id && store.readGame(id);
  if (stored && stored.pgn !== state.game.pgn) attempt(() => open(stored));
});
