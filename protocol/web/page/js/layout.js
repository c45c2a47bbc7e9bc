// Moves the panels between a laptop's two columns and the drawer that scrolls beside a smaller screen's board.

import { byId } from './dom.js';
import { mayMove, state, watch } from './state.js';

const wide = matchMedia('(min-width: 1200px) and (orientation: landscape)'); // as in layout.css
const drawer = byId('drawer');

function arrange() {
  if (wide.matches) {
    byId('left').append(...['analysis', 'notes', 'card'].map(byId));
    byId('dock').before(byId('record'), byId('messages')); // so that the step buttons stay where they are
    byId('dock').after(byId('turn'));
  } else drawer.append(...['messages', 'record', 'turn', 'notes', 'analysis', 'card'].map(byId));
}

arrange();
wide.addEventListener('change', arrange);

// What asks for attention is at the top of the drawer.
// Someone who only watches the analysis is left there.
watch(['fault', 'position', 'half', 'hint', 'unsaved', 'room'], () => {
  const { fault, position, half, hint, unsaved, analysing, room } = state;
  const news = (position.notices || position.decision === 'vote') && (!analysing || mayMove());
  if (fault || half || hint || unsaved || news || room?.offer || room?.lost) drawer.scrollTop = 0;
});

// A room has no engine and no notes.
watch(['room'], () => {
  for (const id of ['analysis', 'toggle-analysis', 'notes']) byId(id).hidden = Boolean(state.room);
});
