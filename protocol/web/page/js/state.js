// All that the page shows. Modules change it through `update`, and draw it in `watch`.

import { whenChanged } from './dom.js';
import { readSettings, writeSettings } from './store.js';

export const state = {
  id: null, // of the game in storage
  variant: null,
  game: null,
  position: null, // the one on the board, which may be an earlier one
  side: 0, // the army at the bottom of the board
  paused: false,
  offline: false,
  unsaved: false,
  fault: '',
  news: '',

  selected: null, // a square, or a letter and "@" for a piece in hand
  lifted: null, // the square whose piece is being dragged
  cursor: null, // the keyboard's square
  half: null, // the first move of a proposal
  pointed: null, // the piece on the card
  hint: null,

  analysing: false,
  lines: [],
  scores: [], // by ply, with gaps
  settings: readSettings(),
};

const watchers = [];

/** Calls `react` after any update that changes one of the named fields. */
export function watch(fields, react) {
  watchers.push(whenChanged(() => fields.map((field) => state[field]), react));
}

export function update(changes) {
  Object.assign(state, changes);
  if (state.game) for (const watcher of watchers) watcher();
}

export function changeSetting(name, value) {
  update({ settings: { ...state.settings, [name]: value } });
  writeSettings(state.settings);
}

export const atEnd = () => state.position.ply === state.game.steps.length;

/** Reports whether a person may move on the position shown. */
export const mayMove = () => state.position.choices.length > 0 && !(atEnd() && state.game.awaitsEngine);

export const pieceOn = (square) => state.position.pieces.find((piece) => piece.square === square);
