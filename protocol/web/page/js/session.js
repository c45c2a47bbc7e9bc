// The game on the page: opening it, looking through it, and changing it through the server.

import { getVariant, Latest, post } from './api.js';
import { claim, release } from './driver.js';
import { attempt, inBackground } from './faults.js';
import { beginKeeping, isStale, leave, save } from './keeping.js';
import { confirm } from './question.js';
import { atEnd, inPlay, state, update } from './state.js';
import * as stopwatch from './stopwatch.js';
import { listGames, newId, readGame, watchOtherTabs, writeLast } from './store.js';
import { completed, nodeOf, pliesOf } from './tree.js';

/** @import { State } from './state.js' */
/** @import { StoredGame } from './store.js' */
/** @import { Answer, Choice, Game, Mode, Position, Room } from './types.js' */

const openings = new Latest();
const looks = new Latest();

/** @type {Map<string, Position>} Those seen since the game last changed, by node. */
let positions = new Map();
/** The node on the board, or the one whose position is on its way. */
let wanted = '';

const unselected = { selected: null, lifted: null, half: null, hint: null, fault: '' };

/**
 * Returns the fields of the state that show a game.
 * @param {Game} game
 * @param {Mode} mode
 */
function showing(game, mode) {
  positions = new Map();
  return { game, nodes: new Map(game.nodes.map((node) => [node.id, node])), mode: game.over && mode !== 'room' ? 'study' : mode };
}

/**
 * Returns the fields of the state that put a position on the board.
 * @param {Position} position
 */
function lookingAt(position) {
  wanted = position.at;
  positions.set(position.at, position);
  return { ...unselected, position };
}

/**
 * Shows another game than the one on the page.
 * @param {(signal: AbortSignal) => Promise<Answer>} request
 * @param {Partial<StoredGame> & {id?: string}} entry What storage holds of it, or is to hold.
 * @param {() => Partial<State>} [extra] With a room, the server keeps the game.
 */
export async function sitAt(request, entry, extra = () => ({})) {
  const signal = openings.renew();
  const { game, position, warnings = [], spent: resumed = 0 } = await request(signal);
  const variant = await getVariant(game.variant);
  const { id = newId(), spent = resumed, mode = game.timed ? 'paused' : 'play' } = entry; // a game stored with no mode may have been paused
  if (id !== state.id) await leave();
  signal.throwIfAborted();
  looks.renew();
  const { room = null, ...more } = extra();
  release(state.id);
  if (!room) claim(id);
  beginKeeping(entry);
  stopwatch.restart(spent);
  history.replaceState(null, '', `${location.pathname}#${id}`);
  update({
    id, variant, room, ...showing(game, room ? 'room' : mode), ...lookingAt(position), driving: !room, unsaved: false,
    side: game.viewpoint, cursor: null, pointed: null, scores: new Map(), verdicts: new Map(), news: warnings.join(' '),
    ...(room && { analysing: false, side: variant.armies.findIndex(({ player }) => player === Math.max(room.player, 0)) }), ...more,
  });
  if (!entry.id) save();
  if (!room) writeLast(id);
}

/**
 * Shows what has happened in the room on the page.
 * @param {Answer} answer
 * @param {Room} room
 */
export function showPushed({ game, position }, room) {
  if (state.room?.id !== room.id) return;
  if (game === state.game) {
    update({ room });
    return;
  }
  const { at } = state.position;
  const stays = at === position.at ? game.status === state.game.status : !atEnd() && game.nodes.some((node) => node.id === at);
  if (!stays) looks.renew();
  update({ room, ...showing(game, 'room'), ...(!stays && lookingAt(position)) });
}

/**
 * Opens for study a game that came from elsewhere: the copy under Games, if there is one.
 * @param {Answer} answer
 * @param {StoredGame & {id: string} | null} [kept]
 */
export async function openCopy(answer, kept = listGames().find(({ pgn }) => pgn === answer.game.pgn)) {
  if (!kept) return sitAt(async () => answer, { mode: 'study' });
  if (kept.id !== state.id) await open({ ...kept, mode: 'study' });
  history.replaceState(null, '', `#${kept.id}`);
  return setMode('study');
}

/**
 * Begins a new game.
 * @param {{variant: string, levels: number[], fen?: string, clock?: string}} form
 * @param {Partial<StoredGame>} [entry]
 */
export const start = (form, entry = {}) =>
  sitAt((signal) => post('new', form, signal), { mode: 'play', blank: !form.fen?.trim(), ...entry });

/**
 * Opens a position of the game on the page for study.
 * @param {string} fen
 */
export const study = (fen) => start({ variant: state.variant.name, fen, levels: state.variant.sides.map(() => 0) }, { mode: 'study' });

/** @param {StoredGame & {id: string}} stored */
export const open = (stored) => sitAt((signal) => post('show', { game: stored.pgn }, signal), stored);

/**
 * Plays on in a new game, which a route makes of the one on the page.
 * @param {string} route
 * @param {object} details
 * @param {Mode} mode
 */
export async function fork(route, details, mode) {
  const { id, game, side, unsaved } = state;
  await sitAt((signal) => post(route, { game: game.pgn, ...details }, signal), { mode }, () => ({ side }));
  if (!unsaved && readGame(id)) update({ news: 'This is a new game. The one that it came from is kept under Games.' });
}

/**
 * Reports whether a change to the game starts another turn.
 * @param {Game} game
 */
const startsTurn = (game) => game.end !== state.game.end && !(game.turnGoesOn && pliesOf(game) === pliesOf(state.game) + 1);

/**
 * Takes in a change to the game on the page.
 * @param {Answer} answer
 * @param {{follow?: boolean, mode?: Mode, news?: string}} options Unless `follow`, the board stays where it is.
 */
export function accept({ game: sent, position, spent }, { follow = true, mode = state.mode, news = '' }) {
  const game = completed(state.game.nodes, sent);
  if (isStale()) {
    inBackground(catchUp);
    throw new Error('The game has just changed in another tab, so that was not done.');
  }
  if (spent || startsTurn(game)) stopwatch.restart(spent);
  if (follow) looks.renew();
  claim(state.id);
  update({ ...showing(game, mode), driving: true, ...(follow && { ...lookingAt(position), news }) });
  save(true);
}

/** @param {Mode} mode */
export function setMode(mode) {
  claim(state.id);
  update({ mode, driving: true, news: '' });
  save();
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Sends the game to a route, after any earlier change is in, and hands the answer on. If the engine
 * has moved meanwhile it asks again, so that no answer undoes another.
 * @template T
 * @param {string} route
 * @param {object} details
 * @param {(answer: Answer & {warning?: string, half?: Choice}) => T} take
 * @param {() => boolean} [stillWanted]
 * @returns {Promise<T | undefined>}
 */
function send(route, details, take, stillWanted = () => true) {
  const { id } = state;
  const exchange = queue.then(async () => {
    while (state.id === id && stillWanted()) {
      const { game } = state;
      const answer = await post(route, { game: game.pgn, ...details });
      if (state.game === game) return take(answer);
    }
    return undefined;
  });
  queue = exchange.catch(() => {}); // the caller hears of it
  return exchange;
}

/**
 * Asks the server for a change to the game.
 * @param {string} route
 * @param {object} [details]
 * @param {Parameters<typeof accept>[1]} [options]
 */
export const change = (route, details = {}, options = {}) => send(route, details, (answer) => accept(answer, options));

/**
 * Changes the game's lines, once the user has agreed to what that does. If it comes to do something else
 * meanwhile, as when the engine mates, the user is asked again. That is study, so the engine does not answer it.
 * @param {string} route
 * @param {string} at
 * @param {(answer: Answer) => string} question Is empty where there is no need to ask.
 * @param {string} yes
 */
export async function reshape(route, at, question, yes) {
  for (let agreed = ''; ; ) {
    const open = await send(route, { at }, (answer) => {
      const text = question(answer);
      return text && text !== agreed ? text : accept(answer, { mode: 'study' });
    });
    if (!open || !(await confirm(open, yes))) return;
    agreed = open;
  }
}

/** Has the server put the person to act out of the game, if that person's time is up. */
export function flag() {
  const { end } = state.game;
  return send('flag', { spent: stopwatch.spent() }, (answer) => accept(answer, { follow: atEnd() }), () => state.game.end === end);
}

/**
 * Makes a person's move on the position shown, and returns the server's warning if it would not.
 * Anywhere but at the end of a game in play, the move is tried out, and a new one begins a study.
 * @param {string} move
 * @param {boolean} [confirmed]
 */
export function play(move, confirmed = false) {
  const { at } = state.position;
  const playing = inPlay();
  return send(playing ? 'move' : 'try', { at, move, confirmed, brief: true, spent: stopwatch.spent() }, (answer) => {
    if (answer.warning) return answer.warning;
    if (answer.half) update({ ...unselected, half: answer.half });
    else if (playing) accept(answer, { mode: 'play' });
    else if (state.nodes.has(answer.position.at)) update(lookingAt(answer.position));
    else accept(answer, { mode: 'study', news: state.mode === 'study' ? '' : 'This is a variation. The game waits while you study it.' });
    return '';
  }, () => state.position.at === at && inPlay() === playing);
}

/**
 * Shows the position after a node.
 * @param {string} at
 */
export function goTo(at) {
  wanted = at;
  const signal = looks.renew();
  return attempt(async () => {
    const position = positions.get(at) ?? (await post('show', { game: state.game.pgn, at }, signal)).position;
    update(lookingAt(position));
  });
}

/** Returns the node to step from, so that quick steps add up. */
export const heading = () => nodeOf(wanted) ?? nodeOf(state.position.at);

const catchUps = new Latest();

/** Shows what another tab has done to the game. */
async function catchUp() {
  const { id } = state;
  const stored = readGame(id);
  if (!stored || state.unsaved) return;
  const signal = catchUps.renew();
  const { pgn, spent, mode = state.mode } = stored;
  if (!isStale()) {
    if (!state.driving) stopwatch.restart(spent);
    update({ mode: state.game.over ? 'study' : mode });
    return;
  }
  /** @type {Answer} */
  const { game, position } = await post('show', { game: pgn }, signal);
  const { at } = state.position;
  const stays = !atEnd() && game.nodes.some((node) => node.id === at);
  if (state.id !== id) return;
  if (!stays) looks.renew();
  beginKeeping(stored);
  stopwatch.restart(spent);
  update({ ...showing(game, mode), ...(!stays && lookingAt(position)) });
}

watchOtherTabs('game', (id) => id === state.id && inBackground(catchUp));
addEventListener('pageshow', () => state.game && inBackground(catchUp));
