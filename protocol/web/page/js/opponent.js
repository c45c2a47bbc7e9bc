// Asks the server for the engine's move whenever one is due.

import { Latest, post, sleep } from './api.js';
import { stillDriving } from './driver.js';
import { inBackground, persist } from './faults.js';
import { accept } from './session.js';
import { atEnd, isRunning, state, watch } from './state.js';

const replies = new Latest();
const pace = 400; // the fewest milliseconds to a move, so that people can follow several in a row

/** @param {AbortSignal} signal */
async function reply(signal) {
  const [answer] = await Promise.all([persist(() => post('reply', { game: state.game.pgn, brief: true }, signal), signal), sleep(pace)]);
  signal.throwIfAborted();
  if (stillDriving()) accept(answer, { follow: atEnd() });
}

watch(['game', 'mode', 'driving', 'offline'], () => {
  const signal = replies.renew();
  if (state.game.awaitsEngine && isRunning()) inBackground(() => reply(signal));
});
