// Shows each army's player, clock and hand.
// @ts-nocheck

import { drawClocks } from './clock.js';
import { byId, html, show } from './dom.js';
import { armyIcon, nameOf, pieceIcon } from './figures.js';
import { pickFromHand } from './pointer.js';
import { mayMove, state, update, watch } from './state.js';

function drawHeld(piece) {
  const { variant, position } = state;
  const usable = piece.army === position.mover && mayMove();
  const point = () => update({ pointed: piece });
  return html('button', {
    class: 'held', 'data-drop': usable && `${piece.letter}@`, 'aria-disabled': String(!usable),
    'aria-label': `${nameOf(variant, piece)}, ${piece.count} in hand`,
    onpointerenter: point,
    onfocus: point,
    onpointerdown: (event) => usable && event.button === 0 && pickFromHand(event, piece),
    onclick: (event) => usable && event.detail === 0 && pickFromHand(event, piece), // from the keyboard
  }, pieceIcon(variant, piece), piece.count > 1 && html('span', {}, String(piece.count)));
}

function standing(army) {
  const { places, fallen } = state.position;
  if (places && places.length > 2) return ['1st', '2nd', '3rd', '4th'][places[army] - 1];
  if (places) return places[0] === places[1] ? '½' : String(2 - places[army]);
  return fallen[army] && (state.position.departed[army] ? 'left' : 'fallen');
}

/** A person's name stays on a seat that the engine has taken over. */
function occupant(player) {
  const { name, level } = state.game.players[player];
  if (player === state.room?.player) return name === 'Person' ? 'You' : `${name} (you)`;
  return level > 0 && !name.startsWith('Oddboard') ? `${name} (engine)` : name;
}

const isAway = (player) => state.room?.present[player] === false && state.game.resigners.includes(player);

function drawSeat(army) {
  const { variant, position } = state;
  const { name, player } = variant.armies[army];
  const hand = position.hands.filter((piece) => piece.army === army);
  const acts = position.turn === army && !position.places;
  const badge = standing(army) || (isAway(player) && 'away');
  return html('section', { class: `seat${acts ? ' acts' : ''}${position.fallen[army] ? ' fallen' : ''}`, 'aria-label': name },
    html('div', { class: 'who' },
      armyIcon(variant, army), html('b', {}, name), html('span', { class: 'name' }, occupant(player)),
      position.tallies && html('span', { class: 'tally' }, position.tallies[army]),
      badge && html('span', { class: 'standing' }, badge),
      position.clocks[player] != null && html('span', { class: 'clock', role: 'timer', 'data-player': player })),
    variant.hasDrops && html('div', { class: 'hand' }, hand.length ? hand.map(drawHeld) : html('span', { class: 'quiet' }, 'Nothing in hand')));
}

watch(['game', 'position', 'side', 'mode', 'room', 'settings'], () => {
  const [near, ...far] = state.variant.armies.map((_, i, armies) => drawSeat((state.side + i) % armies.length));
  show(byId('near-seat'), near);
  show(byId('far-seats'), far);
  drawClocks();
});

watch(['game', 'position', 'side', 'mode', 'room', 'settings', 'selected'], () => {
  for (const button of document.querySelectorAll('[data-drop]')) button.setAttribute('aria-pressed', button.dataset.drop === state.selected);
});
