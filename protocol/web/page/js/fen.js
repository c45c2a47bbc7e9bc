// Takes apart a FEN that the server wrote, and writes one for the server to judge. It knows no rules.

/** @import { Piece, Variant } from './types.js' */

/** @typedef {Piece & {formerPawn?: boolean}} Placed */

/**
 * @typedef {object} Draft A position that need not be possible.
 * @property {Map<string, Placed>} board By square.
 * @property {Placed[]} hands One entry a piece.
 * @property {number} turn
 * @property {string} rights The third field: castling, or Fivequarters' marks. It is empty for "-".
 * @property {string} spot The fourth: the en passant cell, or the Ring's.
 * @property {string} checks Those still to give, in a game that counts them.
 * @property {string} quiet
 * @property {string} round
 */

/** @param {Variant} variant */
const byCase = (variant) => variant.armies.length === 2;

/**
 * Returns the squares in the order of a FEN, rank by rank.
 * @param {Variant} variant
 */
const rowsOf = ({ ranks, squares }) => Array.from({ length: ranks }, (_, row) => squares.filter(({ rank }) => rank === ranks - 1 - row));

/**
 * Returns the pieces of a text, with null for each empty cell.
 * @param {Variant} variant
 * @param {string} text
 * @returns {(Placed | null)[]}
 */
function readPieces(variant, text) {
  const words = text.match(byCase(variant) ? /\d+|\+?[a-z]~?/gi : /\d+|X|[a-z]\+?[A-Z]/g) ?? [];
  return words.flatMap((word) => {
    if (Number(word)) return Array(Number(word)).fill(null);
    if (byCase(variant)) return { army: word === word.toUpperCase() ? 0 : 1, letter: word.replace('~', '').toUpperCase(), formerPawn: word.endsWith('~') };
    if (word === 'X') return { army: null, letter: word };
    return { army: variant.armies.findIndex(({ letter }) => letter === word[0]), letter: word.slice(1) };
  });
}

/**
 * @param {Variant} variant
 * @param {Placed} piece
 */
export function writePiece(variant, { army, letter, formerPawn }) {
  if (byCase(variant)) return (army === 0 ? letter : letter.toLowerCase()) + (formerPawn ? '~' : '');
  return army === null ? letter : variant.armies[army].letter + letter;
}

/**
 * @param {Variant} variant
 * @param {string} fen
 * @returns {Draft}
 */
export function readFEN(variant, fen) {
  const [placement, turn, rights, spot, ...counts] = fen.split(' ').map((field) => (field === '-' ? '' : field));
  const [checks, quiet, round] = variant.traits.includes('checks') ? counts : ['', ...counts];
  const [cells, hands = ''] = placement.split('[');
  const pieces = readPieces(variant, cells);
  const board = new Map();
  for (const [i, { name }] of rowsOf(variant).flat().entries()) {
    if (pieces[i]) board.set(name, pieces[i]);
  }
  return {
    board, hands: readPieces(variant, hands).filter((piece) => piece !== null),
    turn: variant.armies.findIndex(({ letter }) => letter === turn), rights, spot, checks, quiet, round,
  };
}

/**
 * @param {Variant} variant
 * @param {Draft} draft
 */
export function writeFEN(variant, { board, hands, turn, rights, spot, checks, quiet, round }) {
  const hole = byCase(variant) ? '*' : ''; // Fivequarters' FEN leaves out the corners of the cross
  const rows = rowsOf(variant).map((row) => {
    const cells = Array(variant.files).fill(hole);
    for (const { name, file } of row) {
      const piece = board.get(name);
      cells[file] = piece ? writePiece(variant, piece) : '.';
    }
    return cells.join('').replace(/\.+/g, (gap) => String(gap.length));
  });
  const held = variant.hasDrops ? `[${hands.map((piece) => writePiece(variant, piece)).join('')}]` : '';
  return [rows.join('/') + held, variant.armies[turn].letter, rights || '-', spot || '-', checks, quiet || '0', round || '1'].filter(Boolean).join(' ');
}
