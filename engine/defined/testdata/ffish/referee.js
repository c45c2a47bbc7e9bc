// Replays games with Fairy-Stockfish's rules. Each line in is a Question, and each line out the list of what it saw.
/* global require, process */
Reflect.deleteProperty(globalThis, 'fetch'); // the library would try to fetch its own file
const ffish = require('ffish');
const readline = require('node:readline');

/**
 * @typedef {{definition: string, variant: string, fen: string, careful: boolean, games: string[][]}} Question
 * @typedef {{fen: string, moves: string[], result: string, barren: boolean, confused: boolean}} Sighting
 */

/**
 * Returns each position of a game, until a move is refused. If it is careful, a board that is set up afresh
 * shows where it is confused, by overlooking a check.
 * @param {Question} question
 * @param {string[]} moves
 * @returns {Sighting[]}
 */
function replay({ variant, fen, careful }, moves) {
  const board = new ffish.Board(variant, fen); // an empty one is the start
  const seen = [];
  for (const move of [...moves, '']) {
    const legal = board.legalMoves().split(' ').filter(Boolean);
    const afresh = careful ? new ffish.Board(variant, board.fen()) : undefined;
    const confused = afresh !== undefined && afresh.checkedPieces() !== board.checkedPieces();
    afresh?.delete();
    seen.push({ fen: board.fen(), moves: legal, result: board.result(true), barren: board.isInsufficientMaterial(), confused });
    if (!legal.includes(move)) break;
    board.push(move);
  }
  board.delete();
  return seen;
}

ffish.onRuntimeInitialized = async () => {
  for await (const line of readline.createInterface({ input: process.stdin })) {
    /** @type {Question} */
    const question = JSON.parse(line);
    ffish.loadVariantConfig(question.definition);
    const known = ffish.variants().split(' ').includes(question.variant);
    console.log(JSON.stringify(known ? question.games.map((moves) => replay(question, moves)) : null));
  }
};
