// The sheet of a deal that has just ended: whole on the table, and then as a line in the place of the score.

import { isCramped } from "../appearance.js";
import { h } from "../dom.js";
import { asks } from "../pictures.js";
import { figure, word } from "../words.js";
import { sidesInOrder } from "./bar.js";
import { mark, tool } from "./pieces.js";
import { sheetDialog, sheetTable } from "./sheets.js";

/**
 * @import {Page} from "../page.js"
 * @import {Sheet, View} from "../protocol.js"
 */

/**
 * @param {View} view
 * @param {Page} page
 */
export function summaryIn(view, page) {
  const shown = page.notices.recap(view);
  if (!shown) return null;
  // Someone who bids must see the turned card and the bids, and a cramped table has no room for them below it.
  const inTheWay = view.prompts.length > 0 || (isCramped() && asks(view));
  return { sheet: shown.sheet, whole: shown.whole && shown.sheet.rows.length > 0 && !inTheWay };
}

/**
 * @param {Sheet} sheet
 * @param {View} view
 * @param {Page} page
 */
export function recap(sheet, view, page) {
  const dismiss = () => {
    page.notices.dismiss();
    page.redraw();
  };
  const header = h(
    "header",
    {},
    h("h2", {}, sheet.heading),
    tool("dismiss", "close", word("close"), dismiss),
  );
  return h("section.panel.recap", {}, header, h("div.body", {}, sheetTable(sheet, view)));
}

/**
 * It has the totals too, so it hides nothing.
 * @param {Sheet} sheet
 * @param {View} view
 * @param {Page} page
 */
export function recapInBar(sheet, view, page) {
  const each = sidesInOrder(view).map(({ index, label, total }) =>
    sideResult(index, label, [h("b", {}, figure(total)), gain(sheet, index)]),
  );
  return h("button.summed", opener(sheet, page), h("bdi", {}, sheet.heading), h("span.gains", {}, each));
}

/**
 * @param {View} view
 * @param {Page} page
 */
export function replayedRecap(view, page) {
  const { sheet } = view;
  if (!sheet) return null;
  const each = sidesInOrder(view).map(({ index, label }) => sideResult(index, label, gain(sheet, index)));
  const gains = sheet.rows.length > 0 && h("span.gains", {}, each);
  return h("button.panel.recap.brief", opener(sheet, page), h("b", {}, sheet.heading), gains);
}

/**
 * @param {Sheet} sheet
 * @param {Page} page
 */
const opener = (sheet, page) => ({
  "data-do": "sheet",
  onclick: () => page.dialogs.open(sheetDialog(sheet)),
});

/**
 * @param {number} side
 * @param {string} label
 * @param {import("../dom.js").Child} figures
 */
const sideResult = (side, label, figures) =>
  h("span.label", {}, mark(side), h("span.unseen", {}, label), figures);

/**
 * @param {Sheet} sheet
 * @param {number} side
 */
function gain({ rows }, side) {
  const points = rows[rows.length - 2]?.values[side];
  return points !== undefined && h("span.gain", {}, points < 0 ? figure(points) : `+${points}`);
}
