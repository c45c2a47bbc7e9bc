// Draws the scores of the line on the board.

import { byId, html, say, show, svg } from './dom.js';
import { armyIcon, colours } from './figures.js';
import { goTo } from './session.js';
import { state, watch } from './state.js';
import { current, lineThrough } from './tree.js';

/** @import { Node } from './types.js' */

const graph = byId('graph');
const [left, width, height] = [26, 270, 80]; // of the plot, beside its scale
const halfwayPawns = 5; // as in the server's `lead`

/** @param {Node[]} line */
const spanOf = (line) => Math.max(line.length - 1, 10);

/** @type {(line: Node[], ply: number) => number} */
const xOf = (line, ply) => left + (ply / spanOf(line)) * width;

/** @param {number} lead */
const yOf = (lead) => (height / 2) * (1 - lead * 0.95);

/** @param {number} player */
const firstArmy = (player) => state.variant.armies.findIndex((army) => army.player === player);

/** @type {(line: Node[], player: number) => number[][]} */
const pointsOf = (line, player) => line.flatMap(({ id, ply }) => {
  const score = state.scores.get(id);
  return score?.player === player ? [[xOf(line, ply), yOf(score.lead)]] : [];
});

/**
 * Two players share one line. More have one each, with the player's shape at its end.
 * @param {Node[]} line
 */
function drawScores(line) {
  const { variant } = state;
  if (variant.sides.length === 2) {
    const points = pointsOf(line, 0);
    if (points.length === 0) return null;
    /** @param {number} edge */
    const area = (edge) => [[points[0][0], edge], ...points, [points[points.length - 1][0], edge]].join(' ');
    return [svg('polygon', { class: 'second', points: area(0) }), svg('polygon', { class: 'first', points: area(height) })];
  }
  return variant.sides.map((_, player) => {
    const points = pointsOf(line, player);
    const army = firstArmy(player);
    return points.length > 0 && svg('g', { class: `series ${colours(variant, army)}` },
      svg('polyline', { points: points.join(' ') }), svg('use', { href: `#emblem-${army}`, transform: `translate(${points.at(-1)}) scale(.45)` }));
  });
}

/**
 * Draws pawns up the side, and move numbers along the foot.
 * @param {Node[]} line
 */
function drawScale(line) {
  const pawns = [20, 3, 0, -3, -20].map((score) => {
    const y = yOf(score / (Math.abs(score) + halfwayPawns));
    return [
      svg('path', { class: score ? 'grid' : 'level', d: `M${left} ${y}h${width}` }),
      svg('text', { class: 'pawns', x: left - 3, y }, `${['−', '', '+'][Math.sign(score) + 1]}${Math.abs(score)}`),
    ];
  });
  const firsts = line.filter((node, i) => i > 0 && node.round !== line[i - 1].round);
  const stride = Math.ceil(firsts.length / 8);
  const rounds = firsts.filter((_, i) => i % stride === 0).map(({ ply, round }) => svg('text', { x: xOf(line, ply), y: height + 8 }, String(round)));
  return [pawns, rounds];
}

/** @param {Node[]} line */
const drawVerdicts = (line) => line.map(({ id, ply }) => {
  const [verdict, score] = [state.verdicts.get(id), state.scores.get(id)];
  return verdict && score && svg('circle', { 'data-nag': verdict.nag, cx: xOf(line, ply), cy: yOf(score.lead), r: 3 });
});

watch(['game', 'scores', 'verdicts', 'position', 'analysing'], () => {
  const { variant, position, analysing } = state;
  if (!analysing) return;
  const line = lineThrough(current());
  show(graph, svg('rect', { class: 'plot', x: left, width, height }), drawScores(line), drawScale(line), drawVerdicts(line),
    svg('path', { class: 'now', d: `M${xOf(line, position.ply)} 0V${height}` }));
  show(byId('graph-caption'), variant.sides.length > 2
    ? ['In pawns, for', variant.sides.map((side, player) => html('span', {}, armyIcon(variant, firstArmy(player)), side))]
    : `In pawns for ${variant.sides[0]}, move by move`);
  const judged = line.filter(({ id }) => state.verdicts.has(id)).length;
  say(byId('review'), judged < line.length ? `Looking for mistakes: ${Math.floor((100 * judged) / line.length)}%` : 'Mistakes are marked among the moves.');
});

graph.addEventListener('click', ({ clientX }) => {
  const line = lineThrough(current());
  const plot = /** @type {Element} */ (graph.querySelector('.plot')).getBoundingClientRect();
  const ply = Math.round(((clientX - plot.left) / plot.width) * spanOf(line));
  goTo(line[Math.max(0, Math.min(ply, line.length - 1))].id);
});
