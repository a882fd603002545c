// The dialogs behind the tools beside the hand.

import { h } from "../dom.js";
import { whoTakes } from "../pictures.js";
import { rankIndex, word } from "../words.js";
import { calledAt, face, icon, suit } from "./pieces.js";

/** @import {Dialog} from "../dialogs.js" */

/** @type {[string, number][]} From high to low, as the next. */
const TRUMPS = [
  ["J", 20],
  ["9", 14],
  ["A", 11],
  ["T", 10],
  ["K", 4],
  ["Q", 3],
  ["8", 0],
  ["7", 0],
];
/** @type {[string, number][]} */
const PLAIN = [
  ["A", 11],
  ["T", 10],
  ["K", 4],
  ["Q", 3],
  ["J", 2],
  ["9", 0],
  ["8", 0],
  ["7", 0],
];

/** @type {Dialog} */
export function values({ deal }) {
  const row = (/** @type {[string, number][]} */ ranks) =>
    h(
      "dl.values",
      {},
      ranks.map(([rank, points]) => h("div", {}, h("dt", {}, rankIndex(rank)), h("dd", {}, points))),
    );
  const body = [
    h("h3", {}, word("values-trumps"), " ", deal?.trump && suit(deal.trump)),
    row(TRUMPS),
    h("h3", {}, word("values-plain")),
    row(PLAIN),
    h("p.muted", {}, word("values-extras")),
  ];
  return { title: word("values"), body };
}

/** @type {Dialog} */
export function lastTrick(view) {
  const last = view.deal?.last_trick;
  if (!last) return { title: word("last-trick"), body: h("p.muted", {}, word("no-trick")) };
  const plays = last.plays.map(({ seat, card }) => {
    const winning = seat === last.winner;
    const badge = winning && h("span.badge", {}, icon("tick"));
    return h("li", {}, face(card, { is: { winning } }, badge), h("bdi", {}, calledAt(view, seat)));
  });
  const body = [h("ol.plays", {}, plays), h("p.centred", {}, whoTakes(view, last.winner))];
  return { title: word("last-trick"), body };
}

/** @type {Dialog} */
export function phrases(view, page) {
  const buttons = view.phrases.map(({ phrase, text }) => {
    const onclick = () => {
      page.dialogs.closeAll();
      page.ask({ type: "say", phrase });
    };
    return h("button.button", { "data-phrase": phrase, onclick }, text);
  });
  return { title: word("say"), body: h("div.phrases", {}, buttons) };
}
