// What lies on the felt: the stock, the trick, and the reminders in the corners.

import { isStill } from "../appearance.js";
import { h } from "../dom.js";
import { playsIn } from "../pictures.js";
import { cardName, cardOf, word } from "../words.js";
import { values } from "./aids.js";
import { back, calledAt, chip, emblem, face, icon, nameAt, placeOf, suit, withSuits } from "./pieces.js";

/**
 * @import {Page} from "../page.js"
 * @import {Picture} from "../pictures.js"
 * @import {Deal, Play, View} from "../protocol.js"
 */

const SEATS_WITHOUT_STOCK = 4;

/**
 * @param {Picture} picture
 * @param {Page} page
 */
export function middle(picture, page) {
  const { view, finished } = picture;
  const { deal } = view;
  if (!deal) return emblem();
  if (!deal.trump) return stock(view, deal);
  // Where nothing moves, a finished trick lies until the next one begins.
  const lying = finished ?? (isStill() && deal.trick.length === 0 ? deal.last_trick : null);
  const mistake = cardOf(page.replay.lesson?.played ?? "");
  return trick(view, lying?.plays ?? playsIn(picture), lying?.winner, mistake);
}

/**
 * @param {View} view
 * @param {Play[]} plays
 * @param {number} [winner]
 * @param {string | null} [mistake]
 */
function trick(view, plays, winner, mistake) {
  const cards = plays.map(({ seat, card }) => {
    const label = `${nameAt(view, seat)}: ${cardName(card)}`;
    const is = { winning: seat === winner, beaten: winner !== undefined && seat !== winner };
    return face(
      card,
      { "data-place": placeOf(view, seat), "aria-label": label, is: { ...is, mistake: card === mistake } },
      seat === winner && h("span.badge", {}, icon("tick")),
      card === mistake && h("span.ribbon", {}, word("played")),
    );
  });
  return h("div.trick", { role: "group", "aria-label": word("trick") }, cards);
}

/**
 * The bids are listed beside it only while the last deal's sheet hides the seats.
 * @param {View} view
 * @param {Deal} deal
 */
function stock(view, { turned, bids, number }) {
  const made = bids.map(
    (bid, seat) => bid && h("p", {}, h("bdi", {}, calledAt(view, seat)), h("b", {}, withSuits(bid))),
  );
  return h(
    "div.stock",
    { key: number },
    h("div.pile", {}, back(), back(), face(turned)),
    made.some(Boolean) && h("div.bids", {}, made),
  );
}

/**
 * @param {View} view
 * @param {Page} page
 */
export function corners(view, page) {
  const { deal } = view;
  if (!deal) return null;
  const notes = deal.notes.map((note) => h("p", {}, withSuits(note)));
  // Where nothing moves, the next lead can replace a finished trick at once, so that is kept in sight here.
  const previous = isStill() && !page.replay.isOpen && deal.trick.length > 0 && deal.last_trick?.plays;
  return [
    deal.trump
      ? [trumps(view, deal, deal.trump, page), shown(view, deal)]
      : h("div.round", {}, word("round", { round: deal.round })),
    notes.length > 0 && h("div.notes", {}, notes),
    previous &&
      h(
        "div.chips.previous",
        { "aria-hidden": "true" },
        previous.map(({ card }) => chip(card)),
      ),
  ];
}

/**
 * @param {View} view
 * @param {Deal} deal
 * @param {string} trump
 * @param {Page} page
 */
function trumps(view, { declarer }, trump, page) {
  const who = declarer === view.me ? word("you-play") : word("plays", { name: nameAt(view, declarer) });
  return h(
    "button.trumps",
    { key: trump, "data-do": "trumps", title: word("values"), onclick: () => page.dialogs.open(values) },
    suit(trump),
    h("b", {}, word("trumps")),
    h("span.who", {}, who),
  );
}

/**
 * The cards that everyone has seen, and where there is a stock, the fact that they are out of play.
 * @param {View} view
 * @param {Deal} deal
 */
function shown({ seats }, { turned, bottom, swapped_by, trump }) {
  const top = swapped_by === null ? turned : `7${trump}`;
  const label = seats.length === SEATS_WITHOUT_STOCK ? word("dealers-card") : word("turned");
  return h(
    "div.shown",
    {},
    h("div", {}, h("span.caption", {}, label), chip(top)),
    bottom && h("div", {}, h("span.caption", {}, word("bottom")), chip(bottom)),
  );
}
