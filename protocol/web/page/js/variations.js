// The buttons that promote and delete lines.

import { find } from './dom.js';
import { attempt } from './faults.js';
import { confirm } from './question.js';
import { change } from './session.js';
import { state, watch } from './state.js';
import { current, nameOfMove, subtree } from './tree.js';

const promote = find('promote', HTMLButtonElement);
const makeMain = find('make-main', HTMLButtonElement);
const remove = find('delete', HTMLButtonElement);

watch(['game', 'position'], () => {
  const { main, parent } = current();
  promote.disabled = makeMain.disabled = main;
  remove.disabled = !parent;
});

/**
 * Changes the tree at the move on the board. That is study, so the engine does not answer it.
 * @param {string} route
 * @param {string} at
 */
const reshape = (route, at) => attempt(() => change(route, { at }, { mode: 'study' }));

/** Reports whether the user agrees that a finished game should have another main line. */
const mayDisplaceGame = () => !state.game.over
  || confirm('Make this the main line? The finished game’s own moves become a variation.', 'Make it the main line', { lapses: true });

promote.addEventListener('click', async () => {
  const { id, promotesToMain } = current();
  if (!promotesToMain || (await mayDisplaceGame())) reshape('promote', id);
});

makeMain.addEventListener('click', async () => {
  const { id } = current();
  if (await mayDisplaceGame()) reshape('mainline', id);
});

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

remove.addEventListener('click', async () => {
  const node = current();
  const doomed = subtree(node);
  const comments = doomed.flatMap(({ before, after }) => [before?.text, after?.text]).filter(Boolean).length;
  const loss = counted(doomed.length, 'move') + (comments > 0 ? ` and ${counted(comments, 'comment')}` : '');
  if (await confirm(`Delete ${node.main ? 'the main line' : 'the variation'} from ${nameOfMove(node)} on? That removes ${loss} for good.`, 'Delete')) {
    reshape('delete', node.id);
  }
});
