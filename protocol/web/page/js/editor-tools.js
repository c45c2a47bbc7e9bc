// What stands beside the editor's board: the palette, the hands and the FEN's other fields.

import { byId, find, html, say, show } from './dom.js';
import { hasRing } from './editor-board.js';
import { armyIcon, nameOf, pieceIcon } from './figures.js';

/** @import { Attributes, Child } from './dom.js' */
/** @import { Editor } from './editor.js' */
/** @import { Edit } from './editor-board.js' */

/**
 * Replaces some buttons, and keeps the keyboard's focus at the same place among them.
 * @param {string} id
 * @param {...Child} children
 */
function redraw(id, ...children) {
  const buttons = () => [...byId(id).querySelectorAll('button')];
  const focused = buttons().findIndex((button) => button === document.activeElement);
  show(byId(id), children);
  buttons()[focused]?.focus();
}

/** @type {(pressed: boolean, onclick: () => void, attributes: Attributes, ...content: Child[]) => HTMLElement} */
const toggle = (pressed, onclick, attributes, ...content) => html('button', { 'aria-pressed': String(pressed), onclick, ...attributes }, content);

const instructions = { move: 'Drag a piece, or tap it and then a cell.', erase: 'Tap a piece to remove it.', ring: 'Tap the Ring’s cell.' };

/**
 * @param {Editor} editor
 * @param {Edit} edit
 */
export function drawPalette({ variant, tool, army, formerPawn }, edit) {
  const held = typeof tool === 'object' ? tool : null;
  /** @type {(name: 'move' | 'erase' | 'ring', label: string) => HTMLElement} */
  const plainTool = (name, label) => toggle(tool === name, () => edit({ tool: name, lifted: null }), { 'data-tool': name }, label);
  redraw('editor-tools', plainTool('move', 'Move'), plainTool('erase', 'Erase'), hasRing(variant) && plainTool('ring', 'Ring'));

  redraw('editor-armies', variant.armies.map(({ name }, other) => toggle(other === army,
    () => edit({ army: other, tool: held?.army == null ? tool : { ...held, army: other } }), { 'data-army': other }, armyIcon(variant, other), name)));

  redraw('editor-palette', variant.kinds.map(({ letter, figure }) => {
    const piece = { army: figure === 'neutral-piece' ? null : army, letter };
    const title = nameOf(variant, piece);
    return toggle(held?.letter === letter, () => edit({ tool: piece, lifted: null }), { class: 'held', 'data-letter': letter, title, 'aria-label': title }, pieceIcon(variant, piece));
  }));

  say(byId('editor-help'), typeof tool === 'object' ? `Tap a cell to put down a ${nameOf(variant, tool)}, and again to remove it.` : instructions[tool]);
  byId('editor-former-field').hidden = !variant.traits.includes('former-pawns');
  find('editor-former', HTMLInputElement).checked = formerPawn;
}

/**
 * @param {Editor} editor
 * @param {Edit} edit
 */
export function drawHands({ variant, draft: { hands }, tool }, edit) {
  const addable = typeof tool === 'object' && tool.army !== null && !tool.letter.startsWith('+') && tool.letter !== variant.royal ? tool : null;
  const kinds = Map.groupBy(hands.toSorted((a, b) => Number(a.army) - Number(b.army)), ({ army, letter }) => `${army}${letter}`);
  redraw('editor-hands', variant.hasDrops && [
    html('button', { id: 'editor-hold', disabled: !addable, onclick: () => addable && edit({}, { hands: [...hands, { ...addable }] }) }, 'Add to hand'),
    [...kinds.values()].map(([piece, ...more]) => {
      const title = `Take a ${nameOf(variant, piece)} out of hand`;
      return html('button', { class: 'held', title, 'aria-label': title, onclick: () => edit({}, { hands: hands.filter((other) => other !== piece) }) },
        pieceIcon(variant, piece), more.length > 0 && html('span', {}, String(more.length + 1)));
    }),
  ]);
}

/** @param {Editor} editor */
export function drawFields({ variant, draft }) {
  const turn = find('editor-turn', HTMLSelectElement);
  const names = variant.armies.map(({ name }) => name);
  if (turn.textContent !== names.join('')) show(turn, names.map((name) => html('option', {}, name)));
  turn.selectedIndex = draft.turn;
  for (const field of byId('editor-fields').querySelectorAll('input')) {
    if (field.type === 'checkbox') field.checked = draft.rights.includes(field.value);
    else field.value = draft[/** @type {'rights' | 'spot' | 'checks' | 'quiet' | 'round'} */ (field.name)];
  }
  for (const field of byId('editor-fields').querySelectorAll('[data-for]')) {
    field.toggleAttribute('hidden', !variant.traits.includes(field.getAttribute('data-for') ?? ''));
  }
}
