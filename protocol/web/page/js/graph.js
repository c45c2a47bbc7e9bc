// Scores every position of the game, and draws the scores.

import { Latest, post } from './api.js';
import { byId, html, show, svg } from './dom.js';
import { attempt } from './faults.js';
import { armyIcon, colours } from './figures.js';
import { goTo } from './session.js';
import { state, update, watch } from './state.js';

const graph = byId('graph');
const [width, height] = [300, 80];
const batch = 8;
const assessments = new Latest();

async function assess(signal) {
  for (;;) {
    const { game, scores } = state;
    const plies = [...Array(game.steps.length + 1).keys()].filter((ply) => !scores[ply]).slice(0, batch);
    if (plies.length === 0) return;
    const found = await post('assess', { game: game.pgn, plies }, signal);
    const merged = [...scores];
    plies.forEach((ply, i) => (merged[ply] = found[i]));
    update({ scores: merged });
  }
}

watch(['analysing', 'game', 'offline'], () => {
  const signal = assessments.renew();
  if (state.analysing && !state.offline) attempt(() => assess(signal));
});

const span = () => Math.max(state.game.steps.length, 10);
const xOf = (ply) => (ply / span()) * width;
const firstArmy = (player) => state.variant.armies.findIndex((army) => army.player === player);

function pointsOf(player) {
  return state.scores.flatMap((score, ply) => (score?.player === player ? [[xOf(ply), (height / 2) * (1 - score.lead * 0.95)]] : []));
}

/** Two players share one line. More have one each, with the player's shape at its end. */
function drawScores() {
  const { variant } = state;
  if (variant.sides.length === 2) {
    const points = pointsOf(0);
    if (points.length === 0) return null;
    const area = (edge) => [[points[0][0], edge], ...points, [points.at(-1)[0], edge]].join(' ');
    return [svg('polygon', { class: 'second', points: area(0) }), svg('polygon', { class: 'first', points: area(height) })];
  }
  return variant.sides.map((_, player) => {
    const points = pointsOf(player);
    const army = firstArmy(player);
    return points.length > 0 && svg('g', { class: `series ${colours(variant, army)}` },
      svg('polyline', { points: points.join(' ') }), svg('use', { href: `#emblem-${army}`, transform: `translate(${points.at(-1)}) scale(.45)` }));
  });
}

watch(['scores', 'position', 'analysing'], () => {
  const { variant, position } = state;
  const x = xOf(position.ply);
  show(graph, drawScores(), svg('path', { class: 'level', d: `M0 ${height / 2}H${width}` }), svg('path', { class: 'now', d: `M${x} 0V${height}` }));
  show(byId('graph-caption'), variant.sides.length > 2
    && variant.sides.map((side, player) => html('span', {}, armyIcon(variant, firstArmy(player)), side)));
});

graph.addEventListener('click', ({ clientX }) => {
  const box = graph.getBoundingClientRect();
  goTo(Math.round(((clientX - box.left) / box.width) * span()));
});
