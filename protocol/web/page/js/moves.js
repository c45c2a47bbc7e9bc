// The list of moves, and the buttons that step through it.

import { byId, html, show } from './dom.js';
import { armyIcon } from './figures.js';
import { goTo, step } from './session.js';
import { atEnd, state, update, watch } from './state.js';

const list = byId('moves');

const stepButton = ({ ply }, attributes, ...content) => html('button', { 'data-ply': ply, tabindex: -1, ...attributes }, content);

const drawMated = ({ made }) => made?.mated?.map((army) =>
  html('p', { class: 'mated' }, armyIcon(state.variant, army), `${state.variant.armies[army].name} is mated`));

/** One row a round, with a column for each army. */
function drawRounds(steps) {
  return [...Map.groupBy(steps, ({ round }) => round)].map(([round, moves]) => [
    html('div', { class: 'round' }, html('span', { class: 'number' }, String(round)),
      state.variant.armies.map((_, army) => html('span', {}, moves.filter((move) => move.army === army).map((move) => stepButton(move, {}, move.san))))),
    moves.map(drawMated),
  ]);
}

/** One row a proposal, with its votes and the move that won. */
function drawDebates(steps) {
  const { variant } = state;
  const debates = [];
  for (const next of steps) {
    if (next.decision === 'vote') debates.at(-1).push(next);
    else debates.push([next]);
  }
  return debates.map(([proposal, ...votes]) => {
    const last = votes.at(-1) ?? proposal;
    const options = proposal.san.split(',').map((san) => html(last.made?.san === san ? 'b' : 'span', {}, san));
    return [
      html('div', { class: 'debate' }, html('span', { class: 'number' }, String(proposal.round)),
        stepButton(proposal, { class: 'proposal' }, armyIcon(variant, proposal.army), options[0], options[1] && [' or ', options[1]]),
        votes.map((vote) => {
          const label = `${variant.armies[vote.army].name} votes for ${vote.san}`;
          return stepButton(vote, { title: label, 'aria-label': label }, armyIcon(variant, vote.army), String(proposal.move.split(',').indexOf(vote.move) + 1));
        })),
      drawMated(last),
    ];
  });
}

watch(['game'], () => {
  const { variant, game } = state;
  const steps = game.steps.map((entry, i) => ({ ...entry, ply: i + 1 }));
  const heading = variant.armies.length > 2 && html('div', { class: 'round heads' }, html('span'),
    variant.armies.map(({ name }, army) => html('span', {}, armyIcon(variant, army), name)));
  if (steps.length === 0) show(list, html('p', { class: 'quiet empty' }, 'No moves yet'));
  else show(list, steps.some(({ decision }) => decision !== 'move') ? drawDebates(steps) : [heading, drawRounds(steps)]);
  list.style.setProperty('--armies', variant.armies.length);
});

watch(['game', 'position'], () => {
  const { ply, comment } = state.position;
  Object.assign(byId('comment'), { textContent: comment, hidden: !comment });
  list.querySelector('[aria-current]')?.removeAttribute('aria-current');
  const current = list.querySelector(`[data-ply="${ply}"]`);
  current?.setAttribute('aria-current', 'step');
  list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
  byId('to-start').disabled = byId('to-previous').disabled = ply === 0;
  byId('to-end').disabled = byId('to-next').disabled = atEnd();
});

list.addEventListener('click', ({ target }) => {
  const button = target.closest('[data-ply]');
  if (button) goTo(Number(button.dataset.ply));
});
byId('to-start').addEventListener('click', () => goTo(0));
byId('to-previous').addEventListener('click', () => step(-1));
byId('to-next').addEventListener('click', () => step(1));
byId('to-end').addEventListener('click', () => goTo(Infinity));
byId('flip').addEventListener('click', () => update({ side: (state.side + 1) % state.variant.armies.length }));
