// Says whose turn it is and what must not be overlooked, and takes a typed move.

import { byId, find, html, say, show } from './dom.js';
import { submit } from './entry.js';
import { atEnd, choices, mayMove, state, watch } from './state.js';
import { current } from './tree.js';

const typed = find('typed', HTMLInputElement);
const verbs = { move: 'played', propose: 'proposed', vote: 'voted for' };
const modeNames = { play: 'In play', paused: 'Paused', study: 'Study', room: 'In a room' };
const unsavedNotice = 'This browser cannot store the game. Delete some under Games, or download it under FEN & PGN.';

watch(['game', 'position', 'mode', 'driving', 'room'], () => {
  const { game, position, mode, driving, variant, room } = state;
  const last = current();
  const thinking = atEnd() && game.awaitsEngine && (mode === 'play' || (room && !room.awaited));
  say(byId('latest'), last.parent && !last.departure ? `${variant.armies[last.army].name} ${verbs[last.decision]} ${last.label}.` : '');
  say(byId('status'), position.status);
  say(byId('mode'), room?.token === '' ? 'Watching' : mode === 'play' && !driving ? 'In another tab' : modeNames[mode]);
  byId('mode').className = mode;
  byId('status').className = thinking ? 'thinking' : '';
  say(byId('title'), variant.title);
  document.title = `${room && mayMove() ? 'Your turn · ' : ''}${position.status} · ${variant.title} · Oddboard`;
  const { example = '' } = position;
  byId('turn').hidden = Boolean(room) && !game.resigners.includes(Number(room?.player));
  typed.placeholder = position.decision === 'vote' ? 'Type 1 or 2' : example && `Type a move, like ${example}`;
  typed.disabled = choices().length === 0; // not on the engine's turn, which would take the focus away
  find('play-typed', HTMLButtonElement).disabled = !mayMove();
});

watch(['position', 'news', 'unsaved'], () => {
  const notices = [...(state.position.notices ?? []), state.news, state.unsaved ? unsavedNotice : ''].filter(Boolean);
  show(byId('notices'), notices.map((notice) => html('p', {}, notice)));
});

watch(['id'], () => (typed.value = ''));

watch(['fault'], () => say(byId('fault'), state.fault));

byId('entry').addEventListener('submit', async (event) => {
  event.preventDefault();
  const text = typed.value.trim();
  if (!text) return;
  typed.value = '';
  if (await submit(text) || typed.value) return;
  typed.value = text;
  typed.select();
});
