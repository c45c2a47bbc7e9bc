// Opens what the page's address names: a stored game, a game in a link, a room, or a new game of some variant.

import { getCatalogue, getVariant, post, Unreachable } from './api.js';
import { byId } from './dom.js';
import { attempt } from './faults.js';
import { gameKey, unpack } from './links.js';
import { enterRoom } from './room.js';
import { goTo, openCopy, open, start } from './session.js';
import { state, update } from './state.js';
import { lastGame, listGames, readGame } from './store.js';

/** @param {string} name */
async function startAgainstTheEngine(name) {
  const [variant, { defaultLevel }] = await Promise.all([getVariant(name), getCatalogue()]);
  await start({ variant: variant.name, levels: variant.sides.map((_, player) => (player ? defaultLevel : 0)) });
}

/** @param {URLSearchParams} link */
async function openShared(link) {
  const answer = await post('open', new Blob([await unpack(link.get(gameKey) ?? '')]));
  // A game that is being played here, though it be the same, is left alone.
  await openCopy(answer, listGames().find(({ pgn, mode }) => pgn === answer.game.pgn && mode === 'study') ?? null);
  const at = link.get('at');
  if (at && state.nodes.has(at)) await goTo(at);
}

async function openAddress() {
  const hash = location.hash.slice(1);
  const link = new URLSearchParams(hash);
  const [room, variant] = [link.get('room'), new URLSearchParams(location.search).get('variant')];
  if (room !== null) return enterRoom(room, link.get('seat') ?? history.state?.token ?? '');
  if (link.has(gameKey)) return openShared(link);
  if (hash.includes('=')) throw new Error('That link is damaged, or comes from a later Oddboard.');
  if (!hash && variant) return startAgainstTheEngine(variant);
  const stored = hash ? readGame(hash) : lastGame();
  if (stored) return open(stored);
  if (hash) throw new Error(`This browser keeps no game #${hash.slice(0, 32)}. Games stay in the browser, and at the address, where they were played. Share gives a link for others.`);
  await startAgainstTheEngine('vesquj');
  return byId('open-setup').click();
}

export async function openFirst() {
  try {
    await openAddress();
  } catch (error) {
    if (error instanceof Unreachable || !(error instanceof Error)) throw error;
    await startAgainstTheEngine('vesquj');
    update({ fault: `${error.message} This is a new board, and nothing under Games has changed.` });
  }
}

addEventListener('hashchange', async () => {
  if (!(await attempt(openAddress))) history.replaceState({ token: state.room?.token }, '', `#${state.id}`);
});
