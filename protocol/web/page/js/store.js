// Keeps games and settings in the browser's local storage.

const gamePrefix = 'oddboard.1.game.';
const settingsKey = 'oddboard.1.settings';

function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null; // storage is forbidden, or the entry is not ours
  }
}

/** Reports whether the value is now stored. */
function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

export function readGame(id) {
  const game = read(gamePrefix + id);
  return typeof game?.pgn === 'string' ? { ...game, id } : null;
}

export const writeGame = (id, game) => write(gamePrefix + id, game);

export function deleteGame(id) {
  if (readGame(id)) localStorage.removeItem(gamePrefix + id);
}

/** Returns the stored games, the latest first. */
export function listGames() {
  try {
    const ids = Object.keys(localStorage).filter((key) => key.startsWith(gamePrefix)).map((key) => key.slice(gamePrefix.length));
    return ids.map(readGame).filter(Boolean).sort((a, b) => b.saved - a.saved);
  } catch {
    return []; // storage is forbidden, which the first save reports
  }
}

/** Calls back with the id of a game that another tab has changed. */
export function watchGames(changed) {
  addEventListener('storage', ({ key }) => key?.startsWith(gamePrefix) && changed(key.slice(gamePrefix.length)));
}

export const readSettings = () => ({ letters: true, inventorNames: false, lines: 3, ...read(settingsKey) });

export const writeSettings = (settings) => write(settingsKey, settings);
