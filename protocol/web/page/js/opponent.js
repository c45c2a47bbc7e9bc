// Asks the server for the engine's move whenever one is due.

import { Busy, Latest, post, sleep } from './api.js';
import { attempt } from './faults.js';
import { accept } from './session.js';
import { state, update, watch } from './state.js';

const replies = new Latest();
const pace = 400; // the fewest milliseconds to a move, so that people can follow several in a row

async function reply(signal) {
  const [answer] = await Promise.all([post('reply', { game: state.game.pgn }, signal), sleep(pace)]).catch(async (error) => {
    if (!(error instanceof Busy)) throw error;
    update({ fault: error.message });
    return [null];
  });
  signal.throwIfAborted();
  if (answer) accept(answer, { follow: false });
  else await reply(signal);
}

watch(['game', 'paused', 'offline'], () => {
  const signal = replies.renew();
  if (state.game.awaitsEngine && !state.paused && !state.offline) attempt(() => reply(signal));
});
