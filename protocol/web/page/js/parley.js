// What a room has to say besides its moves: who is awaited, and requests that need an answer.

import { post } from './api.js';
import { byId, html, show } from './dom.js';
import { attempt } from './faults.js';
import { act } from './room.js';
import { openCopy } from './session.js';
import { state, watch } from './state.js';

/** @import { Offer, Room } from './types.js' */

const wishes = { draw: 'offers a draw', 'take-back': 'asks to take a move back' };

/** @param {number[]} players */
const listed = (players) => new Intl.ListFormat('en-GB').format(players.map((player) => state.variant.sides[player]));

/** @type {(text: string, id: string, task: () => unknown) => HTMLElement} */
const button = (text, id, task) => html('button', { id, onclick: () => attempt(task) }, text);

/**
 * @param {Offer} offer
 * @param {number} player
 */
function drawOffer({ number, wish, by, waiting }, player) {
  /** @param {boolean} agrees */
  const answer = (agrees) => () => act('answer', { offer: number, agrees });
  const asked = waiting.includes(player);
  return [
    html('p', {}, `${listed([by])} ${wishes[wish]}.`, !asked && ` Waiting for ${listed(waiting)}.`),
    asked && [button('Decline', 'decline', answer(false)), button('Agree', 'agree', answer(true))],
    by === player && button('Withdraw', 'decline', answer(false)),
  ];
}

/** @param {Room} room */
const drawRoom = ({ player, lost, fault, awaited, offer }) => [
  [lost, fault, awaited && `The game starts when ${listed(awaited)} ${awaited.length > 1 ? 'are' : 'is'} here.`].map((text) => text && html('p', {}, text)),
  offer && drawOffer(offer, player),
  state.game.over && button('Study this game', 'study-room', async () => openCopy(await post('show', { game: state.game.pgn }))),
];

// The buttons last while the words do, or a click would fall between two of them.
let drawn = '';

watch(['room', 'game'], () => {
  const draft = html('div', {}, state.room && drawRoom(state.room));
  const subject = `${state.room?.offer?.number} ${draft.textContent}`;
  if (subject !== drawn) show(byId('parley'), [...draft.children]);
  drawn = subject;
});
