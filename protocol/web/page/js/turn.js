// Says whose turn it is, and offers what can be done besides moving a piece.

import { Latest, post } from './api.js';
import { byId, html, say, show } from './dom.js';
import { submit } from './entry.js';
import { attempt } from './faults.js';
import { confirm } from './question.js';
import { change, goTo } from './session.js';
import { atEnd, mayMove, state, update, watch } from './state.js';

const typed = byId('typed');
const hints = new Latest();
const verbs = { move: 'played', propose: 'proposed', vote: 'voted for' };
const wordMoves = { '0000': 'Pass', destroy: 'Destroy the Ring' };
const unsavedNotice = 'This browser cannot store the game. Delete some under Games, or download it under FEN & PGN.';

const enginesOnly = () => state.game.players.every(({ level }) => level > 0);

watch(['game', 'position', 'paused'], () => {
  const { game, position, paused, variant } = state;
  const last = game.steps[position.ply - 1];
  const thinking = atEnd() && game.awaitsEngine && !paused;
  say(byId('latest'), last ? `${variant.armies[last.army].name} ${verbs[last.decision]} ${last.san}.` : '');
  say(byId('status'), paused && !game.over ? `${position.status} (paused)` : position.status);
  byId('status').className = thinking ? 'thinking' : position.places ? 'over' : '';
  say(byId('title'), variant.title);
  document.title = `${position.status} · ${variant.title} · Oddboard`;
  // Sorted, because the server lists captures first, which would be a hint.
  const example = position.choices.map(({ move }) => move).sort().slice(0, position.decision === 'propose' ? 2 : 1).join(',');
  typed.placeholder = position.decision === 'vote' ? 'Type 1 or 2' : example && `Type a move, like ${example}`;
  byId('undo').disabled = game.steps.length === 0 && !game.over;
  byId('hint').disabled = !mayMove();
  byId('resign').disabled = game.over || enginesOnly();
  byId('pause').disabled = game.over || !(paused || game.timed || game.players.some(({ level }) => level > 0));
  say(byId('pause'), paused ? 'Resume' : 'Pause');
});

watch(['position', 'news', 'unsaved'], () => {
  const notices = [...(state.position.notices ?? []), state.news, state.unsaved && unsavedNotice].filter(Boolean);
  show(byId('notices'), notices.map((notice) => html('p', {}, notice)));
});

watch(['fault'], () => say(byId('fault'), state.fault));

const offer = (text, onclick, attributes) => html('button', { onclick, ...attributes }, text);

function drawBallot() {
  const { game, position, variant } = state;
  const earlier = game.steps.slice(0, position.ply);
  const [proposal, ...votes] = earlier.slice(earlier.findLastIndex(({ decision }) => decision === 'propose'));
  return [
    html('p', {}, `Which move must ${variant.armies[proposal.army].name} make?`),
    position.choices.map(({ move }, i) => {
      const voters = votes.filter((vote) => vote.move === move).map(({ army }) => variant.armies[army].name);
      return offer([html('b', {}, `${i + 1}. ${proposal.san.split(',')[i]}`), html('small', {}, voters.join(', ') || 'no votes')],
        () => submit(move), { class: 'vote', disabled: !mayMove() });
    }),
  ];
}

watch(['game', 'position', 'half', 'hint'], () => {
  const { position, half, hint } = state;
  const voting = position.decision === 'vote' && position.choices.length > 0;
  show(byId('offers'),
    voting && drawBallot(),
    half && [html('p', {}, `First: ${half.move}. Now choose the second move.`), offer('Choose the first again', () => update({ half: null }))],
    mayMove() && !voting && position.choices.filter(({ to }) => !to).map(({ move }) => offer(wordMoves[move] ?? move, () => submit(move), { class: 'primary' })),
    hint && offer(`Hint: play ${hint.san[0]}`, () => submit(hint.move), { id: 'play-hint' }),
    !atEnd() && offer('Back to the latest move', () => goTo(Infinity)));
});

watch(['position'], () => hints.renew());

byId('entry').addEventListener('submit', async (event) => {
  event.preventDefault();
  const text = typed.value.trim();
  if (!text) return;
  typed.value = '';
  if (await submit(text) || typed.value) return;
  typed.value = text;
  typed.select();
});

byId('hint').addEventListener('click', async ({ currentTarget: button }) => {
  button.classList.add('thinking');
  await attempt(async () => update({ hint: await post('hint', { game: state.game.pgn, ply: state.position.ply }, hints.renew()) }));
  button.classList.remove('thinking');
});

// Left to themselves, engines would play the move again at once.
byId('undo').addEventListener('click', () => attempt(() => change('undo', {}, { paused: enginesOnly() })));

byId('pause').addEventListener('click', () => update({ paused: !state.paused }));

byId('resign').addEventListener('click', async () => {
  if (await confirm('Resign this game?', 'Resign')) attempt(() => change('resign'));
});
