// Puts each part of a picture in its place in index.html.

import { byId, draw, h } from "../dom.js";
import { question } from "../narrator.js";
import { asks } from "../pictures.js";
import { cardOf, word } from "../words.js";
import { ask, tools } from "./ask.js";
import { bar } from "./bar.js";
import { corners, middle } from "./field.js";
import { hand } from "./hand.js";
import { final, prompts } from "./panels.js";
import { emblem, paragraphs, placeOf, tool } from "./pieces.js";
import { recap, recapInBar, replayedRecap, summaryIn } from "./recap.js";
import { replayBar, replayControls, replayWords } from "./replay.js";
import { seat } from "./seats.js";

/**
 * @import {Page} from "../page.js"
 * @import {Picture} from "../pictures.js"
 * @import {View} from "../protocol.js"
 */

/**
 * @param {Picture | undefined} picture
 * @param {Page} page
 */
export function drawScreen(picture, page) {
  const view = picture?.view;
  const covered = Boolean(view && page.dialogs.top);
  const game = byId("game");
  game.hidden = !view;
  game.toggleAttribute("inert", covered);
  if (picture) drawTable(picture, page);
  else for (const id of ["hand", "ask", "final"]) draw(byId(id));
  draw(byId("over"), view ? [dialog(view, page), alerts(view, page)] : curtain(page));
}

/**
 * @param {Picture} picture
 * @param {Page} page
 */
function drawTable(picture, page) {
  const { view, hands } = picture;
  const seats = view.seats.map((_, index) => ({
    place: placeOf(view, index),
    shape: seat(index, picture, page),
  }));
  const [own, others] = [true, false].map((near) =>
    seats.filter(({ place }) => (place === "bottom") === near).map(({ shape }) => shape),
  );
  const summary = hands ? null : summaryIn(view, page);
  const table = byId("table");
  table.dataset.seats = String(view.seats.length);
  const states = {
    replaying: hands,
    undealt: !view.deal,
    bidding: view.deal?.phase === "bidding",
    answering: hasButtons(view),
    running: asks(view) || view.hand?.may_choose,
    prompted: view.prompts.length,
    summing: summary?.whole,
    ended: view.final,
  };
  for (const [name, holds] of Object.entries(states)) table.classList.toggle(name, Boolean(holds));
  byId("game").classList.toggle("many", view.sides.length > 2);
  draw(
    byId("bar"),
    hands
      ? replayBar(view, page)
      : bar(view, page, summary && !summary.whole && recapInBar(summary.sheet, view, page)),
  );
  draw(byId("around"), others, corners(view, page));
  draw(byId("middle"), middle(picture, page));
  draw(byId("recap"), hands ? replayedRecap(view, page) : summary?.whole && recap(summary.sheet, view, page));
  draw(byId("prompts"), !view.final && prompts(view, page));
  draw(byId("ask"), hands ? replayWords(view, page) : ask(view, page));
  draw(byId("own"), own);
  draw(byId("tools"), hands ? replayControls(page) : tools(view, page));
  draw(byId("hand"), hand(picture, page));
  draw(byId("final"), view.final && final(view, view.final, page));
}

/** @param {View} view */
const hasButtons = ({ hand }) => hand?.moves.some(({ move }) => cardOf(move) !== move);

/**
 * @param {View} view
 * @param {Page} page
 */
function dialog(view, page) {
  const { dialogs } = page;
  if (!dialogs.top) return null;
  const { title, body } = dialogs.top(view, page);
  const close = () => dialogs.close();
  const props = { key: dialogs.stack.length, role: "dialog", "aria-modal": "true", "aria-label": title };
  return h(
    "div.modal",
    {},
    h("div.shade", { onclick: () => dialogs.closeAll() }),
    asks(view) && h("button.button.primary.recall", { onclick: () => dialogs.closeAll() }, question(view)),
    h(
      "section.dialog",
      { ...props, tabindex: -1 },
      h("header", {}, h("h2", {}, title), tool("close", "close", word("close"), close)),
      h("div.body", {}, body),
    ),
  );
}

/**
 * @param {View} view
 * @param {Page} page
 */
function alerts(view, { offline, bye, notices }) {
  const trouble = bye?.text ?? (offline && word("offline"));
  const toast = notices.toastText;
  return h(
    "div.alerts",
    {},
    trouble && h("div.banner", { role: "alert" }, h("span.spinner"), trouble),
    toast &&
      h(
        "div.toast",
        { key: notices.toasted.at, is: { lifted: hasButtons(view) }, "aria-hidden": "true" },
        paragraphs(toast),
      ),
  );
}

/**
 * All there is before the first view, and after the server's last word.
 * @param {Page} page
 */
function curtain({ bye, offline, bridge }) {
  const waiting = offline
    ? h("p.banner", { role: "alert" }, word("offline"))
    : h("p", {}, word("connecting"));
  return h(
    "div.curtain",
    {},
    emblem(bye?.retry !== false),
    bye ? h("p.farewell", { role: "alert" }, bye.text) : waiting,
    bye?.retry === false && h("button.button", { onclick: () => bridge.close() }, word("close")),
  );
}
