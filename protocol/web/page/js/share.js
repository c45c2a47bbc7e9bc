// Gives links: to a position, to a game, and to the seats of a room.

import { post } from './api.js';
import { byId, find, html, say, show } from './dom.js';
import { attempt } from './faults.js';
import { gameKey, linkTo, pack } from './links.js';
import { act, enterRoom } from './room.js';
import { sheet } from './sheets.js';
import { state } from './state.js';
import { readRoom } from './store.js';

/** @import { Child } from './dom.js' */
/** @import { Room } from './types.js' */

const name = find('own-name', HTMLInputElement);
const longLink = 2000; // characters, past which some chat programs cut one

/**
 * @param {string} id
 * @param {string} title
 * @param {string} link
 * @param {Child} [more]
 */
function drawLink(id, title, link, more) {
  const field = /** @type {HTMLInputElement} */ (html('input', { id, value: link, readonly: true, onfocus: () => field.select() }));
  const copy = html('button', { onclick: () => attempt(() => navigator.clipboard.writeText(link).then(() => say(copy, 'Copied'))) }, 'Copy');
  return html('div', { class: 'link' }, html('label', {}, title, field), isSecureContext && copy, more,
    link.length > longLink && html('small', {}, `It has ${link.length} characters, and some chat programs cut a link that long.`));
}

async function drawGameLinks() {
  const { variant, game, position } = state;
  const bare = await post('new', { variant: variant.name, fen: position.fen, levels: variant.sides.map(() => 0) });
  return [
    drawLink('game-link', 'The whole game, with its variations and comments', linkTo({ [gameKey]: await pack(game.pgn), at: position.at })),
    drawLink('position-link', 'Only this position', linkTo({ [gameKey]: await pack(bare.game.pgn) })),
    html('p', { class: 'quiet' }, 'The link itself holds the game. Whoever opens it gets a copy.'),
  ];
}

/** @param {Room} room */
function drawRoomLinks({ id, player, origin }) {
  const seats = Object.entries(readRoom(id)?.tokens ?? {}).filter(([, token]) => token);
  return [
    seats.map(([seat, token]) => drawLink(`seat-link-${seat}`, `To play ${state.variant.sides[Number(seat)]}${Number(seat) === player ? ', your own seat' : ''}`,
      linkTo({ room: id, seat: token }, origin), Number(seat) !== player && html('button', { onclick: () => finish(() => enterRoom(id, token)) }, 'Sit here'))),
    drawLink('watch-link', 'To watch', linkTo({ room: id }, origin)),
    seats.length > 0 && html('p', { class: 'quiet' }, 'Anyone who has a seat’s link can act for that seat, so send each to one person.'),
  ];
}

async function fill() {
  const { room, game } = state;
  const seated = room?.token ? game.players[room.player] : null;
  byId('own-name-form').hidden = !seated;
  name.value = seated && seated.name !== 'Person' ? seated.name : '';
  byId('local-links').hidden = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(room?.origin ?? location.origin).hostname);
  show(byId('links'));
  show(byId('links'), room ? drawRoomLinks(room) : await drawGameLinks());
}

const finish = sheet('share', fill);

name.addEventListener('change', () => attempt(() => act('name', { name: name.value })));

byId('own-name-form').addEventListener('submit', (event) => {
  event.preventDefault();
  finish(() => act('name', { name: name.value }));
});
