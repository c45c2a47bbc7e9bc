// Draws the chances of each result along the line on the board.

import { bandsOf, drawLegend, paint } from './chances.js';
import { byId, say, show, svg } from './dom.js';
import { goTo } from './session.js';
import { state, watch } from './state.js';
import { current, lineThrough } from './tree.js';

/** @import { Node } from './types.js' */

const graph = byId('graph');
const legends = ['graph-caption', 'chances'].map(byId);
const [left, width, height] = [30, 266, 80]; // of the plot, beside its scale

/** @param {Node[]} line */
const spanOf = (line) => Math.max(line.length - 1, 10);

/** @type {(line: Node[], ply: number) => number} */
const xOf = (line, ply) => left + (ply / spanOf(line)) * width;

/** @param {number} chance */
const yOf = (chance) => height * (1 - chance);

/**
 * Stacks a band for each result, as thick as its chance.
 * @param {Node[]} line
 */
function drawBands(line) {
  const columns = line.flatMap(({ id, ply }) => {
    const score = state.scores.get(id);
    return score ? [{ x: xOf(line, ply), bands: bandsOf(score) }] : [];
  });
  return columns[0]?.bands.map(({ player }, i) => {
    const lower = columns.map(({ x, bands }) => [x, yOf(bands[i].from)]);
    const upper = columns.map(({ x, bands }) => [x, yOf(bands[i].to)]);
    return svg('polygon', { class: `band ${paint(player)}`, points: [...lower, ...upper.reverse()].join(' ') });
  });
}

/**
 * Draws percentages up the side, and move numbers along the foot.
 * @param {Node[]} line
 */
function drawScale(line) {
  const percentages = [0, 0.5, 1].map((chance) => svg('text', { class: 'chance', x: left - 3, y: yOf(chance) }, `${100 * chance}%`));
  const firsts = line.filter((node, i) => i > 0 && node.round !== line[i - 1].round);
  const stride = Math.ceil(firsts.length / 8);
  const rounds = firsts.filter((_, i) => i % stride === 0).map(({ ply, round }) => svg('text', { x: xOf(line, ply), y: height + 9 }, String(round)));
  return [svg('path', { class: 'level', d: `M${left} ${yOf(0.5)}h${width}` }), percentages, rounds];
}

/**
 * Marks each poor move in the band of the player who made it.
 * @param {Node[]} line
 */
const drawVerdicts = (line) => line.map(({ id, ply, army }) => {
  const [verdict, score] = [state.verdicts.get(id), state.scores.get(id)];
  const band = verdict && score && bandsOf(score).find(({ player }) => player === state.variant.armies[army].player);
  return band && svg('circle', { 'data-nag': verdict.nag, cx: xOf(line, ply), cy: yOf((band.from + band.to) / 2), r: 3 });
});

watch(['game', 'scores', 'verdicts', 'position', 'analysing'], () => {
  const { position, analysing } = state;
  if (!analysing) return;
  const line = lineThrough(current());
  show(graph, svg('rect', { class: 'plot', x: left, width, height }), drawBands(line), drawScale(line), drawVerdicts(line),
    svg('path', { class: 'now', d: `M${xOf(line, position.ply)} 0V${height}` }));
  const judged = line.filter(({ id }) => state.verdicts.has(id)).length;
  say(byId('review'), judged < line.length ? `Looking for mistakes: ${Math.floor((100 * judged) / line.length)}%` : 'Mistakes are marked among the moves.');
});

watch(['id'], () => legends.forEach((legend) => show(legend)));

// The last chances stay until there are new ones.
watch(['id', 'lines', 'scores', 'position', 'analysing'], () => {
  const score = state.lines[0]?.score ?? state.scores.get(current().id);
  byId('chances').hidden = !state.analysing;
  if (score) legends.forEach((legend) => show(legend, drawLegend(score)));
});

graph.addEventListener('click', ({ clientX }) => {
  const line = lineThrough(current());
  const plot = /** @type {Element} */ (graph.querySelector('.plot')).getBoundingClientRect();
  const ply = Math.round(((clientX - plot.left) / plot.width) * spanOf(line));
  goTo(line[Math.max(0, Math.min(ply, line.length - 1))].id);
});
