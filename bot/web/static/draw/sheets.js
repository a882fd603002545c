// A deal's sheet, and the list of the deals so far.

import { h } from "../dom.js";
import { figure, word } from "../words.js";
import { sidesInOrder } from "./bar.js";
import { icon, mark, suit, withSuits } from "./pieces.js";

/**
 * @import {Dialog} from "../dialogs.js"
 * @import {Page} from "../page.js"
 * @import {DealLine, Sheet, View} from "../protocol.js"
 */

/**
 * @param {Sheet} sheet
 * @param {View} view
 */
export function sheetTable(sheet, view) {
  const sides = sidesInOrder(view);
  const heads = sides.map(({ index, label }) =>
    h("th", { scope: "col" }, sideLabel(index, label), index === sheet.declaring && contract(sheet)),
  );
  const rows = sheet.rows.map(({ label, values }, place) => {
    const sum = place >= sheet.rows.length - 2;
    const cells = sides.map(({ index }) =>
      h("td", {}, values[index] || sum ? figure(values[index] ?? 0) : "–"),
    );
    return h("tr", { is: { sum } }, h("th", { scope: "row" }, label), cells);
  });
  return [
    rows.length > 0 &&
      h("table.sheet", {}, h("thead", {}, h("tr", {}, h("td"), heads)), h("tbody", {}, rows)),
    sheet.notes.map((note) => h("p.muted", {}, withSuits(note))),
  ];
}

/**
 * @param {Sheet} sheet
 * @returns {Dialog}
 */
export function sheetDialog(sheet) {
  return (view) => ({ title: sheet.heading, body: sheetTable(sheet, view) });
}

/** @param {Page} page */
export async function openScore(page) {
  const lines = await fetchFor(page, async () => (await page.ask({ type: "score" })).score);
  if (!lines) return;
  page.dialogs.open((view) => {
    const none = h(
      "p.muted",
      {},
      view.deals ? word("no-daily-deals") : word("no-deals", { target: view.target }),
    );
    const notes = view.final ? [] : (view.deal?.notes ?? []).map((note) => h("p.muted", {}, withSuits(note)));
    return { title: word("score"), body: [lines.length ? scoreTable(lines, view, page) : none, notes] };
  });
}

/**
 * @param {number} deal
 * @param {Page} page
 */
async function openSheet(deal, page) {
  const sheet = await fetchFor(page, async () => (await page.ask({ type: "sheet", deal })).sheet);
  if (sheet) page.dialogs.open(sheetDialog(sheet));
}

/**
 * Nothing, if the reader has gone to another dialog meanwhile, as they have after the first half of a double tap.
 * @template Content
 * @param {Page} page
 * @param {() => Promise<Content>} fetch
 */
async function fetchFor({ dialogs }, fetch) {
  const { top } = dialogs;
  const content = await fetch();
  return dialogs.top === top ? content : undefined;
}

/**
 * @param {DealLine[]} lines
 * @param {View} view
 * @param {Page} page
 */
function scoreTable(lines, view, page) {
  const sides = sidesInOrder(view);
  const heads = sides.map(({ index, label }) => h("th", { scope: "col" }, sideLabel(index, label)));
  const rows = lines.map((line) => {
    const { number } = line;
    const cells = sides.map(({ index }) => {
      const written = line.written[index] ?? 0;
      return h(
        "td",
        {},
        index === line.declaring && contract(line),
        h("b", {}, figure(line.totals[index] ?? 0)),
        !view.deals && h("small", {}, written < 0 ? figure(written) : `+${written}`),
      );
    });
    const opener = h(
      "button",
      { "aria-label": word("deal", { number }), "data-deal": number },
      number,
      icon("right"),
    );
    const redeal =
      line.declaring === null && h("td.muted", { colspan: sides.length }, line.remark ?? word("redeal"));
    return h(
      "tr",
      { onclick: () => openSheet(number, page) },
      h("th", { scope: "row" }, opener),
      redeal || cells,
    );
  });
  return [
    h("table.sheet.deals", {}, h("thead", {}, h("tr", {}, h("td"), heads)), h("tbody", {}, rows)),
    h("p.muted", {}, word("deals-legend")),
  ];
}

/**
 * @param {number} side
 * @param {string} label
 */
const sideLabel = (side, label) => h("span.label", {}, mark(side), h("bdi", {}, label));

/** @param {Sheet | DealLine} deal */
function contract({ trump, remark }) {
  return h("span.contract", {}, trump && suit(trump), remark && h("em", {}, remark));
}
