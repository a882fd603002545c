// What opens by itself: prompts and the final sheet. None covers a control for a move.

import { h } from "../dom.js";
import { word } from "../words.js";
import { totals } from "./bar.js";
import { rules } from "./menus.js";
import { actionButton, countdown, icon, paragraphs, withSuits } from "./pieces.js";
import { openScore, sheetTable } from "./sheets.js";

/**
 * @import {Page} from "../page.js"
 * @import {Final, View} from "../protocol.js"
 */

const CONFETTI = 28;

/**
 * @param {View} view
 * @param {Page} page
 */
export function prompts(view, page) {
  return view.prompts.map(({ text, actions, until }, index) =>
    h(
      "section.panel.prompt",
      {},
      h(
        "div.words",
        {},
        until !== null && h("span.countdown", { role: "timer" }, countdown(until - page.now)),
        paragraphs(text),
      ),
      actions.length > 0 &&
        h(
          "div.actions",
          {},
          actions.map((action) => actionButton(action, page)),
        ),
      view.stage === "lobby" && index === 0 && rules(view),
    ),
  );
}

/**
 * @param {View} view
 * @param {Final} ending
 * @param {Page} page
 */
export function final(view, { lines, verdict, ratings, evening, actions, may_replay }, page) {
  const [headline = "", ...rest] = lines;
  const { sheet } = view;
  const told = verdict && { won: word("won"), lost: word("lost"), void: null }[verdict];
  const looks = [
    may_replay &&
      h("button.button", { "data-do": "replay", onclick: () => page.replay.open() }, word("replay")),
    view.deal &&
      h("button.button", { "data-do": "deals", onclick: () => openScore(page) }, word("all-deals")),
  ];
  return h(
    "section.panel.final",
    { tabindex: -1, "aria-label": headline, is: { won: verdict === "won" } },
    h(
      "div.body",
      {},
      verdict === "won" && h("div.cup", {}, icon("cup")),
      told && h("p.verdict", {}, told),
      h("h2", {}, headline),
      rest.map((line) => h("p.centred.muted", {}, withSuits(line))),
      prompts(view, page),
      view.deal && !view.deals && h("div.totals", {}, totals(view)),
      ratings.length > 0 &&
        h(
          "div.ratings",
          {},
          ratings.map((line) => h("p", {}, line)),
        ),
      evening.length > 0 && eveningScore(evening),
      sheet && [h("h3", {}, sheet.heading), sheetTable(sheet, view)],
    ),
    h(
      "div.actions",
      {},
      actions.map((action) => actionButton(action, page)),
      looks,
    ),
    verdict === "won" && confetti(),
  );
}

/** @param {string[]} lines */
function eveningScore([heading = "", ...wins]) {
  return [
    h("h3", {}, heading),
    h(
      "div",
      {},
      wins.map((line) => h("p", {}, line)),
    ),
  ];
}

/** Steps of the golden ratio scatter the pieces, and do it the same way at each redraw. */
function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) =>
    h("i", { "data-side": index % 4, vars: { across: (index * 0.618) % 1, late: index / CONFETTI } }),
  );
  return h("div.confetti", { "aria-hidden": "true" }, pieces);
}
