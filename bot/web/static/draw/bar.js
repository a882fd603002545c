// The score, above the table.

import { h } from "../dom.js";
import { figure, word } from "../words.js";
import { menu } from "./menus.js";
import { mark, tool } from "./pieces.js";
import { openScore } from "./sheets.js";

/**
 * @import {Page} from "../page.js"
 * @import {View} from "../protocol.js"
 */

/**
 * @param {View} view
 * @param {Page} page
 * @param {import("../dom.js").Child} recap Takes the place of the score for a while.
 */
export function bar(view, page, recap) {
  const more = tool("menu", "menu", word("menu"), () => page.dialogs.open(menu));
  if (!view.deal) return [h("h1", {}, view.title), more];
  if (recap) return [recap, more];
  const goal = h(
    "span.goal",
    {},
    h("span", {}, word("deal", { number: view.deal.number })),
    h(
      "span",
      {},
      view.deals ? word("of-deals", { deals: view.deals }) : word("target", { target: view.target }),
    ),
  );
  const is = { "watched-pairs": view.me === null && view.seats.length > view.sides.length };
  const props = { is, "data-do": "score", title: word("score"), onclick: () => openScore(page) };
  return [h("button.score", props, h("span.unseen", {}, word("score")), totals(view), goal), more];
}

/**
 * The reader's side comes first.
 * @param {View} view
 */
export function sidesInOrder({ sides, seats, me }) {
  const own = seats[me ?? -1]?.side ?? 0;
  const numbered = sides.map((side, index) => ({ ...side, index }));
  return [...numbered.slice(own), ...numbered.slice(0, own)];
}

/** @param {View} view */
export function totals(view) {
  return sidesInOrder(view).map(({ index, label, total }) =>
    h(
      "span.total",
      { "data-side": index, vars: { share: view.deals ? 0 : Math.max(0, Math.min(1, total / view.target)) } },
      h("span.label", {}, mark(index), h("bdi", {}, label)),
      h("b", { key: total }, figure(total)),
    ),
  );
}
