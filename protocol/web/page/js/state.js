// All that the page shows. Modules change it through `update`, and draw it in `watch`.

import { byId, say } from './dom.js';
import { readSettings, writeSettings } from './store.js';

/** @import { Settings } from './store.js' */
/** @import { Choice, Game, Line, Mode, Node, Piece, Position, Room, Score, Variant, Verdict } from './types.js' */

/**
 * @typedef {object} State No watcher is called until there is a game, with its id, variant and position.
 * @property {string} id The game's, in storage.
 * @property {Variant} variant
 * @property {Game} game
 * @property {Map<string, Node>} nodes The game's, by id.
 * @property {Position} position The one on the board, which may be anywhere in the game's tree.
 * @property {Mode} mode
 * @property {Room | null} room The one whose game this is, if any.
 * @property {boolean} driving Whether it is this tab that runs the clock and asks for the engine's moves.
 * @property {number} side The army at the bottom of the board.
 * @property {boolean} offline
 * @property {boolean} unsaved
 * @property {string} fault
 * @property {string} news
 * @property {string | null} selected A square, or a letter and "@" for a piece in hand.
 * @property {string | null} lifted The square whose piece is being dragged.
 * @property {string | null} cursor The keyboard's square.
 * @property {Choice | null} half The first move of a proposal.
 * @property {Piece | null} pointed The piece on the card.
 * @property {Line | null} hint
 * @property {boolean} analysing
 * @property {Line[]} lines
 * @property {Map<string, Score>} scores By node.
 * @property {Map<string, Verdict | null>} verdicts By node, for each move that the analysis has judged; null unless it is poor.
 * @property {Settings} settings
 */

export const state = /** @type {State} */ ({ room: null, fault: '', offline: false, analysing: false, lines: /** @type {Line[]} */ ([]), settings: readSettings() });

/** @type {(() => void)[]} */
const watchers = [];

/**
 * Calls `react` after any update that changes one of the named fields.
 * @param {(keyof State)[]} fields
 * @param {() => void} react
 */
export function watch(fields, react) {
  /** @type {unknown[] | undefined} */
  let last;
  watchers.push(() => {
    const now = fields.map((field) => state[field]);
    if (last?.every((value, i) => value === now[i])) return;
    last = now;
    react();
  });
}

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, changes);
  if (state.game) for (const watcher of watchers) watcher();
  else say(byId('fault'), state.fault);
}

/**
 * @template {keyof Settings} Name
 * @param {Name} name
 * @param {Settings[Name]} value
 */
export function changeSetting(name, value) {
  update({ settings: { ...state.settings, [name]: value } });
  writeSettings({ ...readSettings(), [name]: value }); // another tab may have changed the others
}

/** Reports whether the board shows the end of the main line. */
export const atEnd = () => state.position.at === state.game.end;

/** Reports whether a move on the board would be a move of a game in play, as against one that is tried out. */
export const inPlay = () => state.mode !== 'study' && atEnd();

/** Reports whether this tab is to run the clock and ask for the engine's moves. */
export const isRunning = () => state.mode === 'play' && state.driving && !state.offline;

/** Returns the moves of the position shown, whether or not the game ended there. */
export const choices = () => state.position.beyond ?? state.position.choices;

/** Reports whether a person may move on the position shown. */
export function mayMove() {
  const { room, game } = state;
  if (room) return atEnd() && !game.over && room.player === game.actor && !room.awaited;
  return choices().length > 0 && !(inPlay() && game.awaitsEngine);
}

/** @param {string | null | undefined} square */
export const pieceOn = (square) => state.position.pieces.find((piece) => piece.square === square);
