// Follows a room, whose game the server keeps, and acts from its seat.

import { Latest, post, sleep, Transient, Unreachable } from './api.js';
import { hasServer } from './host.js';
import { showPushed, sitAt } from './session.js';
import { state, update, watch } from './state.js';
import * as stopwatch from './stopwatch.js';
import { keepRoom } from './store.js';
import { completed } from './tree.js';

/** @import { Answer, Choice, Game, Position, Room } from './types.js' */

/** @typedef {{game?: Game, position?: Position, room: Room & {spent: number}, origin?: string, error?: string, status?: number}} News */

const patience = 25_000; // milliseconds of silence, in which the server would have spoken twice
const retryPause = 1000;

const entrances = new Latest();
/** Ends the following of the room on the page. */
let following = new AbortController();
/** @type {PromiseWithResolvers<void>} */
let nextNews = Promise.withResolvers();

/**
 * Hears a room until the connection ends, and then rejects with the cause.
 * @param {{id: string, token: string}} seat
 * @param {AbortSignal} signal
 * @param {(news: News) => void} hear
 * @returns {Promise<never>}
 */
function listen({ id, token }, signal, hear) {
  const socket = new WebSocket(new URL('api/room/follow', location.href.replace(/^http/, 'ws')));
  const ended = new AbortController();
  const options = { signal: ended.signal };
  return new Promise((_, reject) => {
    /** @param {unknown} cause */
    const end = (cause = new Unreachable()) => {
      clearTimeout(silence);
      ended.abort();
      socket.close();
      reject(cause);
    };
    let silence = setTimeout(end, patience);
    signal.addEventListener('abort', () => end(signal.reason), options);
    socket.addEventListener('open', () => socket.send(JSON.stringify({ room: id, token })), options);
    socket.addEventListener('close', () => end(), options);
    socket.addEventListener('message', ({ data }) => {
      clearTimeout(silence);
      silence = setTimeout(end, patience);
      /** @type {News} */
      const news = JSON.parse(data);
      if (!news.error) hear(news);
      else end(Number(news.status) > 404 ? new Transient(news.error) : new Error(news.error));
    }, options);
  });
}

/**
 * Puts a room on the page, from the seat that a token opens or with none as a spectator. It waits for a server that is away.
 * @param {string} id
 * @param {string} token
 */
export async function enterRoom(id, token) {
  if (!hasServer) throw new Error('That link is to a room, and this site has no server to keep rooms.');
  const [entrance, own] = [entrances.renew(), new AbortController()];
  entrance.addEventListener('abort', () => following === own || own.abort());
  /** @type {PromiseWithResolvers<void>} */
  const first = Promise.withResolvers();
  /** @type {Answer} */
  let answer;
  /** @type {Room} */
  let room;
  let turnBegan = 0;

  const show = () => {
    if (following !== own) return;
    stopwatch.restart(performance.now() - turnBegan);
    showPushed(answer, room);
    nextNews.resolve();
    nextNews = Promise.withResolvers();
  };

  /** @param {News} news */
  const hear = ({ game, position, room: { spent, ...seen }, origin }) => {
    if (game && position) answer = { game: completed(answer?.game.nodes ?? [], game), position };
    const now = { ...seen, id, token, origin };
    if (JSON.stringify(now) !== JSON.stringify(room)) room = now;
    turnBegan = performance.now() - spent;
    first.resolve();
    show();
  };

  const follow = async () => {
    while (!own.signal.aborted) {
      const cause = await listen({ id, token }, own.signal, hear).catch((error) => error);
      if (!room && !(cause instanceof Unreachable)) return first.reject(cause);
      if (room) room = { ...room, lost: cause instanceof Unreachable ? 'The connection to the room is lost. The game is safe, and the page keeps trying.' : cause.message };
      else sayUnreachable();
      show();
      await sleep(retryPause * (0.5 + Math.random()));
    }
    return first.reject(own.signal.reason);
  };

  follow();
  try {
    await sitAt(() => first.promise.then(() => answer), { id: `room=${id}` }, () => ({ room }));
  } catch (error) {
    own.abort();
    throw error;
  }
  following.abort();
  following = own;
  history.replaceState({ token }, '');
  show();
}

const sayUnreachable = () => update({ fault: 'The room’s server does not answer, or a proxy does not pass WebSockets on. The page keeps trying.' });

watch(['room'], () => state.room || following.abort());

watch(['room', 'game'], () => {
  const { room, game, variant } = state;
  if (room) keepRoom(room.id, { title: `${variant.title}: ${game.title}`, status: game.status, token: room.token }, room.token ? { [room.player]: room.token } : {});
});

/**
 * Makes a room for a new game, and enters it: at a player's seat, or with -1 as a spectator.
 * @param {{variant: string, levels: number[], fen?: string, clock?: string}} form
 * @param {number} player
 */
export async function openRoom(form, player) {
  const { room, tokens } = await post('room/new', form);
  const token = tokens[player] ?? '';
  if (!keepRoom(room, { title: form.variant, token }, tokens)) throw new Error('This browser cannot store the room’s links. Delete some games under Games.');
  await enterRoom(room, token);
}

/**
 * Asks the room for something. What comes of it is pushed.
 * @param {'move' | 'resign' | 'offer' | 'answer' | 'name'} route
 * @param {object} [details]
 * @returns {Promise<{warning?: string, half?: Choice}>}
 */
export const act = (route, details = {}) => post(`room/${route}`, { room: state.room?.id, token: state.room?.token, ...details });

/**
 * Makes a move, and returns the server's warning if it would not.
 * @param {string} move
 * @param {boolean} [confirmed]
 */
export async function playInRoom(move, confirmed = false) {
  const pushed = nextNews.promise;
  const { warning = '', half } = await act('move', { at: state.position.at, move, confirmed });
  if (half) update({ selected: null, lifted: null, fault: '', half });
  else if (!warning) await Promise.race([pushed, sleep(retryPause)]); // or a dragged piece would go home for a moment
  return warning;
}
