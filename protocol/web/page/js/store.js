// Keeps games and settings in the browser's local storage.

/** @import { Mode } from './types.js' */

/**
 * @typedef {object} StoredGame
 * @property {string} pgn
 * @property {number} saved When it last changed.
 * @property {string} title
 * @property {string} [status]
 * @property {number} [plies]
 * @property {number} [spent] The milliseconds of the present turn.
 * @property {Mode} [mode]
 * @property {boolean} [blank] Whether it is a new game that holds nothing of the user's.
 */

/** @typedef {{letters: boolean, latin: boolean, inventorNames: boolean, lines: number}} Settings */

/**
 * @typedef {object} StoredRoom
 * @property {string} title
 * @property {string} [status]
 * @property {string} token Of the seat last taken.
 * @property {Record<string, string>} tokens By player, all that this browser knows.
 * @property {number} saved
 */

/** @typedef {{forms?: Record<string, {array: string, ruleSets: string[]}>, levels?: number[], clock?: string}} Choices For a new game. */

const gamePrefix = 'oddboard.1.game.';
const driverPrefix = 'oddboard.1.driver.';
const roomPrefix = 'oddboard.1.room.';
const choicesKey = 'oddboard.1.choices';
const definitionsKey = 'oddboard.1.definitions';
const lastKey = 'oddboard.1.last';
const settingsKey = 'oddboard.1.settings';

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null; // storage is forbidden, or the entry is not ours
  }
}

/**
 * Reports whether the value is now stored. Null removes the entry.
 * @param {string} key
 * @param {unknown} value
 */
function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/**
 * @param {string} id
 * @returns {(StoredGame & {id: string}) | null}
 */
export function readGame(id) {
  const game = read(gamePrefix + id);
  return typeof game?.pgn === 'string' ? { ...game, id } : null;
}

/** @type {(id: string, game: StoredGame) => boolean} */
export const writeGame = (id, game) => write(gamePrefix + id, game);

/** @param {string} id */
export function deleteGame(id) {
  write(gamePrefix + id, null);
  writeDriver(id, null);
}

/**
 * Returns the entries of one kind, the latest first.
 * @template {{saved: number}} Entry
 * @param {string} prefix
 * @param {(id: string) => Entry | null} readEntry
 * @returns {Entry[]}
 */
function list(prefix, readEntry) {
  try {
    const ids = Object.keys(localStorage).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    return ids.flatMap((id) => readEntry(id) ?? []).sort((a, b) => b.saved - a.saved);
  } catch {
    return []; // storage is forbidden, which the first save reports
  }
}

export const listGames = () => list(gamePrefix, readGame);

/**
 * @param {string} id
 * @returns {(StoredRoom & {id: string}) | null}
 */
export function readRoom(id) {
  const room = read(roomPrefix + id);
  return room?.tokens ? { ...room, id } : null;
}

export const listRooms = () => list(roomPrefix, readRoom);

/**
 * Adds to what is known of a room, and reports whether that is now stored. Watching gives up no seat.
 * @param {string} id
 * @param {{title: string, status?: string, token: string}} room
 * @param {Record<string, string>} tokens
 */
export function keepRoom(id, room, tokens) {
  const before = readRoom(id);
  return write(roomPrefix + id, { ...room, token: room.token || (before?.token ?? ''), tokens: { ...before?.tokens, ...tokens }, saved: Date.now() });
}

/** @param {string} id */
export const deleteRoom = (id) => write(roomPrefix + id, null);

/** @type {() => Choices} */
export const readChoices = () => read(choicesKey) ?? {};

/** @param {Choices} choices */
export const writeChoices = (choices) => write(choicesKey, choices);

/** @type {() => string[]} The texts that were pasted, the latest first. */
export const readDefinitions = () => read(definitionsKey) ?? [];

/** @param {string[]} texts */
export const writeDefinitions = (texts) => write(definitionsKey, texts);

/** Returns the game that was opened last, or else the one that changed last. */
export const lastGame = () => readGame(read(lastKey)) ?? listGames().at(0);

/** @param {string} id */
export const writeLast = (id) => write(lastKey, id);

/** @type {(id: string) => string | null} */
export const readDriver = (id) => read(driverPrefix + id);

/** @type {(id: string, tab: string | null) => boolean} */
export const writeDriver = (id, tab) => write(driverPrefix + id, tab);

/**
 * Calls back with the id of a game whose entry, or whose driver, another tab has changed.
 * @param {'game' | 'driver'} kind
 * @param {(id: string) => unknown} changed
 */
export function watchOtherTabs(kind, changed) {
  const prefix = kind === 'game' ? gamePrefix : driverPrefix;
  addEventListener('storage', ({ key }) => key?.startsWith(prefix) && changed(key.slice(prefix.length)));
}

/** @type {() => Settings} */
export const readSettings = () => ({ letters: true, latin: false, inventorNames: false, lines: 3, ...read(settingsKey) });

/** @param {Settings} settings */
export const writeSettings = (settings) => write(settingsKey, settings);
