// The list of moves: the main line in rows, broken by its comments and variations.

import { byId, html, show } from './dom.js';
import { armyIcon } from './figures.js';
import { goTo } from './session.js';
import { state, watch } from './state.js';
import { debateTo, lineFrom, nodeOf, numberOf, siblings } from './tree.js';

/** @import { Child } from './dom.js' */
/** @import { Node, Note } from './types.js' */

const list = byId('moves');

/** @param {string} id */
const buttonOf = (id) => list.querySelector(`[data-node="${id}"]`);

/** @param {Node} node */
const drawGlyphs = (node) => node.glyphs?.map(({ nag, sign, meaning }) => html('span', { class: 'glyph', 'data-nag': nag, title: meaning }, sign));

/**
 * @param {Node} node
 * @param {Child} content
 * @param {string} [title]
 */
function drawButton(node, content, title) {
  const noted = node.before?.text || node.after?.text || node.after?.shapes;
  return html('button', {
    class: `${node.decision === 'propose' ? 'proposal' : ''}${noted ? ' noted' : ''}`,
    'data-node': node.id, 'data-ply': node.main && node.ply, tabindex: -1, title, 'aria-label': title,
  }, content, drawGlyphs(node));
}

/**
 * Draws a proposal with the move that won in bold, or a vote as the number of its choice.
 * @param {Node} node
 */
function drawDebated(node) {
  const icon = armyIcon(state.variant, node.army);
  if (node.decision === 'vote') {
    const number = debateTo(node)[0].move.split(',').indexOf(node.move) + 1;
    return drawButton(node, [icon, String(number)], `${state.variant.armies[node.army].name} votes for ${node.label}`);
  }
  let last = node;
  while (!last.made && last.children.length > 0) last = nodeOf(last.children[0]);
  return drawButton(node, [icon, node.label.split(',').map((label, i) => [i > 0 && ' or ', html(last.made?.san === label ? 'b' : 'span', {}, label)])]);
}

/** @param {Note | undefined} note */
const drawRemark = (note) => note?.text && html('span', { class: 'remark' }, note.text);

/**
 * Draws the result of a line that was played, and is no longer the game.
 * @param {Node} node
 */
const drawEnding = ({ id, ending }) => ending && id !== state.game.end && html('span', { class: 'ending' }, ending);

/**
 * Returns the variations that stand in place of a move.
 * @param {Node} node
 */
function variationsOf(node) {
  const [first, ...others] = siblings(node);
  return node === first ? others : [];
}

/**
 * @param {Node} first
 * @returns {HTMLElement}
 */
function drawVariation(first) {
  const many = state.variant.armies.length > 2;
  let interrupted = true;
  return html('div', { class: 'variation' }, lineFrom(first).map((node) => {
    const number = (interrupted || numberOf(node).endsWith('.')) && html('span', { class: 'quiet' }, numberOf(node), ' ');
    const move = node.decision === 'move' ? drawButton(node, [number, many && armyIcon(state.variant, node.army), node.label]) : [number, drawDebated(node)];
    const asides = [node.fall && html('span', { class: 'mated' }, node.fall), drawRemark(node.after), drawEnding(node), ...variationsOf(node).map(drawVariation)];
    interrupted = asides.some(Boolean);
    return [drawRemark(node.before), move, asides];
  }));
}

/**
 * Draws a round with a column for each army, or in a Conference a proposal with its votes.
 * @param {Node[]} nodes
 * @param {boolean} debates
 */
function drawRow(nodes, debates) {
  const cells = debates ? nodes.map(drawDebated) : state.variant.armies.map((_, army) =>
    html('span', {}, nodes.filter((node) => node.army === army).map((node) => drawButton(node, node.label))));
  return html('div', { class: debates ? 'debate' : 'round', 'data-from': nodes[0].ply }, html('span', { class: 'number' }, String(nodes[0].round)), cells);
}

/**
 * @param {Node[]} moves
 * @param {boolean} debates
 */
function drawMainLine(moves, debates) {
  /** @type {Child[]} */
  const blocks = [];
  /** @type {Node[]} */
  let row = [];
  /** @param {Child[]} asides */
  const endRow = (...asides) => {
    if (row.length > 0) blocks.push(drawRow(row, debates));
    if (asides.some(Boolean)) blocks.push(html('div', { class: 'aside' }, asides));
    row = [];
  };
  for (const node of moves) {
    if (node.before?.text || (debates ? node.decision !== 'vote' : node.round !== row[0]?.round)) endRow(drawRemark(node.before));
    row.push(node);
    const asides = [node.fall && html('p', { class: 'mated' }, node.fall), drawRemark(node.after), drawEnding(node), ...variationsOf(node).map(drawVariation)];
    if (asides.some(Boolean)) endRow(...asides);
  }
  endRow();
  return blocks;
}

/** @type {Node[]} The main line, as it is drawn. A node that has not changed is still the same object. */
let drawn = [];

/**
 * Removes the rows from the one that has changed on, so that a move costs no more in a long game. Returns the ply to draw from, or 0 for all.
 * @param {Node[]} line
 */
function cutBack(line) {
  const changed = line.findIndex((node, ply) => node !== drawn[ply]);
  const row = [...list.querySelectorAll('[data-from]')].findLast((other) => Number(other.getAttribute('data-from')) <= changed);
  const from = Number(row?.getAttribute('data-from') ?? 0);
  if (!row || from < 2 || line[from].before?.text || line[from].decision === 'vote') return 0;
  while (row.nextSibling) row.nextSibling.remove();
  row.remove();
  return from;
}

watch(['game'], () => {
  const { variant, game } = state;
  const line = lineFrom(game.nodes[0]);
  const [start, ...moves] = line;
  /** @param {Node[]} nodes */
  const hasDebate = (nodes) => nodes.slice(1).some(({ decision }) => decision !== 'move');
  const debates = hasDebate(line);
  const from = debates === hasDebate(drawn) ? cutBack(line) : 0;
  drawn = line;
  const heads = variant.armies.length > 2 && !debates && html('div', { class: 'round heads' }, html('span', { class: 'number' }),
    variant.armies.map(({ name }, army) => html('span', {}, armyIcon(variant, army), name)));
  if (from === 0) {
    show(list,
      moves.length > 0 ? heads : html('p', { class: 'quiet empty' }, 'No moves yet'),
      [game.preface, start.after].map((note) => note?.text && html('div', { class: 'aside' }, drawRemark(note))),
      drawEnding(start) && html('div', { class: 'aside' }, drawEnding(start)));
  }
  list.append(...html('div', {},
    drawMainLine(line.slice(from || 1), debates),
    game.over && html('p', { class: 'result' }, game.status),
    game.afterword?.text && html('div', { class: 'aside' }, drawRemark(game.afterword))).children);
});

// The marks arrive one by one. The buttons last meanwhile, or a click would fall between two of them.
watch(['game', 'verdicts', 'analysing'], () => {
  for (const mark of list.querySelectorAll('.verdict')) mark.remove();
  for (const [id, verdict] of state.analysing ? state.verdicts : []) {
    if (verdict) buttonOf(id)?.append(html('span', { class: 'verdict', 'data-nag': verdict.nag, title: `The analysis finds this ${verdict.meaning}` }, verdict.sign));
  }
});

function scrollToCurrent() {
  const [button, frame] = [list.querySelector('[aria-current]')?.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop = button ? list.scrollTop + button.top - frame.top - (frame.height - button.height) / 2 : 0;
}

watch(['game', 'position'], () => {
  list.querySelector('[aria-current]')?.removeAttribute('aria-current');
  buttonOf(state.position.at)?.setAttribute('aria-current', 'step');
  scrollToCurrent();
});

new ResizeObserver(scrollToCurrent).observe(list);

list.addEventListener('click', ({ target }) => {
  const id = target instanceof Element && target.closest('[data-node]')?.getAttribute('data-node');
  if (id) goTo(id);
});
