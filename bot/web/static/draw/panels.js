// What opens by itself: prompts, a finished deal's sheet and the final one. None covers a control for a move.

import { isLow } from "../appearance.js";
import { h } from "../dom.js";
import { asks } from "../pictures.js";
import { figure, word } from "../words.js";
import { sidesInOrder, totals } from "./bar.js";
import { rules } from "./menus.js";
import { actionButton, countdown, icon, mark, paragraphs, tool, withSuits } from "./pieces.js";
import { openScore, sheetDialog, sheetTable } from "./sheets.js";

/**
 * @import {Page} from "../page.js"
 * @import {Picture} from "../pictures.js"
 * @import {Final, Sheet, View} from "../protocol.js"
 */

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
 * @param {Picture} picture
 * @param {Page} page
 */
export function recap({ view, hands }, page) {
  const replayed = view.sheet && { sheet: view.sheet, whole: false };
  const shown = hands ? replayed : page.notices.recap(view);
  if (!shown) return null;
  const { sheet } = shown;
  // Someone who bids must see the turned card, and only a tall table has room for both.
  const inTheWay = view.prompts.length > 0 || (isLow() && asks(view));
  const whole = shown.whole && sheet.rows.length > 0 && !inTheWay;
  const dismiss = () => {
    page.notices.dismiss();
    page.redraw();
  };
  const close = !hands && tool("dismiss", "close", word("close"), dismiss);
  if (whole) {
    const header = h("header", {}, h("h2", {}, sheet.heading), close);
    return h("section.panel.recap", { is: { whole } }, header, h("div.body", {}, sheetTable(sheet, view)));
  }
  const open = { "data-do": "sheet", onclick: () => page.dialogs.open(sheetDialog(sheet)) };
  return h(
    "section.panel.recap.brief",
    {},
    h("button", open, h("b", {}, sheet.heading), gains(sheet, view)),
    close,
  );
}

/**
 * @param {Sheet} sheet
 * @param {View} view
 */
function gains({ rows }, view) {
  const written = rows[rows.length - 2]?.values;
  const gain = (/** @type {number} */ points) => (points < 0 ? figure(points) : `+${points}`);
  const each = sidesInOrder(view).map(({ index, label }) =>
    h("span.label", {}, mark(index), h("span.unseen", {}, label), gain(written?.[index] ?? 0)),
  );
  return written && h("span.gains", {}, each);
}

/**
 * @param {View} view
 * @param {Final} ending
 * @param {Page} page
 */
export function final(view, { lines, verdict, ratings, actions, may_replay }, page) {
  const [headline = "", ...rest] = lines;
  const { sheet } = view;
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
      verdict === "won" && h("p.verdict", {}, word("won")),
      h("h2", {}, headline),
      rest.map((line) => h("p.centred.muted", {}, withSuits(line))),
      prompts(view, page),
      view.deal && h("div.totals", {}, totals(view)),
      ratings.length > 0 &&
        h(
          "div.ratings",
          {},
          ratings.map((line) => h("p", {}, line)),
        ),
      sheet && [h("h3", {}, sheet.heading), sheetTable(sheet, view)],
    ),
    h(
      "div.actions",
      {},
      actions.map((action) => actionButton(action, page)),
      looks,
    ),
  );
}
