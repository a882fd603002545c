// Views are whole and may skip states. This works out what the eye needs to see between two of them.

import { word } from "./words.js";

/**
 * @import {Deal, Play, View} from "./protocol.js"
 *
 * @typedef {object} Picture What is on the screen at one moment.
 * @property {View} view
 * @property {Deal["last_trick"]} finished A trick that has yet to go to its winner.
 * @property {string[][]} [hands] Everyone's cards, in a replay.
 *
 * @typedef {{picture: Picture, stay: number}} Beat `stay` is in milliseconds, when nothing presses.
 */

const FLIGHT = 260;
const FINISHED_TRICK = 1000;
const GATHERING = 200;

/** @param {Deal} deal */
export const tricksIn = (deal) => deal.taken.reduce((sum, count) => sum + count, 0);

/** @param {View} view */
export const asks = (view) => Boolean(view.hand?.moves.length);

/**
 * Tells one question from another, which a step alone does not: each phase counts its own.
 * @param {View | undefined} view
 */
export function questionIn(view) {
  const moves = view?.hand?.moves.map(({ move, step }) => `${step} ${move}`) ?? [];
  return moves.length ? [view?.key, view?.deal?.number, ...moves].join() : null;
}

/**
 * @param {View | undefined} one
 * @param {View} other
 */
export const sameDeal = (one, other) => one?.key === other.key && one.deal?.number === other.deal?.number;

/** @param {Picture} picture */
export const playsIn = ({ view, finished }) => finished?.plays ?? view.deal?.trick ?? [];

/**
 * @param {View} view
 * @param {number} winner
 */
export function whoTakes({ seats, me }, winner) {
  return winner === me ? word("you-take") : word("takes", { name: seats[winner]?.name ?? "" });
}

/**
 * @param {View | undefined} from
 * @param {View} to
 * @returns {Beat[]} The last is `to` itself.
 */
export function beatsBetween(from, to) {
  const last = { picture: { view: to, finished: null }, stay: 0 };
  if (!from?.deal || !to.deal || !sameDeal(from, to)) return [last];
  const { trick, last_trick: closed } = to.deal;
  const newTricks = tricksIn(to.deal) - tricksIn(from.deal);
  /** @type {Beat[]} */
  const beats = [];
  if (newTricks > 0 && closed) {
    const taken = to.deal.taken.map((count, seat) => count - Number(seat === closed.winner));
    const seen = newTricks === 1 ? from.deal.trick.length : 0;
    for (let count = seen + 1; count <= closed.plays.length; count++) {
      const deal = {
        ...to.deal,
        taken,
        trick: closed.plays.slice(0, count),
        last_trick: from.deal.last_trick,
      };
      const view = rewound(from, to, deal, [...closed.plays.slice(count), ...trick]);
      const status = whoTakes(to, closed.winner);
      beats.push(
        count < closed.plays.length
          ? { picture: { view, finished: null }, stay: FLIGHT }
          : { picture: { view: { ...view, status }, finished: closed }, stay: FLIGHT + FINISHED_TRICK },
      );
    }
  }
  const gathers = beats.length > 0 && (trick.length > 0 || to.deal.phase === "over");
  const first = gathers ? 0 : from.deal.trick.length + 1;
  for (let count = first; count < trick.length || (gathers && count === 0); count++) {
    const view = rewound(from, to, { ...to.deal, trick: trick.slice(0, count) }, trick.slice(count));
    beats.push({ picture: { view, finished: null }, stay: count ? FLIGHT : GATHERING });
  }
  return [...beats, last];
}

/**
 * `to` as it stood before some cards were played, with no question and no result.
 * @param {View} from
 * @param {View} to
 * @param {Deal} deal
 * @param {Play[]} unplayed
 * @returns {View}
 */
function rewound(from, to, deal, unplayed) {
  const held = deal.held.map((count, seat) => count + unplayed.filter((play) => play.seat === seat).length);
  const mine = unplayed.filter((play) => play.seat === to.me).map((play) => play.card);
  const cards = [...(to.hand?.cards ?? []), ...mine];
  const order = from.hand?.cards ?? [];
  if (cards.every((card) => order.includes(card))) cards.sort((a, b) => order.indexOf(a) - order.indexOf(b));
  const hand = to.hand ?? from.hand;
  return {
    ...to,
    stage: "play",
    sides: from.sides,
    deal: { ...deal, phase: "play", turn: null, held },
    hand: hand && { ...hand, cards, moves: [], runs: [] },
    clock: null,
    status: "",
    sheet: null,
    final: null,
  };
}
