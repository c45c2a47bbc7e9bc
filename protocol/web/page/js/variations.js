// The buttons that promote and delete lines.

import { find } from './dom.js';
import { attempt } from './faults.js';
import { reshape } from './session.js';
import { state, watch } from './state.js';
import { current, nameOfMove, nodeOf, siblings, subtree } from './tree.js';

/** @import { Answer, Node } from './types.js' */

const promote = find('promote', HTMLButtonElement);
const makeMain = find('make-main', HTMLButtonElement);
const remove = find('delete', HTMLButtonElement);

/**
 * Reports whether the main line goes on from a move at which the game once ended, and can end again.
 * @param {Node} node
 */
const isPassedEnd = ({ main, parent, ending, children }) => Boolean(main && parent && ending) && children.length > 0;

watch(['game', 'position'], () => {
  const node = current();
  promote.disabled = makeMain.disabled = node.main && !isPassedEnd(node);
  remove.disabled = !node.parent;
});

/** @param {'promote' | 'mainline'} route */
function raise(route) {
  const node = current();
  const [question, yes] = isPassedEnd(node) ? ['End the game here again?', 'End it here'] : ['Make this the main line?', 'Make it the main line'];
  return reshape(route, node.id, ({ game, resultChange }) => {
    const displaces = state.game.over && !game.nodes.some(({ id, main }) => main && id === state.game.end);
    if (!displaces && !resultChange) return '';
    return [question, displaces && 'The finished game’s own moves become a variation.', resultChange].filter(Boolean).join(' ');
  }, yes);
}

promote.addEventListener('click', () => attempt(() => raise('promote')));
makeMain.addEventListener('click', () => attempt(() => raise('mainline')));

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/**
 * @param {Node} node
 * @param {Answer} answer
 */
function deletionQuestion(node, { resultChange = '' }) {
  // What was tried after the game's end hangs from a repeat of its last move.
  const repeats = node.id === state.game.end && node.ending ? siblings(node).filter((other) => other !== node && other.move === node.move) : [];
  const doomed = [node, ...repeats].flatMap(subtree);
  const comments = doomed.flatMap(({ before, after }) => [before?.text, after?.text]).filter(Boolean).length;
  const loss = counted(doomed.length - repeats.length, 'move') + (comments > 0 ? ` and ${counted(comments, 'comment')}` : '');
  return `Delete ${node.main ? 'the main line' : 'the variation'} from ${nameOfMove(node)} on? That removes ${loss} for good. ${resultChange}`.trim();
}

remove.addEventListener('click', () => {
  const { id } = current();
  attempt(() => reshape('delete', id, (answer) => deletionQuestion(nodeOf(id), answer), 'Delete'));
});
