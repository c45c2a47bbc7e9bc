// The buttons that come and go with the position: votes, moves that have no cells, and ways through the tree.

import { byId, html, show } from './dom.js';
import { submit } from './entry.js';
import { goTo, setMode } from './session.js';
import { atEnd, choices, mayMove, state, update, watch } from './state.js';
import { current, debateTo, nameOfMove, nodeOf } from './tree.js';

/** @import { Attributes, Child } from './dom.js' */

/** @type {Record<string, string>} */
const wordMoves = { '0000': 'Pass', destroy: 'Destroy the Ring' };

/** For so many milliseconds after one move's button is pressed, the next one's is dead, or a double tap would act for the next person too. */
const settlingTime = 700;
let settling = false;

/** @type {(content: Child, onclick: () => unknown, attributes?: Attributes) => HTMLElement} */
const offer = (content, onclick, attributes) => html('button', { onclick, ...attributes }, content);

/** @param {string} move */
async function submitOnce(move) {
  settling = true;
  drawOffers();
  await submit(move);
  setTimeout(() => {
    settling = false;
    drawOffers();
  }, settlingTime);
}

/** @type {(content: Child, move: string, attributes?: Attributes) => HTMLElement} */
const offerMove = (content, move, attributes) => offer(content, () => submitOnce(move), { disabled: settling || !mayMove(), ...attributes });

function drawBallot() {
  const { position, variant } = state;
  const [proposal, ...votes] = debateTo(current());
  const voter = variant.armies[position.turn].name;
  return [
    html('p', {}, html('b', {}, `${voter} votes:`), ` which move must ${variant.armies[proposal.army].name} make?`),
    choices().map(({ move }, i) => {
      const label = proposal.label.split(',')[i];
      const voters = votes.filter((vote) => vote.move === move).map(({ army }) => variant.armies[army].name);
      return offerMove([html('b', {}, `${i + 1}. ${label}`), html('small', {}, voters.join(', ') || 'no votes')], move,
        { class: 'vote', 'aria-label': `${voter} votes for ${label}` });
    }),
  ];
}

function drawForks() {
  const { children } = current();
  return children.length > 1 && children.map((id, i) => offer(nameOfMove(nodeOf(id)), () => goTo(id), { class: i === 0 ? 'fork first' : 'fork' }));
}

function drawOffers() {
  const { game, position, half, hint, mode, driving } = state;
  const voting = position.decision === 'vote' && choices().length > 0;
  const astray = mode === 'study' ? !current().main : !atEnd();
  show(byId('offers'),
    mode === 'play' && !driving && [html('p', {}, 'Another tab is running this game.'), offer('Run it here', () => setMode('play'), { id: 'take-over' })],
    voting && drawBallot(),
    half && [html('p', {}, `First: ${half.move}. Now choose the second move.`), offer('Choose the first again', () => update({ half: null }))],
    mayMove() && !voting && choices().filter(({ to }) => !to).map(({ move }) => offerMove(wordMoves[move] ?? move, move, { class: 'primary' })),
    hint && offer(`Hint: play ${hint.labels[0]}`, () => submit(hint.move), { id: 'play-hint' }),
    drawForks(),
    astray && offer('Back to the game', () => goTo(game.end), { id: 'to-game' }));
}

watch(['game', 'position', 'half', 'hint', 'mode', 'driving', 'room'], drawOffers);
