// Keeps the game on the page in storage, and never writes over what another tab has done to it.

import { confirm } from './question.js';
import { state, update } from './state.js';
import * as stopwatch from './stopwatch.js';
import { deleteGame, readGame, writeGame } from './store.js';
import { pliesOf } from './tree.js';

/** The game's text in storage, when this tab last read or wrote it. */
let known = '';
let blank = false;

/**
 * Notes what storage holds of the game that is coming onto the page.
 * @param {{pgn?: string, blank?: boolean}} stored
 */
export function beginKeeping(stored) {
  known = stored.pgn ?? '';
  blank = stored.blank ?? false;
}

/** Reports whether another tab has changed the game since this one saw it. */
export const isStale = () => (readGame(state.id)?.pgn ?? known) !== known;

/**
 * Stores the game's mode and clock. Its text and date are written only if it has changed, or is not there.
 * @param {boolean} [changed]
 */
export function save(changed = false) {
  if (state.room || isStale()) return;
  const { id, game, variant, mode, unsaved } = state;
  const before = readGame(id);
  const { pgn, saved } = before && !changed && !unsaved ? before : { pgn: game.pgn, saved: Date.now() };
  const title = `${variant.title}: ${game.title}`;
  blank &&= !changed;
  const stored = writeGame(id, { pgn, saved, title, status: game.status, plies: pliesOf(game), spent: stopwatch.spent(), mode, blank });
  if (stored) known = pgn;
  update({ unsaved: !stored && (changed || unsaved || !before) });
}

const wouldBeLost = () => state.unsaved && !blank;

/** Puts the game on the page away before another is shown. It rejects if the user would sooner stay. */
export async function leave() {
  if (!state.game) return;
  if (state.driving || state.unsaved) save();
  if (wouldBeLost() && !(await confirm('This browser could not store the game on the board. Leave it, and lose it?', 'Leave it'))) {
    throw new DOMException('The user stayed.', 'AbortError');
  }
  if (readGame(state.id)?.blank) deleteGame(state.id);
}

addEventListener('beforeunload', (event) => wouldBeLost() && event.preventDefault());
