// Moves the panels between a laptop's two columns and the drawer that scrolls beside a smaller screen's board.

import { byId } from './dom.js';
import { state, watch } from './state.js';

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
watch(['fault', 'position', 'half', 'hint', 'unsaved'], () => {
  const { fault, position, half, hint, unsaved } = state;
  if (fault || half || hint || unsaved || position.notices || position.decision === 'vote') drawer.scrollTop = 0;
});
