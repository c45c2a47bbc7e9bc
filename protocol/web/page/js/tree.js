// Finds the way about the game's tree of moves.

import { state } from './state.js';

/** @import { Game, Node } from './types.js' */

/** @param {string} id */
export const nodeOf = (id) => /** @type {Node} */ (state.nodes.get(id));

/**
 * Joins a game that is only a tail to the moves that are known.
 * @param {Node[]} known
 * @param {Game} game
 * @returns {Game}
 */
export const completed = (known, game) => (game.tail
  ? { ...game, nodes: [...known.slice(0, game.nodes[0].ply), ...game.nodes, ...known.filter(({ main }) => !main)] }
  : game);

/** @param {Game} game */
export const pliesOf = ({ nodes }) => nodes.findLastIndex(({ main }) => main);

/** Returns the node on the board. */
export const current = () => nodeOf(state.position.at);

/**
 * Returns the nodes from the start to one.
 * @param {Node} node
 */
function pathTo(node) {
  const path = [node];
  for (let last = node; last.parent; last = nodeOf(last.parent)) path.push(nodeOf(last.parent));
  return path.reverse();
}

/**
 * Returns a node and the moves that follow it in its own line.
 * @param {Node} node
 */
export function lineFrom(node) {
  const line = [node];
  for (let last = node; last.children.length > 0; last = nodeOf(last.children[0])) line.push(nodeOf(last.children[0]));
  return line;
}

/**
 * Returns the whole line that a node lies on, from the start.
 * @param {Node} node
 */
export const lineThrough = (node) => [...pathTo(node), ...lineFrom(node).slice(1)];

/**
 * Returns a node and all that follow it, in any line.
 * @param {Node} node
 */
export function subtree(node) {
  const nodes = [node];
  for (const { children } of nodes) nodes.push(...children.map(nodeOf));
  return nodes;
}

/**
 * Returns the moves that stand at the same place as a node, itself among them.
 * @param {Node} node
 */
export const siblings = (node) => (node.parent ? nodeOf(node.parent).children.map(nodeOf) : [node]);

/**
 * Returns a proposal with its votes, as far as one of them.
 * @param {Node} node
 * @returns {Node[]}
 */
export const debateTo = (node) => (node.decision === 'vote' ? [...debateTo(nodeOf(node.parent)), node] : [node]);

/** @param {Node} node */
export const numberOf = ({ round, army, decision }) => `${round}${army === 0 && decision !== 'vote' ? '.' : '…'}`;

/**
 * Names a move in a sentence.
 * @param {Node} node
 */
export const nameOfMove = (node) => `${numberOf(node)} ${node.label}`;
